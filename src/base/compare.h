// Comparing outputs token by token, where white space of any kind and amount parts tokens.
#pragma once

#include "base/span.h"

typedef enum {
    OUTPUT_SAME,
    OUTPUT_DIFFERS,
    OUTPUT_STOPS_SHORT, // between tokens
    OUTPUT_GOES_ON
} likeness;

// The first tokens that differ. One that is missing is empty, and stands after the last.
typedef struct {
    likeness likeness;
    span expected, actual;
    size_t line;   // of the expected output, from 0: as each answer is a line, also the instance
    size_t index;  // of the token within that line
    size_t column; // of the first byte in which they differ
} comparison;

comparison compare_output(span expected, span actual);

// Whether all that was printed is right so far, though it may stop in the middle of a token.
bool is_cut_short(const comparison *found, span actual);

bool same_tokens(span a, span b);
size_t count_tokens(span text);

// Of the lines that have a token. Past the last of them, the line is empty.
span take_filled_line(span *text);
size_t count_filled_lines(span text);
