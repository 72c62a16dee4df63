/* A disc moves two places at a time. On an odd ring it can so reach every place. On an even ring
   it keeps to its lane, and an arc takes counts from the two lanes that differ by at most 1. */
#include <stdio.h>

int main(void) {
    int rings, n, i, disc;
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings-- > 0 && scanf("%d", &n) == 1) {
        int lead = 0; /* black discs on odd places, less those on even places */
        for (i = 1; i <= n && scanf("%d", &disc) == 1; i++)
            lead += i % 2 == 1 ? disc : -disc;
        puts(n % 2 == 1 || (lead >= -1 && lead <= 1) ? "YES" : "NO");
    }
    return 0;
}
