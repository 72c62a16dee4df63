// The series that run the problem's tests until one fails.
#include "base/array.h"
#include "judge/run/limits.h"
#include "judge/verdict/search.h"

static series_step fail_test(search *search, planned_run *done) {
    const judged_run *run = &done->run;
    bool hit_short_limit =
        done->limit == LIMIT_SHORT && run->ending == RUN_TIMED_OUT && run->verdict == VERDICT_TLE;
    bool in_batch = search->state->setup.batches && run->asked.instances > 1;
    search->state->failure.instances = run->passed + 1;
    take_failure(search, done->place, &done->run);
    search->open.timeout_unconfirmed = hit_short_limit;
    search->open.in_batch = in_batch;
    return SERIES_ENDS;
}

static run_list begin_earlier(void *context) {
    const search *search = context;
    const judge_setup *setup = &search->state->setup;
    if (search->pass > 0 || !setup->earlier || setup->problem->given)
        return some_runs(0);
    return runs_of_suite((suite_request){SUITE_EARLIER, .earlier = setup->earlier});
}

static bool plan_earlier(void *context, planned_run *next) {
    (void)context;
    next->limit = LIMIT_SHORT;
    return true;
}

static series_step review_earlier(void *context, planned_run *done) {
    bool is_sure_failure = done->run.verdict != VERDICT_AC && !run_is_doubtful(&done->run);
    return is_sure_failure ? fail_test(context, done) : SERIES_GOES_ON;
}

const series earlier_series = {N_("Checking"), begin_earlier, plan_earlier,
                               .review = review_earlier};

static run_list begin_tests(void *context) {
    const search *search = context;
    return has_failure(search->state) ? some_runs(0) : runs_of_tests(search->state);
}

static bool repeats_warm_failure(const search *search, const planned_run *run) {
    return search->warm_failure.warm && search->warm_failure_number == run->number;
}

static bool plan_test(void *context, planned_run *next) {
    const search *search = context;
    judge_state *state = search->state;
    state->tests.count = next->count;
    next->request.shown = state->setup.problem->given;
    next->request.warm = !repeats_warm_failure(search, next);
    next->takes_doubtful = true;
    next->limit = LIMIT_SHORT;
    return next->number >= state->tests.next;
}

static bool is_worth_running(void *context, planned_run *next) {
    return is_worth_trying(context, &next->run.asked);
}

void note_cost(judge_state *state, const judged_run *run) {
    test_results *tests = &state->tests;
    if (run->warm || !(run_is_measured(run, &state->setup) || state->setup.problem->given))
        return;
    tests->slowest_ms = (uint32_t)larger(tests->slowest_ms, run->cpu_ms);
    if (run->memory_kb > tests->largest_kb)
        tests->largest_kb = run->memory_kb;
}

void tell_of_pass(const judge_state *state, const judged_run *run) {
    problem *problem = state->setup.problem;
    if (problem->methods->note_pass && run->verdict == VERDICT_AC && fix_is_empty(&state->fix))
        problem->methods->note_pass(problem, &run->asked, run->cpu_ms);
}

static void count_pass(judge_state *state, uint64_t number, judged_run *run) {
    test_results *tests = &state->tests;
    if (tests->passed == 0 || run->cpu_ms < tests->quickest_ms)
        tests->quickest_ms = run->cpu_ms;
    tests->passed += run->asked.instances;
    tests->next = number + 1;
    tests->tested = (tested_level)larger(tests->tested, run->asked.tested);
    if (number < MOST_TIMED_CASES)
        tests->cpu_ms[number] = (uint16_t)smaller(run->cpu_ms, DID_NOT_PASS - 1);
    note_cost(state, run);
    tell_of_pass(state, run);
    if (state->setup.problem->given)
        run_move(&state->setup, &tests->given, run);
}

// A fresh process might pass a limit that a warm run comes near.
static bool nears_limits(const judge_setup *setup, const judged_run *run) {
    enum { COSTLY_MS = 300 }; // beside which the cost of a start hardly counts
    return run->cpu_ms > smaller(setup->time_limit_ms / 8, COSTLY_MS) ||
           (setup->memory_limit_kb && run->memory_kb > setup->memory_limit_kb / 2);
}

