// The series that makes sure of a failure, in fresh processes. One that passed a limit runs alone,
// and may prove to be noise. Any other is repeated, to see that it stays the same.
#include "judge/verdict/search.h"

enum { REPEATS = 4 };

static run_list begin(void *context) {
    search *search = context;
    const judge_state *state = search->state;
    if (!has_failure(state))
        return some_runs(0);
    search->open.is_being_confirmed = true;
    const judged_run *failure = &state->failure.run;
    if (!failure->warm && !run_is_over_limit(failure) &&
        !budget_allows(state, BUDGET_FOR_SINGLE_RUNS))
        return some_runs(0); // it has failed in a fresh process already
    bool once = run_is_over_limit(failure) || state->setup.problem->given || failure_is_slow(state);
    return some_runs(once ? 1 : REPEATS);
}

static bool plan(void *context, planned_run *next) {
    const judged_run *failure = &((search *)context)->state->failure.run;
    next->same_as = &failure->asked;
    next->run.sanitized = failure->sanitized;
    next->request.shown = next->number == 0;
    next->limit = run_is_over_limit(failure) ? LIMIT_FULL_ALONE : LIMIT_FULL;
    return true;
}

static void note_that_it_varies(judge_state *state, judged_run *other) {
    state->failure.varies = true;
    run_move(&state->setup, &state->failure.second, other);
}

// Noise can stretch a run, but hardly from nothing to the whole limit, and not twice.
static bool hangs_by_chance(search *search, const judged_run *passed) {
    const judge_setup *setup = &search->state->setup;
    const judged_run *failure = &search->state->failure.run;
    uint32_t limit = setup->time_limit_ms;
    return failure->verdict == VERDICT_TLE && failure->cpu_ms >= limit && limit >= 500 &&
           passed->cpu_ms < limit / 50 && !setup->batches && ++search->sudden_timeouts >= 2;
}

// The failure passed a limit, and `run` is the same case, alone and within the limits.
static series_step review_unconfirmed(search *search, judged_run *run) {
    judge_state *state = search->state;
    judged_failure *failure = &state->failure;
    judged_run *unshrunk = &search->open.unshrunk;
    if (search->open.timeout_unconfirmed && is_wrong_or_crashed(run->verdict) &&
        !search->open.in_batch) {
        // The solution is only slow, and the case that has just shown that is a failure itself.
        state->needs.full_limit = true;
        take_failure(search, failure->found, run);
        search->needs_new_pass = true;
        return SERIES_ENDS;
    }
    if (unshrunk->verdict != VERDICT_AC && run_is_measured(unshrunk, &state->setup)) {
        // The probes were too short for a solution that is only slow. Undo the shrinking.
        run_move(&state->setup, &failure->run, unshrunk);
        failure->only_slow = true;
        return SERIES_STARTS_OVER;
    }
    if (search->open.timeout_unconfirmed) {
        withdraw_failure(search, run);
    } else if (failure->run.warm) {
        return SERIES_ENDS; // as search_was_misled will say
    } else if (run->verdict != VERDICT_AC) {
        take_failure(search, failure->found, run);
        search->needs_new_pass = true;
    } else if (hangs_by_chance(search, run)) {
        note_that_it_varies(state, run);
    } else {
        state->needs.quiet_machine |= !search->open.in_batch &&
                                      failure->run.verdict == VERDICT_TLE &&
                                      failure->run.cpu_ms > state->setup.time_limit_ms / 2;
        withdraw_failure(search, run);
    }
    return SERIES_ENDS;
}

static series_step review(void *context, planned_run *done) {
    search *search = context;
    judge_state *state = search->state;
    judged_run *failure = &state->failure.run, *run = &done->run;
    if (run_is_over_limit(failure) && !run_is_over_limit(run))
        return review_unconfirmed(search, run);
    if (run_is_over_limit(failure)) {
        search->open.timeout_unconfirmed = false;
        run_move(&state->setup, failure, run);
        evidence_add(search->evidence, failure);
        note_certainty(state);
        budget_start(state);
        return SERIES_ENDS;
    }
    if (run_is_over_limit(run))
        return SERIES_ENDS; // that is no different answer, and may be noise
    if (!runs_end_alike(failure, run)) {
        note_that_it_varies(state, run);
        return SERIES_ENDS;
    }
    if (done->request.shown)
        run_move(&state->setup, failure, run);
    note_certainty(state);
    return budget_allows(state, BUDGET_FOR_OTHER_CASES) ? SERIES_GOES_ON : SERIES_ENDS;
}

const series confirm_series = {N_("Confirming"), begin, plan, .review = review};
