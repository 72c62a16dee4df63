// What is known of the solution so far. Only judge/verdict and the outer loop change it.
#pragma once

#include "judge/run/run.h"

// Where a case stands in the problem's suites.
typedef struct {
    suite_kind suite;
    uint64_t number;
} case_place;

// The times of a suite's first few thousand cases. A case that passed is evidence later.
enum { MOST_TIMED_CASES = 4096, DID_NOT_PASS = UINT16_MAX };
typedef uint16_t case_times[MOST_TIMED_CASES];

// What the problem's tests have shown, apart from the failure.
typedef struct {
    size_t batch;             // the most instances in one case
    uint64_t count, next;     // of the cases of SUITE_VERDICT, in its rounds so far
    uint64_t passed;          // instances
    uint64_t passed_with_fix; // more of them, which pass once the format errors are undone
    tested_level tested;
    uint32_t slowest_ms, quickest_ms;
    uint64_t largest_kb;
    case_times cpu_ms, sanitized_cpu_ms;
    judged_run given;   // the user's own input, if it passed
    judged_run warning; // a run in which a sanitizer that only advises reported something
} test_results;

// How this solution must be run, as far as its runs have shown.
typedef struct {
    bool full_limit;    // a case that passed the short limit proved to end
    bool quiet_machine; // a case timed out beside other runs, and passed alone
    bool nears_limits;  // so that no input of `costly_length` bytes or more runs warm
    size_t costly_length;
} run_needs;

typedef struct {
    judged_run run;           // the smallest so far; its verdict is AC while there is no failure
    case_place found;         // all before it in that suite have passed
    uint64_t instances;       // that were tried beyond those that count as passed, up to this one
    uint32_t cpu_ms, wall_ms; // of the run that found it, unless that was stopped
    size_t least_size;        // every smaller instance has passed
    bool only_slow;           // smaller inputs seemed endless, but ended within the full limit
    bool varies;              // the same input gave `second` another time
    judged_run second;
    bool only_format_errors;    // nothing else is wrong on this input, nor on any other
    bool beneath_format_errors; // an earlier case failed by those alone
} judged_failure;

typedef struct {
    judge_setup setup;
    format_fix fix; // once the program's format errors are known, every run is judged without them
    test_results tests;
    run_needs needs;
    judged_failure failure;
    verdict certain; // of a failure that no later run can withdraw; AC until there is one
    uint64_t budget_ms, spent_ms; // see budget.h; the queue counts what is spent
} judge_state;

static inline bool has_failure(const judge_state *state) {
    return state->failure.run.verdict != VERDICT_AC;
}

// Each leaves what it frees as {0}, but for the setup.
void failure_free(const judge_setup *setup, judged_failure *failure);
void state_free(judge_state *state);
