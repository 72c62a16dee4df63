// The report of a result: a list of blocks, which say what it holds and in which order.
// A painter says how they look: terminal.h, json.h or html.h.
#pragma once

#include "judge/result.h"

typedef enum {
    BLOCK_HEADING,  // the verdict is its label, and the words are the figures behind it
    BLOCK_TEXT,     // an input or an output, which is its value
    BLOCK_ORIGIN,   // where the text above came from
    BLOCK_ERRORS,   // what the compiler said, or the program wrote beside its answer
    BLOCK_SENTENCE, // its words, after a label if it has one
    BLOCK_FAULT,    // a sentence, and beneath it the source that its value quotes
    BLOCK_STEPS,    // the result's steps
    BLOCK_COMMAND,  // one to try next
} block_kind;

typedef enum {
    EMPHASIS_NONE,
    EMPHASIS_STRONG,
    EMPHASIS_GOOD,
    EMPHASIS_CAUTION,
    EMPHASIS_BAD
} emphasis;

typedef struct block {
    block_kind kind;
    const char *label; // translated, or NULL
    emphasis emphasis;
    buffer words; // escaped; a line end starts an aside

    const char *key;     // of the value in JSON, or NULL
    const buffer *value; // in the result, and so not escaped
    bool minor;          // left out on a terminal, where room is short

    // How to show a value that is a text.
    span focus;                        // the part to keep in view
    bool is_input, is_wrong, is_right; // the last two say how the focus compares
} block;

typedef struct {
    locale_id locale;
    const char *name; // of the solution, or NULL
    bool has_shell;   // so that the reader can try a command
    // The reader was handed the report, and can change neither the problem nor how it is tested.
    bool for_student;
    bool offers_viewer;      // that --html would write
    const char *viewer_file; // that has been written beside the report, or NULL
} report_options;

enum { MOST_BLOCKS = 40 };

typedef struct {
    const judge_result *result;
    report_options options;
    block blocks[MOST_BLOCKS];
    size_t count;
} report;

// Returns the block as it stands in the report.
block *report_add(report *report, block next);

void report_free(report *report);

// Whether it has nothing for people.
bool block_is_empty(const block *block);

// The lines of source that a BLOCK_FAULT quotes, which may be none.
span block_quoted_source(const block *fault);
