// A whole dominoes solution: each line is read, settled in place with two pointers, and written.
#include <stdio.h>
#include <stdlib.h>

#include "contenders.h"

int main(void) {
    char *row = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&row, &capacity, stdin)) > 0;) {
        dominoes_two_pointers(row, (size_t)length - 1, row);
        fwrite(row, 1, (size_t)length, stdout);
    }
    free(row);
    return 0;
}
