/* Wrong from N = 128 on: saves memory by keeping each note in one byte. */
#include <stdio.h>

signed char note[1000];
int standing[1000];

int main(void) {
    int n, i, left, place = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (i = 0; i < n; i++) {
        int value;
        if (scanf("%d", &value) != 1)
            return 1;
        note[i] = (signed char)value;
        standing[i] = i;
    }
    for (left = n - 1; left >= 0; left--) {
        int popped = standing[place], steps = note[popped];
        printf("%d%c", popped + 1, left > 0 ? ' ' : '\n');
        for (i = place; i < left; i++)
            standing[i] = standing[i + 1];
        if (steps > 0)
            steps--; /* closing the gap was the first step to the right */
        if (left > 0)
            place = ((place + steps) % left + left) % left;
    }
    return 0;
}
