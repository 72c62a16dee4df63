// A whole flipshift solution, which reads a disc as one character and checks nothing.
#include <stdlib.h>

#include "quick_input.h"

static int read_disc(void) {
    int next = getchar_unlocked();
    while (next != EOF && next < '0')
        next = getchar_unlocked();
    return next - '0';
}

int main(void) {
    for (int rings = read_number(); rings > 0; rings--) {
        int size = read_number(), lead = 0;
        for (int i = 0; i < size; i++)
            lead = read_disc() - lead;
        fputs_unlocked(size % 2 == 1 || abs(lead) <= 1 ? "YES\n" : "NO\n", stdout);
    }
    return 0;
}
