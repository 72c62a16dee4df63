// Ways to make any text smaller, knowing nothing of its format. Many of them give an illegal input,
// so each result must go to a validator. None can be repeated for ever.
#pragma once

#include "judge/inputs/cut.h"

typedef struct {
    enum {
        KEEP_TESTS,   // the split (split.h) whose number is `start`
        CUT_LISTS,    // the cut (cut.h) whose number is `start`
        DROP_LINES,   // the rest go by no guess of the layout
        DROP_TOKENS,  // within a line
        DROP_LETTERS, // within a token
        LOWER_NUMBER,
        LOWER_COPIES // every token that is the same number
    } kind;
    size_t line, token;  // where it applies; tokens are counted through the whole text
    size_t start, count; // what it drops there
    enum {
        ALONE,
        AS_COLUMN, // from the lines of the same width that follow, too
        AS_SQUARE  // and as many of those lines
    } reach;
    size_t number; // the token that gets a new value, or SIZE_MAX
    int64_t value;
} reduction;

// Starts from {0}, and must not be moved while its steps are in use.
typedef struct {
    layout layout;
    cut_list cuts;
    reduction *steps; // boldest first
    size_t count, capacity;
} reducer;

// Lists the steps that apply to a text, which must stay as it is while they are in use.
void reducer_plan(reducer *reducer, span text);

void reducer_apply(const reducer *reducer, size_t number, buffer *out);

void reducer_free(reducer *reducer);
