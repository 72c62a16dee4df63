// Exits with 42 if standard input is a legal test, byte for byte.
#include "strict_input.h"

int main(void) {
    long long n = read_number(1, 20, "N, from 1 to 20");
    for (long long i = 0; i < n; i++) {
        i == 0 ? read_line_end() : read_space();
        read_number(1, 9, "a height from 1 to 9");
    }
    read_line_end();
    read_end();
    return VALID;
}
