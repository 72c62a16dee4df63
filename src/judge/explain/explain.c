#include "judge/explain/explain.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

typedef enum {
    ALWAYS,         // even for a solution that has not failed
    WITHOUT_CAUSE,  // for a failure that no row above has explained
    WITH_MANY_CASES // likewise, if runs on other cases can be compared with it
} condition;

// In order of priority: the first cause that is proved is the one reported.
static const struct {
    condition when;
    const explainer *explainer;
} table[] = {
    {WITHOUT_CAUSE, &input_file_explainer},
    {WITHOUT_CAUSE, &nondeterminism_explainer},
    {WITHOUT_CAUSE, &white_space_explainer},

    // These prove nothing themselves, but gather evidence for the rows below.
    {WITH_MANY_CASES, &more_cases_explainer},
    {WITH_MANY_CASES, &passed_cases_explainer},
    {WITH_MANY_CASES, &predictable_cases_explainer},
    {ALWAYS, &sanitizer_explainer},

    {WITHOUT_CAUSE, &remedy_explainer},
    {WITH_MANY_CASES, &exact_model_explainer},
    {WITHOUT_CAUSE, &precision_explainer},
    {WITH_MANY_CASES, &format_errors_explainer},
    {WITH_MANY_CASES, &any_model_explainer},
    {WITHOUT_CAUSE, &exit_status_explainer},
    {WITH_MANY_CASES, &general_explainer},
    {WITH_MANY_CASES, &sanitized_cases_explainer},
    {WITH_MANY_CASES, &any_model_explainer},
    {WITH_MANY_CASES, &pattern_explainer},

    // These name no cause, but describe the failure.
    {ALWAYS, &ordinary_shrink_explainer},
    {ALWAYS, &ordinary_confirm_explainer},
    {ALWAYS, &departure_explainer},
    {ALWAYS, &timing_explainer},
    {ALWAYS, &steps_explainer},
};

static bool holds(condition when, const inquiry *inquiry) {
    const judge_state *state = inquiry->state;
    bool lacks_cause = has_failure(state) && !inquiry->cause && !state->failure.only_format_errors;
    return when == ALWAYS || (lacks_cause && (when == WITHOUT_CAUSE || can_gather_evidence(state)));
}

static run_list begin(void *context) {
    explanation *self = context;
    run_list runs = self->current->begin(&self->inquiry);
    if (!self->current->ignores_budget)
        runs.share = runs.laps > 0 ? BUDGET_FOR_OTHER_CASES : BUDGET_FOR_SINGLE_RUNS;
    return runs;
}

static bool plan(void *context, planned_run *next) {
    explanation *self = context;
    return self->current->plan(&self->inquiry, next);
}

static series_step review(void *context, planned_run *done) {
    explanation *self = context;
    return self->current->review(&self->inquiry, done);
}

static bool keeps(void *context, planned_run *next) {
    explanation *self = context;
    return !self->current->keeps || self->current->keeps(&self->inquiry, next);
}

static void release_current(explanation *self) {
    if (self->current && self->current->release)
        self->current->release(&self->inquiry);
    free(self->inquiry.own);
    self->inquiry.own = NULL;
    self->current = NULL;
}

// The one place where a cause is set.
static void conclude_current(explanation *self) {
    proof found = self->current->conclude ? self->current->conclude(&self->inquiry) : (proof){0};
    if (!self->proof.cause)
        self->proof = found;
    self->inquiry.cause = self->proof.cause;
    release_current(self);
}

const series *explanation_next(explanation *self, evidence *evidence) {
    inquiry *inquiry = &self->inquiry;
    inquiry->state = evidence->state;
    inquiry->setup = &inquiry->state->setup;
    inquiry->failure = &inquiry->state->failure.run;
    inquiry->evidence = evidence;
    inquiry->result = &self->result;
    if (self->current)
        conclude_current(self);
    while (self->next_row < COUNT_OF(table) && fix_is_empty(&self->proof.fix)) {
        size_t row = self->next_row++;
        if (!holds(table[row].when, inquiry))
            continue;
        self->current = table[row].explainer;
        inquiry->own = memory_new(self->current->own_size, 1);
        const char *label =
            self->current->label ? self->current->label : N_("Looking for the cause");
        self->series = (series){label, begin, plan, review, keeps};
        if (self->current->begin)
            return &self->series;
        conclude_current(self);
    }
    return NULL;
}

void explanation_free(explanation *self) {
    release_current(self);
    if (self->inquiry.setup)
        run_free(self->inquiry.setup, &self->inquiry.sanitized);
    judge_result_free(&self->result);
    *self = (explanation){0};
}
