/* Wrong: forgets that closing the gap is already one step to the right. */
#include <stdio.h>

int note[1000], standing[1000];

int main(void) {
    int n, i, left, place = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (i = 0; i < n; i++) {
        if (scanf("%d", &note[i]) != 1)
            return 1;
        standing[i] = i;
    }
    for (left = n - 1; left >= 0; left--) {
        int popped = standing[place], steps = note[popped];
        printf("%d%c", popped + 1, left > 0 ? ' ' : '\n');
        for (i = place; i < left; i++)
            standing[i] = standing[i + 1];
        if (left > 0)
            place = ((place + steps) % left + left) % left;
    }
    return 0;
}
