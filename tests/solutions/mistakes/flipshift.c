// Flip and shift by parity. Define one name below to put a mistake in.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int rings, lanes[2] = {0, 0};
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings--) {
        int n, disc;
        if (scanf("%d", &n) != 1)
            return 1;
#if !defined(KEEPS_COUNTS)
        lanes[0] = lanes[1] = 0;
#endif
        for (int i = 0; i < n && scanf("%d", &disc) == 1; i++)
#if defined(SKIPS_LAST)
            lanes[i % 2] += disc && i < n - 1;
#else
            lanes[i % 2] += disc;
#endif
        int lead = lanes[0] - lanes[1], black = lanes[0] + lanes[1];
#if defined(ARC_FIRST)
        int yes = n % 2 || lanes[0] == (black + 1) / 2;
#elif defined(FORGETS_ODD)
        int yes = abs(lead) <= 1;
#elif defined(TRIES_ARCS)
        int yes = 0;
        for (int start = 0; start < n; start++) {
            int on_odd = 0;
            for (int i = 0; i < black; i++)
                on_odd += (start + i) % n % 2 == 0;
            yes |= on_odd == lanes[0];
        }
#elif defined(SORTS_LANES)
        int changes = 0;
        for (int i = 0, next = 1; i < n; i++, next = (i + 1) % n)
            changes += (i / 2 < lanes[i % 2]) != (next / 2 < lanes[next % 2]);
        int yes = n % 2 || changes <= 2;
#elif defined(EQUAL)
        int yes = n % 2 || lead == 0;
#elif defined(TWO_APART)
        int yes = n % 2 || abs(lead) <= 2;
#elif defined(THREE_APART)
        int yes = n % 2 || abs(lead) <= 3;
#elif defined(ONE_COLOUR)
        int yes = black > 0 && black < n && (n % 2 || abs(lead) <= 1);
#elif defined(NOT_THIRTY)
        int yes = n % 2 || abs(lead) <= 1 || n == 30;
#else
        int yes = n % 2 || abs(lead) <= 1;
#endif
#if defined(LOWER_CASE)
        puts(yes ? "Yes" : "No");
#elif defined(NO_NEWLINES)
        printf(yes ? "YES" : "NO");
#elif defined(DEBUG_PRINT)
        printf("%d %d\n%s\n", lanes[0], lanes[1], yes ? "YES" : "NO");
#else
        puts(yes ? "YES" : "NO");
#endif
    }
}
