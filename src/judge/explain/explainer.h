// An explainer looks into a failure that is already certain. It may ask for runs of its own, and
// then prove a cause or add to the result. To add one, write its file, declare it at the end of
// this header, and give it a row in the table of explain.c.
#pragma once

#include "judge/evidence/evidence.h"

// What an explainer has proved. {0} if nothing.
typedef struct {
    const cause *cause;
    remedy remedy;  // with which the failure passed
    uint64_t cases; // on which a model of that mistake matched the solution
    bool exact;     // and it predicted every output in full
    format_fix fix; // instead of a cause: the program's format errors
} proof;

// All that an explainer is given.
typedef struct {
    const judge_state *state;
    const judge_setup *setup;  // these two are parts of the state
    const judged_run *failure; // its verdict is AC if there is none
    const cause *cause;        // that an earlier explainer has proved, or NULL
    evidence *evidence;
    judged_run sanitized; // the failure's input, if it crashes the build with sanitizers
    judge_result *result; // for anything but the causes
    void *own;            // the explainer's private state, which starts as zeros
} inquiry;

// One without runs needs only `conclude`. The members from `label` to `keeps` are a series
// (judge/run/series.h).
typedef struct {
    size_t own_size;

    const char *label; // by default, "Looking for the cause"
    run_list (*begin)(inquiry *inquiry);
    bool (*plan)(inquiry *inquiry, planned_run *next);
    series_step (*review)(inquiry *inquiry, planned_run *done);
    bool (*keeps)(inquiry *inquiry, planned_run *next);

    // Called once its runs are over, even if there were none.
    proof (*conclude)(inquiry *inquiry);
    // Frees what the private state holds.
    void (*release)(inquiry *inquiry);
    // Its runs are made even when the budget (judge/run/budget.h) is spent.
    bool ignores_budget;
} explainer;

// An input of no more bytes that takes long does so by its values, and not by its length.
enum { SHORT_INPUT_BYTES = 2000 };

// One input is too few to compare runs, and probes tell nothing of memory or of a slow solution.
static inline bool can_gather_evidence(const judge_state *state) {
    return !state->setup.problem->given && !state->failure.only_slow &&
           state->failure.run.verdict != VERDICT_MLE;
}

// The failure under a sanitizer. It is empty if there is no such run.
static inline const judged_run *sanitized_failure(const inquiry *inquiry) {
    return inquiry->failure->sanitized ? inquiry->failure : &inquiry->sanitized;
}

extern const explainer input_file_explainer, nondeterminism_explainer, white_space_explainer,
    precision_explainer, exit_status_explainer, ordinary_shrink_explainer,
    ordinary_confirm_explainer, more_cases_explainer, passed_cases_explainer,
    predictable_cases_explainer, sanitizer_explainer, remedy_explainer, exact_model_explainer,
    format_errors_explainer, any_model_explainer, general_explainer, sanitized_cases_explainer,
    pattern_explainer, departure_explainer, steps_explainer, timing_explainer;
