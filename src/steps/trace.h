// The steps of one run, and what each did to which variable.
#pragma once

#include <string.h>

#include "steps/outline.h"

// Steps are numbered from 1, so that 0 is none.
typedef uint32_t step_id;

// What one step had to do with one variable.
typedef struct {
    span name;
    span before, after; // empty while it has no value
    step_id writer;     // of the value before
    bool reads, writes;
    bool in_part; // it is not assigned as a whole
} variable_use;

// One run of one statement. A call parts it in two, of which the second is resumed.
typedef struct {
    uint32_t line;
    uint32_t call;  // the same for all steps of one call of a function
    step_id caller; // the step that made that call
    step_id resumes;
    bool calls;
    uint32_t next_line; // that ran after it in the same call, or 0
    size_t first_use, use_count;
    size_t printed_from, printed_to; // in the output
} step;

typedef struct trace {
    const outline *outline;
    step *steps;
    step_id last;
    step_id first_gap; // the last step before a line was muted, or 0
    step_id wakes;     // the first step after `wake`, or 0
    variable_use *uses;
    buffer output;
    uint32_t *samples; // how many fell on each line
    uint32_t sample_count;
    uint32_t crash_line;
    bool *muted; // for each line
    bool is_whole;

    size_t step_capacity, use_count, use_capacity;
} trace;

// A use belongs to the last step.
void trace_add_step(trace *trace, step next);
void trace_add_use(trace *trace, variable_use use);

void trace_free(trace *trace);

static inline bool value_has_parts(span value) {
    return value.at < value.end && *value.at && strchr("[({'\"", *value.at);
}

static inline bool use_changes(const variable_use *use) {
    return use->writes && !span_equal(use->before, use->after);
}
