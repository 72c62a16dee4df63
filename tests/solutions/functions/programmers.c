#include <stdlib.h>
#include <string.h>

int calls;

int *solution(int **sizes, size_t sizes_rows, size_t sizes_cols, const char *names[],
              size_t names_len) {
    int *answer = calloc(100, sizeof(int));
    answer[0] = ++calls;
    answer[1] = 6 / sizes[sizes_rows - 1][sizes_cols - 1];
    answer[2] = strlen(names[0]);
    return answer;
}
