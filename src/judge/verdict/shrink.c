// The series that makes a failure small. The first smaller case that fails in the same way becomes
// the failure, and is shrunk in turn.
#include "judge/verdict/search.h"

enum { MOST_RUNS = 1000 };

// An input that is too much for the time or the memory is meant to be large.
static bool can_be_smaller(const judge_state *state) {
    const judged_run *failure = &state->failure.run;
    return has_failure(state) && !state->setup.problem->given && failure->verdict != VERDICT_MLE &&
           (failure->verdict != VERDICT_TLE || failure->asked.small);
}

// Half of the probes' time is left for the explainers.
static bool may_go_on(const search *search) {
    const judge_state *state = search->state;
    return search->open.shrink_runs < MOST_RUNS &&
           2 * search->evidence->probe_wait_ms < probe_budget_ms(state);
}

static run_list begin(void *context) {
    search *search = context;
    take_doubtful_failure(search);
    if (!can_be_smaller(search->state))
        return some_runs(0);
    run_list runs = runs_of_suite((suite_request){SUITE_SMALLER, .taken = search->open.last_step});
    runs.share = BUDGET_FOR_SHRINKING;
    return runs;
}

static bool plan(void *context, planned_run *next) {
    const search *search = context;
    next->run.sanitized = search->state->failure.run.sanitized;
    next->request.warm = true;
    next->takes_doubtful = search->state->failure.run.asked.doubtful;
    next->limit = LIMIT_PROBE;
    return true;
}

static series_step review(void *context, planned_run *done) {
    search *search = context;
    const judge_setup *setup = &search->state->setup;
    judged_run *failure = &search->state->failure.run;
    open_failure *open = &search->open;
    if (!evidence_add_probe(search->evidence, done))
        return SERIES_REPEATS_RUN;
    tell_of_pass(search->state, &done->run);
    open->shrink_runs++;
    bool fails_alike =
        done->run.verdict == failure->verdict &&
        run_differs_only_in_spacing(&done->run) == run_differs_only_in_spacing(failure) &&
        (run_is_doubtful(failure) || !run_is_doubtful(&done->run));
    if (fails_alike) {
        if (open->last_step == NOT_SHRUNK)
            run_move(setup, &open->unshrunk, failure);
        run_move(setup, failure, &done->run);
        open->last_step = done->number;
    }
    return !may_go_on(search) ? SERIES_ENDS : fails_alike ? SERIES_STARTS_OVER : SERIES_GOES_ON;
}

const series shrink_series = {N_("Shrinking"), begin, plan, .review = review};
