// A function problem's statement, cut into its parts.
#pragma once

#include "base/messages.h"
#include "base/span.h"

enum { MOST_STATEMENT_BYTES = 256 << 10, MOST_CONSTRAINTS = 100, MOST_EXAMPLES = 100 };

typedef struct {
    span input;  // named values; or a table's row, with its answer in the last cell
    span output; // the answer, and whatever follows it
} written_example;

// Starts from {0}. The spans point into `text`.
typedef struct {
    buffer title;
    buffer text;         // all of it, as plain.h has it
    buffer prose;        // a sentence on each line
    buffer constraints;  // one on each line
    buffer explanations; // of the examples
    bool is_korean;
    span columns; // the head of the table of examples, if they are in one
    written_example examples[MOST_EXAMPLES];
    size_t example_count;
} statement_sections;

// False if it cannot be read, with the reason in `why`. Free the sections either way.
bool sections_read(span written, statement_sections *read, locale_id locale, buffer *why);

void sections_free(statement_sections *gone);
