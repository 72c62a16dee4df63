// The steps and calls of one run, as its tracer recorded them.
#pragma once

#include "steps/outline/outline.h"

// Steps are numbered from 1, so that 0 is none.
typedef uint32_t step_id;

// One run of one line. A call parts it in two, of which the second resumes the first.
typedef struct {
    uint32_t line; // 0 for a gap, which stands for steps that were not recorded
    uint32_t call;
    step_id previous; // in the same call
    step_id resumes;
    uint32_t callee;                 // the call that it makes, or 0
    uint32_t next_line;              // that ran straight after it in the same call, or 0
    bool returns;                    // its call is seen to end with it
    bool sees_objects, sees_locals;  // a stop has shown them as the step left them
    size_t first_change;             // its changes end where the next step's start
    size_t printed_from, printed_to; // in the output
} step;

typedef struct {
    span function;
    step_id caller, last;
    const char *result; // its token, if the tracer gave one
} traced_call;

// A record of what an object or the variables now hold. trace/snapshot.h applies it.
typedef struct {
    enum { CHANGE_OBJECT, CHANGE_GLOBALS, CHANGE_LOCALS } kind;
    uint32_t call, former_call; // of this stop and the one before, for locals
    span text;
} change;

// An item that a step assigned, though it may have had that value already.
typedef struct {
    step_id step;
    uint32_t object, index;
} assignment;

typedef struct trace {
    const outline *outline;
    step *steps; // steps[0] has the changes that set the start, and one more follows the last
    step_id last;
    traced_call *calls; // from 1
    change *changes;
    assignment *assignments; // in the order of their steps; replay/ finds them
    uint32_t object_count;   // the tracer's own, with 0 for the globals; each call's frame follows
    buffer output;

    step_id first_gap; // or 0
    step_id wakes;     // the first step after `wake`, or 0
    uint32_t *samples; // how many fell on each line
    uint32_t sample_count;
    bool *muted; // for each line
    uint32_t crash_line;
    bool is_whole;

    size_t step_capacity, call_count, call_capacity, change_count, change_capacity;
    size_t assignment_count, assignment_capacity;
} trace;

void trace_free(trace *trace);

static inline uint32_t trace_frame(const trace *trace, uint32_t call) {
    return trace->object_count + call;
}

static inline span trace_printed(const trace *trace, step_id id) {
    const char *output = span_of(&trace->output).at;
    return (span){output + trace->steps[id].printed_from, output + trace->steps[id].printed_to};
}

// The last step of a line, up to step `id`; or 0.
step_id trace_last_turn(const trace *trace, size_t line, step_id id);
