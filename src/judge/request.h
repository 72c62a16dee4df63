// A run that the judge asks for.
#pragma once

#include "base/remedy.h"
#include "judge/problem.h"

typedef struct {
    uint64_t id;
    // One of the problem's own programs, and then nothing below applies. NULL for the solution.
    const helper_run *helper;

    const char *input; // for standard input
    size_t input_length;
    span expected;         // the right output, if there is one
    size_t instance_count; // above 1, it is a batch

    // End the program when it passes any of these. They include the start-up cost. Short probes
    // allow well under a second, so the clock must be finer than that.
    uint32_t cpu_ms, wall_ms;
    uint64_t memory_kb; // 0 for no limit of the judge's
    size_t output_bytes;

    remedy remedy;   // one that changes the source needs a build, so that run is alone
    bool sanitized;  // run the sanitized build
    bool warm;       // it may run in a runtime that is already started; the outcome says if it did
    bool alone;      // start it only when nothing else runs, and nothing else until it ends
    bool shown;      // the report may quote its fault, so a stack trace is worth resolving
    bool input_file; // also put the input in setup.input_file, for this run only
    // Unless NULL, run it under its tracer with these terms (steps/steps.h), and give the trace as
    // its output; or no output, if it cannot be traced.
    const char *trace_terms;
} judge_request;
