// Exits with 42 if standard input is a legal test, byte for byte.
#include "strict_input.h"

int main(void) {
    long length = 0;
    do {
        int domino = getchar();
        require(domino == 'L' || domino == 'R' || domino == '.', "a domino, L, R or .");
        require(++length <= 100000, "at most 100000 dominoes");
    } while (peek() != '\n' && peek() != EOF);
    read_line_end();
    read_end();
    return VALID;
}
