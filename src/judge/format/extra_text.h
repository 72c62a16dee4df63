// Ways to tell an answer from the text that a program prints around it: prompts, labels and debug
// prints. Extra text is overwritten with spaces, so that all the rest keeps its offset.
#pragma once

#include "judge/format/alphabet.h"

// What is removed if it has a foreign byte.
typedef enum {
    FILTER_NONE,
    FILTER_LINES,  // at=3
    FILTER_LABELS, // Case #1: YES
    FILTER_TOKENS, // pop: 1 pop: 4
    FILTER_COUNT
} text_filter;

// Where the answer stands in what is left.
typedef enum {
    PLACE_EVERYWHERE,
    PLACE_LAST,
    PLACE_FIRST,
    PLACE_SCATTERED, // on whichever lines hold it; this can find only a right answer
    PLACE_COUNT
} answer_place;

void extra_text_filter_out(text_filter filter, const alphabet *alphabet, buffer *output);

// `stopped` says that the program may not have reached its answer.
void extra_text_keep_place(answer_place place, span expected, bool stopped, buffer *output);

// Whether some of the output's lines make up the expected one.
bool extra_text_surrounds(span expected, span output);
