// The steps of a solution that a report shows.
#pragma once

#include "base/buffer.h"

// Texts are offsets into the `text` of their steps, where each ends in a NUL.
typedef struct {
    size_t name, before, after; // `before` is empty unless the step changed a number or the like
    bool written;
    bool repeats; // a step above has shown it
} shown_value;

enum { MOST_SHOWN_VALUES = 6 };

typedef struct {
    uint32_t line, turns;
    size_t source, printed;
    size_t remark; // on how a test came out, or on what goes wrong
    bool goes_wrong;
    shown_value values[MOST_SHOWN_VALUES]; // those written come first
    size_t value_count;
} shown_step;

// Starts from {0}. Nothing is escaped.
typedef struct {
    size_t line;     // where things go wrong, or 0
    buffer sentence; // that says so, and leads into the steps
    buffer ending;   // what follows them
    shown_step *shown;
    size_t count;
    buffer text;
    bool function;
    buffer run; // the whole run as JSON, for the viewer, if it was asked for
} shown_steps;

void shown_steps_free(shown_steps *steps);
