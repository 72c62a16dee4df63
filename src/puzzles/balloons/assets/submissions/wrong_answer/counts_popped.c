/* Wrong: counts popped balloons too, and skips them only where it lands. */
#include <stdio.h>

int note[1001];

int main(void) {
    int n, i, at = 1;
    if (scanf("%d", &n) != 1)
        return 1;
    for (i = 1; i <= n && scanf("%d", note + i) == 1;)
        i++;
    printf("1");
    for (i = 1; i < n; i++) {
        int steps = note[at];
        note[at] = 0;
        for (at = (at - 1 + steps + n) % n + 1; note[at] == 0;)
            at = (at - 1 + (steps > 0 ? 1 : n - 1)) % n + 1;
        printf(" %d", at);
    }
    printf("\n");
    return 0;
}
