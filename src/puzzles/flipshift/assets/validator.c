// Exits with 42 if standard input is a legal test, byte for byte.
#include <limits.h>

#include "strict_input.h"

int main(void) {
    long long rings = read_number(1, LLONG_MAX, "the number of rings, 1 or more");
    read_line_end();
    for (; rings > 0; rings--) {
        for (long long discs = read_number(10, 30, "n, from 10 to 30"); discs > 0; discs--) {
            read_space();
            read_number(0, 1, "a disc, 0 or 1");
        }
        read_line_end();
    }
    read_end();
    return VALID;
}
