// The first half of judging: looks for a failure, makes it small, and makes sure of it. It leaves
// the failure in the judge's state, and the runs that it made about it in the evidence.
#pragma once

#include "judge/evidence/evidence.h"
#include "judge/verdict/fresh_cases.h"

// What the search knows of a failure until it is confirmed.
typedef struct {
    bool timeout_unconfirmed; // it hit the short limit, and is yet to run with the full one
    bool in_batch;            // it was found in a driver's batch
    judged_run unshrunk;      // the run that failed first, once a smaller one has taken its place
    uint64_t last_step;       // the case of SUITE_SMALLER that did so last, or NOT_SHRUNK
    unsigned shrink_runs;
    bool was_doubtful; // when the tests found it
    bool is_being_confirmed;
} open_failure;

// A failure that may lie outside the problem, kept while the search looks for a sure one.
typedef struct {
    judged_run run; // its verdict is AC if there is none
    case_place found;
    uint64_t passed_before;    // instances
    unsigned over_limit_count; // of such failures
} doubtful_failure;

// Start from {.state, .evidence}.
typedef struct {
    judge_state *state;
    evidence *evidence;
    size_t position;     // in the list of series
    unsigned pass;       // through that list, from 0
    bool needs_new_pass; // the failure was withdrawn or replaced when it was to be confirmed
    bool is_over;

    open_failure open;
    doubtful_failure doubtful;
    fresh_cases fresh;
    judged_run warm_failure; // of the test that is running again, in a fresh process; or empty
    uint64_t warm_failure_number;
    bool fresh_run_disagreed; // with a warm run of the same case
    bool sanitizer_has_gaps;  // some of its runs proved nothing
    unsigned sudden_timeouts; // of cases that took no time at all when they were repeated
} search;

// The next series to run, with the search as its context. NULL when the search is over.
const series *search_next(search *search);

// Once it is over: whether warm runs have behaved unlike fresh ones, so that nothing is known.
bool search_was_misled(const search *search);

// Starts it again from where the tests stopped, now that the state has a fix and no failure.
void search_beneath_format_errors(search *search);

// Whether the full time limit is being waited out for a small case.
bool search_waits_out_limit(const search *search);

void search_free(search *search);

// The rest serves the other files of this folder.

extern const series earlier_series, test_series, retest_series, fresh_series, sanitizer_series,
    shrink_series, confirm_series;

// So few calls of a batch say little of what each costs.
enum { FEW_CALLS = 10 };

// Takes a run that has just failed as the failure, in place of any other.
void take_failure(search *search, case_place found, judged_run *run);

// Notes that the failure can no longer be withdrawn, if that is so.
void note_certainty(judge_state *state);

// False for a doubtful case that could add nothing to the failure that is kept.
bool is_worth_trying(const search *search, const problem_case *asked);

void keep_doubtful_failure(search *search, case_place found, judged_run *run);

// Makes that one the failure, if there is no other.
void take_doubtful_failure(search *search);

// Drops a failure that passed when it was run again, so that the tests go on.
void withdraw_failure(search *search, judged_run *passed);

// Tells the problem of a run that has passed.
void tell_of_pass(const judge_state *state, const judged_run *run);

// Keeps the time and memory of a run that passed, if they are the most so far and worth reporting.
void note_cost(judge_state *state, const judged_run *run);
