/* Keeps the tallest height so far. */
#include <stdio.h>

int main(void) {
    int n, height, tallest = 0, seen = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    while (n-- > 0 && scanf("%d", &height) == 1) {
        if (height > tallest) {
            tallest = height;
            seen++;
        }
    }
    printf("%d\n", seen);
    return 0;
}
