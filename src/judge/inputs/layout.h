// Guesses the layout of an input from its text alone: which numbers count which lists.
//
//     3 2        3 counts the next line's tokens, and 2 the lines after it
//     5 8 1
//     1 3
//     2 2
#pragma once

#include "judge/inputs/number_token.h"

enum { MOST_LISTS = 32, MOST_COUNTERS = 64, NARROW = 4 };

typedef struct {
    enum { LIST_OF_LINES, LIST_OF_TOKENS, LIST_OF_LETTERS } kind;
    size_t counter;          // the token that gives its length
    size_t length;           // which is one less than that for the edges of a tree
    size_t line, line_count; // each line of a grid is the same list of tokens or letters
    size_t skipped;          // 1 if its line starts with its counter
    // The range of each column of a list of NARROW lines, or of a whole line of tokens. A column
    // that is not all numbers has a negative `least`.
    int64_t least[NARROW], most[NARROW];
} counted_list;

typedef struct {
    span text;
    size_t first_token, token_count;
    size_t run;                       // how many lines from this one on have as many tokens
    const counted_list *rows, *items; // the list that it is an item of, and the one that it holds
} text_line;

// Starts from {0}, and must not be moved.
typedef struct {
    span text;
    text_line *lines;
    span *tokens; // counted through the whole text
    size_t line_count, token_count, line_capacity, token_capacity;
    counted_list lists[MOST_LISTS];
    size_t list_count;
    size_t counters[MOST_COUNTERS]; // the tokens that may count something, whether or not they do
    size_t counter_count;
} layout;

// The text must stay as it is while the layout is in use.
void layout_read(layout *self, span text);

// Of a token that is a number, or else -1.
int64_t layout_value(const layout *self, size_t token);

bool layout_is_counter(const layout *self, size_t token);

void layout_free(layout *self);
