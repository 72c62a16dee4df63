#include "judge/run/budget.h"

#include "base/array.h"

enum { LEAST_BUDGET_MS = 15000, LEAST_RUNS = 5, SHARES = 15 };

static uint64_t cost_ms(const judge_state *state) {
    const judged_run *failure = &state->failure.run;
    return (uint64_t)(run_was_idle(failure) ? failure->wall_ms : failure->cpu_ms) +
           state->setup.startup_ms;
}

void budget_start(judge_state *state) {
    if (!fix_is_empty(&state->fix))
        return;
    state->budget_ms = larger(LEAST_BUDGET_MS, smaller(LEAST_RUNS * cost_ms(state), UINT32_MAX));
    state->spent_ms = 0;
}

// The runs about a time-out have short limits, so they do not cost what it did.
bool budget_allows(const judge_state *state, budget_share share) {
    uint64_t next_ms = state->failure.run.verdict == VERDICT_TLE ? 0 : cost_ms(state);
    return share == BUDGET_UNLIMITED || state->budget_ms == 0 ||
           SHARES * (state->spent_ms + next_ms) <= share * state->budget_ms;
}

bool failure_is_slow(const judge_state *state) {
    enum { SLOW_MS = 500 };
    return state->failure.run.verdict != VERDICT_TLE && state->failure.run.cpu_ms >= SLOW_MS;
}

uint64_t budget_for_steps_ms(const judge_state *state) {
    uint64_t others_ms =
        smaller(state->spent_ms, state->budget_ms * BUDGET_FOR_SINGLE_RUNS / SHARES);
    return state->budget_ms == 0 ? UINT64_MAX : state->budget_ms - others_ms;
}
