// Warm runs never decide: whatever they say, the result is what fresh processes give.
#include "fake_solution.h"

// A solution that misbehaves on some inputs, when warm, when fresh, or always.
typedef struct {
    bool (*on)(const instance *first);
    fake_solution warm, fresh; // NULL to answer rightly
    unsigned *fresh_runs;
} two_faced;

static void run_two_faced(const fake_run *run) {
    const two_faced *solution = run->context;
    fake_solution fault = run->request->warm ? solution->warm : solution->fresh;
    *solution->fresh_runs += !run->request->warm;
    (fault && solution->on(run->items) ? fault : answer_rightly)(run);
}

static bool any_input(const instance *first) {
    return first->size > 0;
}

static bool the_sample(const instance *first) {
    static const int32_t notes[] = {3, 2, 1, -3, -1};
    return first->size == 5 && memcmp(first->values, notes, sizeof notes) == 0;
}

static bool one_of_the_largest(const instance *first) {
    return first->size == 1000 && first->values[0] == -1000 && first->values[1] == -1000;
}

static bool middling(const instance *first) {
    return first->size == 128;
}

static bool most_small_ones(const instance *first) {
    return first->size > 1 && first->size <= 100 && !the_sample(first);
}

static void print_zero(const fake_run *run) {
    buffer_add_text(run->out, "0\n");
}

static void print_nine(const fake_run *run) {
    buffer_add_text(run->out, "9\n");
}

static void take_a_while(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = 400;
}

static void take_much_memory(const fake_run *run) {
    answer_rightly(run);
    run->what->memory_kb = run->request->warm ? 200 << 10 : 300 << 10;
}

static void cost_a_little(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = run->request->warm ? 90 : 7;
    run->what->memory_kb = run->request->warm ? 9000 : 700;
}

static fake_setup warm_setup(void) {
    fake_setup setup = setup_for("balloons");
    setup.judging.memory_limit_kb = 256 << 10;
    setup.judging.warm = true;
    return setup;
}

// Returns how many runs were fresh.
static unsigned expect_as_cold(fake_setup setup, two_faced solution, verdict wanted) {
    unsigned fresh_runs = 0;
    solution.fresh_runs = &fresh_runs;
    fake_setup cold_setup = setup;
    cold_setup.judging.warm = false;
    judged cold = judge_fake(cold_setup, run_two_faced, &solution);
    fresh_runs = 0;
    judged warm = judge_with_jobs(setup, run_two_faced, &solution, 3);
    assert_int_equal(warm.result.cases, cold.result.cases);
    assert_int_equal(warm.result.cpu_ms, cold.result.cpu_ms);
    assert_int_equal(warm.result.memory_kb, cold.result.memory_kb);
    assert_text(warm.result.actual, buffer_text(&cold.result.actual));
    expect(&warm, wanted, buffer_text(&cold.result.input), cause_id(&cold));
    expect(&cold, wanted, NULL, cause_id(&cold));
    return fresh_runs;
}

TEST(few_runs_are_fresh_and_they_give_the_figures) {
    two_faced steady = {any_input, cost_a_little, cost_a_little, NULL};
    assert_in_range(expect_as_cold(warm_setup(), steady, VERDICT_AC), 15, 20);
    two_faced wrong = {most_small_ones, print_zero, print_zero, NULL};
    assert_in_range(expect_as_cold(warm_setup(), wrong, VERDICT_WA), 1, 6);
}

TEST(a_failure_of_warm_runs_alone_is_none) {
    const fake_solution faults[] = {print_zero, segfault, hang};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        two_faced solution = {middling, faults[i], NULL, NULL};
        assert_in_range(expect_as_cold(warm_setup(), solution, VERDICT_AC), 350, 360);
    }
}

TEST(a_failure_is_reported_as_a_fresh_process_shows_it) {
    const fake_solution faults[] = {print_nine, segfault, hang};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_as_cold(warm_setup(), (two_faced){middling, faults[i], print_zero, NULL},
                       VERDICT_WA);
}

TEST(the_sample_the_largest_and_a_spread_run_fresh) {
    bool (*const inputs[])(const instance *) = {the_sample, one_of_the_largest, most_small_ones};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        expect_as_cold(warm_setup(), (two_faced){inputs[i], NULL, segfault, NULL}, VERDICT_RE);
}

TEST(a_case_that_comes_near_a_limit_runs_fresh) {
    expect_as_cold(warm_setup(), (two_faced){middling, take_much_memory, take_much_memory, NULL},
                   VERDICT_MLE);
    two_faced slow = {middling, take_a_while, take_a_while, NULL};
    assert_in_range(expect_as_cold(warm_setup(), slow, VERDICT_AC), 25, 100);
}

TEST(tight_limits_leave_no_run_warm) {
    two_faced solution = {any_input, NULL, NULL, NULL};
    fake_setup quick = warm_setup(), lean = warm_setup();
    quick.judging.time_limit_ms = 100;
    lean.judging.memory_limit_kb = 4 << 10;
    assert_int_equal(expect_as_cold(quick, solution, VERDICT_AC), 350);
    assert_int_equal(expect_as_cold(lean, solution, VERDICT_AC), 350);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_runs_are_fresh_and_they_give_the_figures),
        cmocka_unit_test(a_failure_of_warm_runs_alone_is_none),
        cmocka_unit_test(a_failure_is_reported_as_a_fresh_process_shows_it),
        cmocka_unit_test(the_sample_the_largest_and_a_spread_run_fresh),
        cmocka_unit_test(a_case_that_comes_near_a_limit_runs_fresh),
        cmocka_unit_test(tight_limits_leave_no_run_warm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
