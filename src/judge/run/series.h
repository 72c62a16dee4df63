// A series is a numbered list of runs that serve one purpose. Several may be under way at once, but
// their outcomes are reviewed in the order of their numbers.
#pragma once

#include "judge/request.h"
#include "judge/run/budget.h"

// How long a run may take. limits.c has the figures.
typedef enum {
    LIMIT_FULL,
    LIMIT_FULL_ALONE, // while nothing else runs, to settle a time-out
    LIMIT_SHORT,      // a small part of the time limit for a small case, and else all of it
    LIMIT_PROBE,      // a few times what the solution usually needs
    LIMIT_TIMING,     // as long as a measurement is worth waiting for
    LIMIT_TRACE,      // the limits, and what a tracer needs on top
    LIMIT_NO_RUN      // the case is only made
} limit_kind;

// One run, from the moment it is planned until it is reviewed.
typedef struct {
    uint64_t number, count;      // within its series, and of all its runs so far
    const problem_case *same_as; // its case is a copy of this one,
    case_place place;            // or else this one, which is filled in for the runs of a suite
    bool takes_doubtful;         // or else a doubtful case is left out
    limit_kind limit;
    judge_request request; // the series sets the options; the queue adds the input and the limits
    judged_run run;        // the series may set `sanitized`; the queue fills in the rest
} planned_run;

// The runs that a series has: so many, and then those of a suite, if it has one.
typedef struct {
    uint64_t count;
    suite_request suite; // the queue adds what the state knows, and has the problem plan it
    unsigned laps;       // how often to go through its cases; 0 without a suite
    budget_share share;  // once that is spent, the series ends
} run_list;

static inline run_list some_runs(uint64_t count) {
    return (run_list){.count = count};
}

static inline run_list runs_of_suite(suite_request suite) {
    return (run_list){.suite = suite, .laps = 1};
}

// The cases of SUITE_VERDICT: the rounds that are planned already, and then any that follow.
static inline run_list runs_of_tests(const judge_state *state) {
    return (run_list){state->tests.count, {.kind = SUITE_VERDICT}, .laps = 1};
}

typedef enum {
    SERIES_GOES_ON,
    SERIES_REPEATS_RUN, // and then goes on
    SERIES_STARTS_OVER, // with `begin`
    SERIES_ENDS         // as it also does after its last run
} series_step;

typedef struct {
    const char *label; // for the progress line; goes through tr()
    // Returns some_runs(0) if the series has nothing to do.
    run_list (*begin)(void *context);
    // Says which case to run, and how. False leaves that number out.
    bool (*plan)(void *context, planned_run *next);
    // It may take what it wants out of the run.
    series_step (*review)(void *context, planned_run *done);
    // Sees the case once it is made, and may change its input. False leaves it out. May be NULL.
    bool (*keeps)(void *context, planned_run *next);
} series;
