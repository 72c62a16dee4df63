// Proves that a program reads a file, by running it with the input in the file that it names.
#include "judge/explain/explainer.h"

static bool needs_rewriting(const judge_setup *setup) {
    return setup->source && source_names_distant_file(setup->source);
}

static run_list begin(inquiry *inquiry) {
    const judge_setup *setup = inquiry->setup;
    return some_runs(setup->input_file && (setup->rewrites || !needs_rewriting(setup)) ? 1 : 0);
}

static bool plan(inquiry *inquiry, planned_run *next) {
    next->same_as = &inquiry->failure->asked;
    next->request.input_file = true;
    next->run.sanitized = inquiry->failure->sanitized;
    next->limit = inquiry->failure->verdict == VERDICT_TLE ? LIMIT_PROBE : LIMIT_FULL;
    if (needs_rewriting(inquiry->setup)) {
        next->request.remedy = REMEDY_LOCAL_FILE;
        next->run.sanitized = false;
        next->limit = LIMIT_FULL_ALONE;
    }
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
    const source *source = inquiry->setup->source;
    if (*proved && source) {
        inquiry->result->steps.line = source->facts.input_file_line;
        buffer_printf(&inquiry->result->cause_detail,
                      tr(inquiry->setup->locale, "Line %zu names the file %s."),
                      source->facts.input_file_line, source->facts.input_file);
    }
    return (proof){.cause = *proved ? &cause_reads_file : NULL};
}

const explainer input_file_explainer = {.own_size = sizeof(bool),
                                        .label = N_("Confirming"),
                                        .begin = begin,
                                        .plan = plan,
                                        .review = review,
                                        .conclude = conclude};
