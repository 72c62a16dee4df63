#include "judge/run/state.h"

void failure_free(const judge_setup *setup, judged_failure *failure) {
    run_free(setup, &failure->run);
    run_free(setup, &failure->second);
    *failure = (judged_failure){0};
}

void state_free(judge_state *state) {
    judge_setup setup = state->setup;
    buffer_free(&state->fix.sample);
    run_free(&setup, &state->tests.given);
    run_free(&setup, &state->tests.warning);
    failure_free(&setup, &state->failure);
    *state = (judge_state){.setup = setup};
}
