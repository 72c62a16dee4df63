// Runs the failure on the build with sanitizers, which may name the faulty line.
#include "judge/explain/explainer.h"

// Where the sanitizer decides, it has had its turn, though perhaps not on this input.
static run_list begin(inquiry *inquiry) {
    const judged_run *failure = inquiry->failure;
    sanitizer_role role = inquiry->setup->sanitizer;
    if (!has_failure(inquiry->state) || failure->sanitized || failure->verdict == VERDICT_MLE ||
        inquiry->cause == &cause_reads_file)
        return some_runs(0);
    return some_runs(role == SANITIZER_ADVISES ||
                     (role == SANITIZER_DECIDES && is_wrong_or_crashed(failure->verdict)));
}

static bool plan(inquiry *inquiry, planned_run *next) {
    next->same_as = &inquiry->failure->asked;
    next->run.sanitized = next->request.shown = true;
    next->limit = LIMIT_PROBE;
    return true;
}

static series_step review(inquiry *inquiry, planned_run *done) {
    if (done->run.verdict == VERDICT_RE) {
        run_move(inquiry->setup, &inquiry->sanitized, &done->run);
        buffer_append(&inquiry->result->fault, &inquiry->sanitized.fault);
    }
    return SERIES_ENDS;
}

const explainer sanitizer_explainer = {
    .label = N_("Checking with sanitizers"), .begin = begin, .plan = plan, .review = review};
