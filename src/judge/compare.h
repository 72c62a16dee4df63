// Comparing outputs token by token, where white space of any kind and amount parts tokens.
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *at, *end;
} span;

span span_of(const buffer *text);
span span_of_text(const char *text);

static inline size_t span_length(span text) {
    return (size_t)(text.end - text.at);
}

static inline bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

// Each takes its part off the front of `text`. Past the last token, the token is empty.
span take_token(span *text);
span take_line(span *text);

bool span_equal(span a, span b);
size_t count_lines(span text); // those that are complete

bool span_holds(span text, span part);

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
