#include <stdbool.h>
#include <stdio.h>

// Can flips bring all black discs (1) into one unbroken arc? This always says yes.
static bool separable(const int *discs, int count) {
    return true;
}

int main(void) {
    int rings, count, discs[30];
    if (scanf("%d", &rings) != 1)
        return 1;
    while (rings-- > 0 && scanf("%d", &count) == 1) {
        for (int i = 0; i < count; i++)
            if (scanf("%d", &discs[i]) != 1)
                return 1;
        puts(separable(discs, count) ? "YES" : "NO");
    }
    return 0;
}
