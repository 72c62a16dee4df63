// Takes a failed run as the failure.
#include "judge/verdict/search.h"

static size_t least_unproven_size(const search *search) {
    const problem *problem = search->state->setup.problem;
    const judged_failure *failure = &search->state->failure;
    if (!problem->methods->least_unproven_size ||
        (failure->found.suite == SUITE_SANITIZED && search->sanitizer_has_gaps))
        return problem->least_size;
    return problem->methods->least_unproven_size(problem, failure->found.suite,
                                                 failure->found.number, failure->run.passed);
}

// A driver's batch adds up time and leaks, so only the call that was under way is in question.
// But a hang after a few quick calls may need what those left behind.
static void isolate_call(judge_state *state) {
    const problem *problem = state->setup.problem;
    judged_run *failure = &state->failure.run;
    size_t calls = failure->passed + 1;
    bool quick = (uint64_t)state->tests.quickest_ms * 4 * calls < state->setup.time_limit_ms;
    size_t kept = failure->verdict == VERDICT_TLE && calls <= FEW_CALLS && quick ? calls : 1;
    judged_run part = {.verdict = failure->verdict,
                       .cpu_ms = failure->cpu_ms,
                       .wall_ms = failure->wall_ms,
                       .passed = kept - 1};
    problem->methods->copy(problem, &failure->asked, calls - kept, kept, &part.asked);
    run_move(&state->setup, failure, &part);
}

void note_certainty(judge_state *state) {
    const judged_run *failure = &state->failure.run;
    if (!failure->warm && !run_is_doubtful(failure))
        state->certain = failure->verdict;
}

void take_failure(search *search, case_place found, judged_run *run) {
    judge_state *state = search->state;
    judged_failure *failure = &state->failure;
    bool ended = run->verdict != VERDICT_TLE && run->ending != RUN_TIMED_OUT;
    failure->found = found;
    failure->cpu_ms = ended ? run->cpu_ms : 0;
    failure->wall_ms = ended ? run->wall_ms : 0;
    run_move(&state->setup, &failure->run, run);
    failure->least_size = least_unproven_size(search);
    run_free(&state->setup, &search->open.unshrunk);
    search->open = (open_failure){.last_step = NOT_SHRUNK};

    evidence_restart(search->evidence);
    budget_start(state);
    if (!run_is_over_limit(&failure->run)) {
        note_certainty(state);
        evidence_add(search->evidence, &failure->run);
    } else if (!run_is_measured(&failure->run, &state->setup)) {
        isolate_call(state);
    }
}
