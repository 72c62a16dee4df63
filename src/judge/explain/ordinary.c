// Shrinking may slide from the learner's mistake to another that shows only in a corner, such as
// N = 1. These explainers find a small input that fails and is no corner, to show as well.
#include "judge/explain/explainer.h"

enum { MOST_RUNS = 300, MOST_SHOWN_BYTES = 400 };

typedef struct {
    unsigned runs;
    bool shrunk;
    uint64_t last_step;
} shrinking;

static bool is_wanted(const inquiry *inquiry) {
    return inquiry->failure->asked.degenerate &&
           inquiry->evidence->ordinary_verdict != VERDICT_AC &&
           !inquiry->state->failure.only_format_errors && !inquiry->state->failure.varies &&
           inquiry->cause != &cause_reads_file;
}

static run_list begin_shrinking(inquiry *inquiry) {
    const shrinking *own = inquiry->own;
    if (!is_wanted(inquiry))
        return some_runs(0);
    return runs_of_suite((suite_request){SUITE_SMALLER, .failure = &inquiry->evidence->ordinary,
                                         .taken = own->shrunk ? own->last_step : NOT_SHRUNK,
                                         .ordinary = true});
}

static bool plan_smaller(inquiry *inquiry, planned_run *next) {
    next->run.sanitized = inquiry->failure->sanitized;
    next->request.warm = true;
    next->limit = LIMIT_PROBE;
    return true;
}

static bool is_ordinary(inquiry *inquiry, planned_run *next) {
    (void)inquiry;
    return !next->run.asked.degenerate;
}

static series_step review_smaller(inquiry *inquiry, planned_run *done) {
    shrinking *own = inquiry->own;
    bool fails_alike = done->run.verdict == inquiry->evidence->ordinary_verdict &&
                       !run_differs_only_in_spacing(&done->run);
    if (fails_alike) {
        evidence_keep_ordinary(inquiry->evidence, &done->run);
        own->shrunk = true;
        own->last_step = done->number;
    }
    return ++own->runs >= MOST_RUNS ? SERIES_ENDS
           : fails_alike            ? SERIES_STARTS_OVER
                                    : SERIES_GOES_ON;
}

const explainer ordinary_shrink_explainer = {.own_size = sizeof(shrinking),
                                             .label = N_("Shrinking"),
                                             .begin = begin_shrinking,
                                             .plan = plan_smaller,
                                             .review = review_smaller,
                                             .keeps = is_ordinary};

static run_list begin_confirming(inquiry *inquiry) {
    bool is_small = inquiry->evidence->ordinary.input.length <= MOST_SHOWN_BYTES;
    return some_runs(is_wanted(inquiry) && is_small ? 1 : 0);
}

static bool plan_fresh(inquiry *inquiry, planned_run *next) {
    next->same_as = &inquiry->evidence->ordinary;
    next->run.sanitized = inquiry->failure->sanitized;
    next->request.shown = true;
    return true;
}

static series_step review_fresh(inquiry *inquiry, planned_run *done) {
    const judged_run *run = &done->run;
    ordinary_failure *shown = &inquiry->result->ordinary;
    if (is_wrong_or_crashed(run->verdict)) {
        buffer_append(&shown->input, &run->asked.input);
        buffer_append(&shown->expected, &run->asked.expected);
        buffer_append(&shown->actual, &run->output);
        buffer_append(&shown->fault, &run->fault);
    }
    return SERIES_ENDS;
}

const explainer ordinary_confirm_explainer = {.label = N_("Confirming"),
                                              .begin = begin_confirming,
                                              .plan = plan_fresh,
                                              .review = review_fresh};
