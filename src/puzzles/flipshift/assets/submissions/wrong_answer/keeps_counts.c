/* Wrong: carries its count from one ring into the next. */
#include <stdio.h>

int main(void) {
    int rings, n, i, disc, lead = 0;
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings-- > 0 && scanf("%d", &n) == 1) {
        for (i = 1; i <= n && scanf("%d", &disc) == 1; i++)
            lead += i % 2 == 1 ? disc : -disc;
        puts(n % 2 == 1 || (lead >= -1 && lead <= 1) ? "YES" : "NO");
    }
    return 0;
}
