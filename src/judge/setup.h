// What the judge is told of one solution before it starts.
#pragma once

#include "judge/problem.h"
#include "language/source.h"

typedef enum {
    SANITIZER_NONE,
    SANITIZER_ADVISES, // what it reports is a warning, or names the faulty line of a failure
    SANITIZER_DECIDES  // what it reports is a run-time error, as on the home judge
} sanitizer_role;

// Which of the solution's own steps to show.
typedef enum { TRACING_NONE, TRACING_FAILURE, TRACING_ALL } tracing_wish;

typedef struct {
    problem *problem;
    locale_id locale;

    // Of a function, an outcome's `output` has only what it returned. Whatever it prints belongs in
    // `errors`.
    form form;
    // The solution runs under a driver that reads instances until its input ends. The driver writes
    // each answer as exactly one line (a line end within it as a backslash and an n), and flushes.
    bool batches;
    sanitizer_role sanitizer; // whether there is a sanitized build too
    bool warm;                // whether runs can be warm; those never decide
    uint64_t seed;            // chooses the spread of cases that run fresh as well

    uint32_t time_limit_ms;   // with the language's allowance
    uint64_t memory_limit_kb; // the one to enforce; 0 for none
    uint32_t startup_ms;      // what an empty program of this language costs; neither is held
    uint64_t startup_kb;      //   against the solution

    // The source seems to open a file of this name, so a run may ask for one. Or NULL.
    const char *input_file;

    const source *source; // or NULL, and then there are no steps
    tracing_wish tracing;
    bool whole_run; // record all of the traced run, for the viewer; a given input's even if it
                    // passes
    // The input on which the last check failed, to try first. Or NULL.
    const char *earlier;
    bool rewrites; // a run may ask for that source with a remedy put in
} judge_setup;
