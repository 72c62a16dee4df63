// The series that runs some of the tests on the build with sanitizers.
#include <string.h>

#include "judge/verdict/search.h"

// Where the home judge runs a sanitizer, what looks like a wrong answer or a hang may be a crash.
static run_list begin(void *context) {
    search *search = context;
    judge_state *state = search->state;
    sanitizer_role role = state->setup.sanitizer;
    if (role == SANITIZER_NONE || (role == SANITIZER_ADVISES && has_failure(state)))
        return some_runs(0);
    search->sanitizer_has_gaps = false;
    memset(state->tests.sanitized_cpu_ms, 0, sizeof state->tests.sanitized_cpu_ms);
    return runs_of_suite((suite_request){.kind = SUITE_SANITIZED});
}

static bool plan(void *context, planned_run *next) {
    const search *search = context;
    next->run.sanitized = true;
    next->request.shown = search->state->setup.sanitizer == SANITIZER_ADVISES;
    return true;
}

static series_step review(void *context, planned_run *done) {
    search *search = context;
    judge_state *state = search->state;
    verdict seen = done->run.verdict;
    if (seen == VERDICT_AC)
        return SERIES_GOES_ON;
    if (state->setup.sanitizer == SANITIZER_DECIDES && is_wrong_or_crashed(seen)) {
        take_failure(search, done->place, &done->run);
        return SERIES_ENDS;
    }
    if (seen == VERDICT_RE && done->run.fault.length > 0) {
        run_move(&state->setup, &state->tests.warning, &done->run);
        return SERIES_ENDS;
    }
    // A sanitized run never decides on time or memory, so this one proves nothing.
    if (done->number < MOST_TIMED_CASES)
        state->tests.sanitized_cpu_ms[done->number] = DID_NOT_PASS;
    search->sanitizer_has_gaps = true;
    return seen == VERDICT_TLE ? SERIES_ENDS : SERIES_GOES_ON;
}

const series sanitizer_series = {N_("Checking with sanitizers"), begin, plan, .review = review};