static series_step review_test(void *context, planned_run *done) {
    search *search = context;
    judge_state *state = search->state;
    judged_run *run = &done->run;
    if (!is_worth_running(search, done))
        return SERIES_GOES_ON; // it was already under way
    if (run->verdict == VERDICT_WA && run->asked.doubtful_answer &&
        search->doubtful.run.verdict == VERDICT_WA)
        return SERIES_GOES_ON; // one such answer is enough to show, but a crash may still come
    if (repeats_warm_failure(search, done) && !runs_end_alike(&search->warm_failure, run)) {
        search->fresh_run_disagreed = search->is_over = true;
        return SERIES_ENDS;
    }
    if (run->warm && run->verdict != VERDICT_AC && !run_is_over_limit(run)) {
        run_move(&state->setup, &search->warm_failure, run);
        search->warm_failure_number = done->number;
        return SERIES_REPEATS_RUN;
    }
    if (run_is_doubtful(run)) {
        keep_doubtful_failure(search, done->place, run);
        return SERIES_GOES_ON;
    }
    if (run->verdict != VERDICT_AC)
        return fail_test(search, done);
    if (run->warm && nears_limits(&state->setup, run)) {
        state->needs.nears_limits = true;
        state->needs.costly_length = run->asked.input.length;
        return SERIES_REPEATS_RUN;
    }
    fresh_cases_offer(&search->fresh, state->setup.seed, done->number, run);
    count_pass(state, done->number, run);
    return SERIES_GOES_ON;
}

const series test_series = {N_("Checking"), begin_tests, plan_test, review_test, is_worth_running};

// Whether the calls that fitted in the short limit were so slow that their batch would pass the
// full limit too.
static bool is_slow_batch(const search *search) {
    const judge_state *state = search->state;
    uint64_t calls = state->failure.instances;
    return search->open.in_batch && calls > FEW_CALLS &&
           calls * state->setup.time_limit_ms < state->tests.batch * short_limit_ms(&state->setup);
}

static void start_tests_again(search *search, size_t batch) {
    test_results *tests = &search->state->tests;
    tests->batch = batch;
    tests->count = tests->next = tests->passed = 0;
    search->fresh = (fresh_cases){0};
    search->state->needs.nears_limits = false;
}

void withdraw_failure(search *search, judged_run *passed) {
    enum { LEAKY_BATCH = 64 };
    judge_state *state = search->state;
    case_place found = state->failure.found;
    bool leaks = state->failure.run.verdict == VERDICT_MLE && state->tests.batch > LEAKY_BATCH;
    bool runs_again = search->open.timeout_unconfirmed && !is_slow_batch(search);
    state->needs.full_limit |= search->open.timeout_unconfirmed;
    search->open.timeout_unconfirmed = false;
    search->needs_new_pass = true;
    failure_free(&state->setup, &state->failure);
    if (!fix_is_empty(&state->fix))
        return;
    state->budget_ms = 0;
    // The tests go back to it, since later doubtful cases may have been left out.
    if (search->open.was_doubtful) {
        state->tests.next = found.number;
        state->tests.passed = search->doubtful.passed_before;
    }
    if (runs_again)
        return;
    if (search->open.in_batch) // the calls are too costly to come so many at a time
        start_tests_again(search, leaks ? LEAKY_BATCH : 1);
    else if (found.suite != SUITE_EARLIER)
        count_pass(state, found.number, passed);
}

static run_list begin_retests(void *context) {
    const search *search = context;
    run_list runs = search->pass > 0 ? some_runs(0) : runs_of_tests(search->state);
    runs.share = BUDGET_FOR_OTHER_CASES;
    return runs;
}

static bool plan_retest(void *context, planned_run *next) {
    const search *search = context;
    search->state->tests.count = next->count;
    next->request.warm = true;
    return next->number >= search->state->tests.next;
}

// Whether the run would have failed without the format errors too.
static bool fails_of_itself(const judge_state *state, const judged_run *run) {
    enum { LITTLE_OUTPUT = 16 << 10 };
    if (run_is_doubtful(run))
        return false;
    // Debug prints cost time and memory, and grow into a flood.
    if (run->verdict == VERDICT_TLE)
        return run->asked.small && run_is_measured(run, &state->setup) &&
               run->output.length < LITTLE_OUTPUT;
    // Some fixes can find only the expected output, which a checker does not insist on.
    if (run->verdict == VERDICT_WA && state->setup.problem->many_answers)
        return !state->fix.error && state->fix.place == PLACE_EVERYWHERE;
    return is_wrong_or_crashed(run->verdict);
}

static series_step review_retest(void *context, planned_run *done) {
    search *search = context;
    judge_state *state = search->state;
    judged_run *run = &done->run;
    if (run->verdict == VERDICT_AC) {
        state->tests.passed_with_fix += run->asked.instances;
        return SERIES_GOES_ON;
    }
    if (fails_of_itself(state, run)) {
        state->failure.instances = state->tests.passed_with_fix + run->passed + 1;
        state->failure.beneath_format_errors = true;
        take_failure(search, done->place, run);
    }
    return SERIES_ENDS;
}

const series retest_series = {N_("Checking"), begin_retests, plan_retest, .review = review_retest};
