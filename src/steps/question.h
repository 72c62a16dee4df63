// What is known of a run before it is traced, and what is wanted of its steps.
#pragma once

#include "base/compare.h"
#include "language/source.h"

// How the untraced run went.
typedef enum {
    TRACED_RIGHT,
    TRACED_WRONG,
    TRACED_CRASH,
    TRACED_ENDLESS, // out of time, memory or room for output, on a small input
    TRACED_SLOW
} traced_fate;

typedef struct {
    traced_fate fate;
    const source *source;
    bool function;  // it returns its answer
    bool in_place;  // or rather leaves it in an argument
    bool all;       // list every step, and not only those that lead there
    bool whole_run; // record as much as the viewer can hold, and give it as `shown_steps.run`
    locale_id locale;

    uint32_t time_limit_ms;
    bool short_input;

    // Of the untraced run.
    span input, output;
    bool cut_short;        // so that it may have printed more than that
    comparison difference; // the token of `output` to follow back
    bool has_checker;      // so that an output may differ from the expected one, and yet be right
    span fault, errors;
    size_t fault_line;
} steps_question;
