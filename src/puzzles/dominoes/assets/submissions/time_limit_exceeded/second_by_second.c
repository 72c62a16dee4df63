/* Right, but O(n^2): it goes over the whole row once for every second. */
#include <stdio.h>
#include <string.h>

/* volatile keeps a compiler from looking at many dominoes at once, which might get it in time. */
volatile char row[100003];
char text[100001];

int main(void) {
    int n, i, moved = 1;
    if (scanf("%100000s", text) != 1)
        return 1;
    n = (int)strlen(text);
    while (moved) {
        moved = 0;
        for (i = 0; i < n; i++)
            row[i + 1] = text[i];
        for (i = 1; i <= n; i++) {
            int from_left = row[i - 1] == 'R', from_right = row[i + 1] == 'L';
            if (row[i] == '.' && from_left != from_right) {
                text[i - 1] = from_left ? 'R' : 'L';
                moved = 1;
            }
        }
    }
    puts(text);
    return 0;
}
