/* Wrong: compares the lanes of an odd ring too, though they join into one. */
#include <stdio.h>

int main(void) {
    int rings, n, i, disc;
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings-- > 0 && scanf("%d", &n) == 1) {
        int lead = 0; /* black discs on odd places, less those on even places */
        for (i = 1; i <= n && scanf("%d", &disc) == 1; i++)
            lead += i % 2 == 1 ? disc : -disc;
        puts(lead >= -1 && lead <= 1 ? "YES" : "NO");
    }
    return 0;
}
