// The processor time for all that follows a failure: 15 s, or five runs of it if that is more. The
// runs of the problem's helpers count too.
#pragma once

#include "judge/run/state.h"

// How many fifteenths of the budget may be gone when a series ends. The rest is kept for those that
// follow, and last of all for the steps.
typedef enum {
    BUDGET_UNLIMITED = 0,
    BUDGET_FOR_SHRINKING = 9,
    BUDGET_FOR_OTHER_CASES = 10,
    BUDGET_FOR_SINGLE_RUNS = 11
} budget_share;

// Starts the budget afresh, by the cost of the state's failure. One that is found beneath format
// errors shares the budget of the first.
void budget_start(judge_state *state);

// Whether one more run like the failure's fits in that share. True while there is no budget.
bool budget_allows(const judge_state *state, budget_share share);

// Whether each run of the failure takes so long that only those which matter most should be made.
bool failure_is_slow(const judge_state *state);

// What a traced run may take: all that is left, and never less than its own share.
uint64_t budget_for_steps_ms(const judge_state *state);
