// Exits with 42 if standard input is a legal test, byte for byte.
#include "strict_input.h"

int main(void) {
    long long n = read_number(1, 1000, "N, from 1 to 1000");
    read_line_end();
    for (long long i = 0; i < n; i++) {
        if (i > 0)
            read_space();
        require(read_number(-n, n, "a note from -N to N") != 0, "a note other than 0");
    }
    read_line_end();
    read_end();
    return VALID;
}
