// Proves that a program reads a file, by running it with the input in the file that it names.
#include "judge/explain/explainer.h"

static run_list begin(inquiry *inquiry) {
    return some_runs(inquiry->setup->input_file ? 1 : 0);
}

static bool plan(inquiry *inquiry, planned_run *next) {
    next->same_as = &inquiry->failure->asked;
    next->request.input_file = true;
    next->run.sanitized = inquiry->failure->sanitized;
    next->limit = inquiry->failure->verdict == VERDICT_TLE ? LIMIT_PROBE : LIMIT_FULL;
    return true;
}

// Another wrong answer proves it too, unless the program's answers vary anyway.
static series_step review(inquiry *inquiry, planned_run *done) {
    const judged_run *run = &done->run, *failure = inquiry->failure;
    bool *proved = inquiry->own;
    bool changed = failure->verdict != VERDICT_WA ||
                   !span_equal(span_of(&run->output), span_of(&failure->output));
    *proved = run->verdict == VERDICT_AC ||
              (run->verdict == VERDICT_WA && changed && !inquiry->state->failure.varies);
    return SERIES_ENDS;
}

static proof conclude(inquiry *inquiry) {
    const bool *proved = inquiry->own;
    return (proof){.cause = *proved ? &cause_reads_file : NULL};
}

const explainer input_file_explainer = {.own_size = sizeof(bool),
                                        .label = N_("Confirming"),
                                        .begin = begin,
                                        .plan = plan,
                                        .review = review,
                                        .conclude = conclude};
