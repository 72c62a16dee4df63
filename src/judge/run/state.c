#include "judge/run/state.h"

uint64_t plan_suite(const judge_state *state, suite_request request) {
    problem *problem = state->setup.problem;
    const judged_run *failure = &state->failure.run;
    request.thorough = state->setup.sanitizer == SANITIZER_DECIDES;
    request.batch = state->tests.batch;
    if (!request.failure && has_failure(state))
        request.failure = &failure->asked;
    request.failing_instance = failure->passed;
    request.timed_out = failure->verdict == VERDICT_TLE;
    return problem->methods->plan(problem, &request);
}

void failure_free(const judge_setup *setup, judged_failure *failure) {
    run_free(setup, &failure->run);
    run_free(setup, &failure->second);
    *failure = (judged_failure){0};
}

void state_free(judge_state *state) {
    judge_setup setup = state->setup;
    buffer_free(&state->fix.sample);
    run_free(&setup, &state->tests.given);
    run_free(&setup, &state->tests.doubted);
    run_free(&setup, &state->tests.warning);
    failure_free(&setup, &state->failure);
    *state = (judge_state){.setup = setup};
}
