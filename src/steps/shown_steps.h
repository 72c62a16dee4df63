// The steps of a solution that a report shows.
#pragma once

#include "base/buffer.h"

// Texts are offsets into the `text` of their steps, where each ends in a NUL. At 0 is an empty one.
typedef struct {
    size_t name, before, after; // `before` is empty unless the step changed a number or the like
    bool written;
    bool repeats; // a step just above has shown it
} shown_value;

enum { MOST_SHOWN_VALUES = 6, MOST_GRID_ROWS = 10, MOST_GRID_COLUMNS = 16 };

typedef struct {
    uint32_t line, last_line; // of its statement
    uint32_t step; // its number in the run; 0 for a declaration, or a line that was not reached
    size_t source, printed;
    size_t note;   // a sentence to stand above it
    size_t remark; // on how a test came out, or on what goes wrong
    bool goes_wrong, is_skipped;
    bool after_gap;                        // it is not from the same turn as the step above
    shown_value values[MOST_SHOWN_VALUES]; // those written come first
    size_t value_count;
} shown_step;

typedef struct {
    size_t text;
    enum { CELL_PLAIN, CELL_USED, CELL_MARKED } mark; // by the steps shown; the cell in question
} shown_cell;

// Part of a table, or of an array as a single row.
typedef struct {
    size_t name;
    size_t first_row, row_count, first_column, column_count; // no rows if there is none
    bool has_rows, has_more_rows, has_more_columns;
    size_t place; // how many steps stand above it; it shows what the last of them left
    shown_cell cells[MOST_GRID_ROWS][MOST_GRID_COLUMNS];
} shown_grid;

// Starts from {0}. Nothing is escaped.
typedef struct {
    size_t line;     // where things go wrong, or 0
    buffer sentence; // that says so, and leads into the steps
    buffer ending;   // what follows them
    shown_step *shown;
    size_t count;
    shown_grid grid;
    buffer text;
    bool function, in_place;
    bool differs;   // there are none, since the traced run printed something else
    buffer failure; // why the tracer could not start, if it could not
    buffer run;     // the whole run as JSON, for the viewer, if it was asked for
} shown_steps;

static inline const char *shown_text(const shown_steps *steps, size_t offset) {
    return steps->text.bytes + offset;
}

// Adds a text, and empties its buffer.
size_t shown_steps_keep(shown_steps *steps, buffer *text);

void shown_steps_free(shown_steps *steps);
