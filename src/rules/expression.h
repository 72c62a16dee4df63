// Reads the numbers, places and arithmetic of the notation.
#pragma once

#include "rules/evaluate.h"

// Start from {set, text}. A failure sticks, and the terms that come after it mean nothing.
typedef struct {
    rule_set *set;
    span rest;
    bool failed;
    unsigned nesting;
    // A name may stand for a column of each of several arrays. This many of them are passed over.
    unsigned meaning;
    bool has_further_meaning;
    span unknown;        // the first name that is not defined
    unsigned first_open; // in the last place, the first step that is [] or [*]; or MOST_STEPS
} formula_reader;

static inline bool is_korean_byte(char byte) {
    return (unsigned char)byte >= 0x80;
}

// Each takes its part, and the white space before it, if that comes next.
bool reader_take(formula_reader *in, const char *text);
bool reader_take_name(formula_reader *in, span *name);
bool reader_take_quoted(formula_reader *in, span *text);

// Fails unless the text comes next.
void reader_expect(formula_reader *in, const char *text);

// Returns a term that does no harm.
term_id reader_fail(formula_reader *in);

bool reader_is_at_end(formula_reader *in);

// It may be a place that is an array or a string.
term_id read_expression(formula_reader *in);

// Lets an array stand for each of its numbers, and a string for its key.
term_id as_number(formula_reader *in, term_id id);

// A place with nameless indices added, until it has `depth` steps.
term_id place_descend(rule_set *set, term_id id, unsigned depth);

// The depth at which an argument has its numbers, or its whole strings.
unsigned depth_of_values(const rule_set *set, unsigned argument);

void rules_add_alias(rule_set *set, span name, term_id term);
