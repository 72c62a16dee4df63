// What a statement says of a function's inputs and answers, as far as that can be understood.
#pragma once

#include "rules/cells.h"
#include "statement/sections.h"

typedef enum {
    LINE_CONSTRAINT,
    LINE_PROSE,  // a sentence that names or promises something
    LINE_GAP,    // `text` is a place that the statement gives no bounds or no letters
    LINE_SHARED, // something that all the examples share
    LINE_EXAMPLE // one that could not be read
} line_source;

// A rule's `line` is the number of one of these.
typedef struct {
    line_source source;
    buffer text;
    buffer notation;       // the clauses that it gave
    bool is_in_doubt;      // it may rule out inputs that the rules allow
    size_t broken_example; // counted from 1: it was understood, but this example disobeys it
} statement_line;

typedef struct {
    value arguments[MOST_PARAMETERS], answer;
    call_cells cells;
    size_t number; // in the statement, from 1
} example;

typedef struct {
    bool any_order, any_order_in_rows;
    bool several; // different answers may be right
    double tolerance;
} answer_terms;

// Starts from {0}.
typedef struct {
    rule_set rules; // with the signature
    statement_line *lines;
    size_t line_count, line_capacity;
    example *examples;
    size_t example_count;
    answer_terms answers;
    bool makes_inputs;
    bool states_limits; // rather than leave one to the examples
} statement_reading;

// Adds a line, and returns its number.
size_t reading_add_line(statement_reading *reading, line_source source, span text);

// Whether every input that obeys the rules is one that the statement allows.
bool reading_is_complete(const statement_reading *reading);

void reading_free(statement_reading *gone);
