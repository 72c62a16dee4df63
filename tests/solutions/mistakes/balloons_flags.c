// Balloons in an array with flags. Define one name below to put a mistake in.
#include <stdio.h>
#include <stdlib.h>

#if defined(BYTE_NUMBERS)
typedef signed char number;
#else
typedef int number;
#endif

static int notes[1000], gone[1000];

int main(void) {
    int n, at = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &notes[i]) != 1)
            return 1;
    for (int popped = 1; popped <= n; popped++) {
#if defined(N_BECOMES_ZERO)
        printf("%d\n", popped == 1 ? 1 : (at + 1) % n);
#else
        printf("%d\n", (number)(at + 1));
#endif
        gone[at] = 1;
#if !defined(SEARCHES_ON)
        if (popped == n)
            break;
#endif
        int way = notes[at] > 0 ? 1 : -1, steps = abs(notes[at]);
#if defined(TOO_FAR)
        steps++;
#elif defined(TOO_SHORT)
        steps--;
#endif
#if defined(COUNTS_POPPED)
        at = (at + way * steps + n) % n;
        steps = gone[at];
#endif
        while (steps > 0) {
            at = (at + way + n) % n;
            steps -= !gone[at];
        }
    }
#if defined(EXTRA_NUMBER)
    printf("%d\n", at + 1);
#endif
}
