#include "judge/verdict/search.h"

// A series that does not apply has no runs. A right solution meets none after the sanitizer's.
static const series *const usual_order[] = {
    &earlier_series,   // the input on which the last check failed
    &test_series,      // SUITE_VERDICT, until a case fails
    &fresh_series,     // some of the cases that passed warm, in fresh processes
    &sanitizer_series, // SUITE_SANITIZED, on the build with sanitizers
    &shrink_series,    // SUITE_SMALLER, for as long as a smaller case fails in the same way
    &confirm_series,   // the failure again
    NULL};

static const series *const order_beneath_format_errors[] = {&retest_series, &shrink_series,
                                                            &confirm_series, NULL};

const series *search_next(search *search) {
    enum { DRIVER_BATCH = 1500 };
    judge_state *state = search->state;
    const series *const *order =
        fix_is_empty(&state->fix) ? usual_order : order_beneath_format_errors;
    if (state->tests.batch == 0)
        state->tests.batch =
            state->setup.batches ? DRIVER_BATCH : state->setup.problem->most_instances;
    if (search->needs_new_pass) {
        search->needs_new_pass = false;
        search->position = 0;
        search->pass++;
    }
    const series *next = search->is_over ? NULL : order[search->position++];
    search->is_over = !next;
    return next;
}

// A fresh run that confirms a failure takes its place.
bool search_was_misled(const search *search) {
    return search->fresh_run_disagreed || search->state->failure.run.warm;
}

void search_beneath_format_errors(search *search) {
    search->position = search->pass = 0;
    search->is_over = false;
}

bool search_waits_out_limit(const search *search) {
    return search->open.timeout_unconfirmed && search->open.is_being_confirmed;
}

void search_free(search *search) {
    run_free(&search->state->setup, &search->open.unshrunk);
    run_free(&search->state->setup, &search->doubtful.run);
    run_free(&search->state->setup, &search->warm_failure);
}
