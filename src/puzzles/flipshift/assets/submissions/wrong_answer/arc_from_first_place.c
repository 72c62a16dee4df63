/* Wrong: lets only the odd places lead, as if the arc had to start on the first place. */
#include <stdio.h>

int main(void) {
    int rings, n, i, disc;
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings-- > 0 && scanf("%d", &n) == 1) {
        int lead = 0; /* black discs on odd places, less those on even places */
        for (i = 1; i <= n && scanf("%d", &disc) == 1; i++)
            lead += i % 2 == 1 ? disc : -disc;
        puts(n % 2 == 1 || (lead >= 0 && lead <= 1) ? "YES" : "NO");
    }
    return 0;
}
