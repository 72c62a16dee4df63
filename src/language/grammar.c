#include "language/grammar.h"

const grammar common_grammar = {
    .branches = "if elif switch",
    .loops = "for while do",
    .jumps = "break continue goto exit quit",
    .open_loops = "while do",
    .ranges = "range",
    .prints = "print printf println puts putchar putc fputs fputc fprintf fwrite cout write log",
    .inputs = "scanf cin gets fgets getline input readline readLine next nextInt nextLong nextLine "
              "nextToken readFileSync",
    .summaries = "len size count sum max min"};
