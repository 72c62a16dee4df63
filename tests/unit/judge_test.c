// Verdicts, limits and shrinking.
#include <stdio.h>

#include "fake_solution.h"

TEST(a_bug_that_starts_at_a_size_is_shrunk_to_that_size) {
    const struct {
        fake_setup setup;
        size_t size, bare_length;
    } bugs[] = {{setup_for("balloons"), 128, 255}, {setup_for("balloons"), 501, 1001},
                {setup_for("flipshift"), 21, 21},  {setup_for("dominoes"), 1001, 1001},
                {function_setup(), 77, 77},        {function_setup(), 50001, 50001}};
    for (size_t i = 0; i < COUNT_OF(bugs); i++) {
        judged done = judge_fake(bugs[i].setup, wrong_from_a_size, &bugs[i].size);
        char sentence[64];
        snprintf(sentence, sizeof sentence, " is %zu or more.", bugs[i].size);
        assert_int_equal(done.result.bare.length, bugs[i].bare_length);
        assert_mentions(done.result.pattern, sentence);
        assert_false(done.result.smallest);
        expect(&done, VERDICT_WA, NULL, "none");
    }
}

TEST(smallest_is_claimed_only_when_every_smaller_case_was_tried) {
    for (size_t size = 4; size <= 10; size++) {
        judged whole = judge_fake(setup_for("dominoes"), wrong_from_a_size, &size);
        judged function = judge_fake(function_setup(), wrong_from_a_size, &size);
        assert_int_equal(whole.result.smallest, size <= 5);
        assert_int_equal(function.result.smallest, size <= 9);
        expect(&whole, VERDICT_WA, &"..........\n"[10 - size], "none");
        expect(&function, VERDICT_WA, &"..........\n"[10 - size], "none");
    }
}

static void hang_on_thirteen_black(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        int32_t black = 0;
        for (size_t at = 0; at < run->items[i].size; at++)
            black += run->items[i].values[at];
        if (black == 13) {
            hang(run); // and what it had printed is lost
            return;
        }
    }
    answer_rightly(run);
}

TEST(the_endless_instance_of_a_batch_is_found_within_two_limits) {
    judged done = judge_fake(setup_for("flipshift"), hang_on_thirteen_black, NULL);
    assert_in_range(done.waited_ms, 1000, 2100);
    assert_memory_equal(done.result.input.bytes, "1\n", 2);
    expect(&done, VERDICT_TLE, NULL, "none");
}

static void hang_from_three_on(const fake_run *run) {
    for (size_t i = 0; i < run->count && run->what->cpu_ms != UINT32_MAX; i++)
        if (run->items[i].size >= 3)
            hang(run);
        else
            answer_one(run, i);
}

TEST(an_endless_loop_costs_little_more_than_one_limit) {
    fake_setup setups[] = {setup_for("balloons"), function_setup()};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        setups[i].judging.time_limit_ms = 8000;
        judged done = judge_fake(setups[i], hang_from_three_on, NULL);
        assert_in_range(done.waited_ms, 8000, 9500);
        assert_true(done.result.smallest);
        expect(&done, VERDICT_TLE, NULL, "none");
    }
}

static void take_most_of_the_limit(const fake_run *run) {
    run->what->cpu_ms = 1900;
    if (run->request->cpu_ms >= run->what->cpu_ms)
        wrong_from_a_size(run);
}

TEST(a_slow_solution_is_not_taken_for_an_endless_one) {
    judged done = judge_fake(setup_for("balloons"), take_most_of_the_limit, &(size_t){SIZE_MAX});
    judged quick = judge_fake(setup_for("balloons"), answer_rightly, NULL);
    assert_int_equal(done.result.cases, quick.result.cases);
    assert_true(done.waited_ms < 1000); // it is suspected only once
    expect(&quick, VERDICT_AC, NULL, "none");
    expect(&done, VERDICT_AC, NULL, "none");
    done = judge_fake(setup_for("balloons"), take_most_of_the_limit, &(size_t){2});
    expect(&done, VERDICT_WA, NULL, "none");
}

static void keep_the_last_row(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        if (i > 0 && run->items[i].size < run->items[i - 1].size) {
            segfault(run);
            return;
        }
        answer_one(run, i);
    }
}

static void hang_on_the_second_call(const fake_run *run) {
    answer_one(run, 0);
    if (run->count > 1)
        hang(run);
}

TEST(state_kept_between_calls_needs_two_instances) {
    judged done = judge_fake(function_setup(), keep_the_last_row, NULL);
    assert_mentions(done.result.pattern, "several instances");
    assert_false(done.result.smallest);
    expect(&done, VERDICT_RE, "..\n.\n", "none");
    done = judge_fake(function_setup(), hang_on_the_second_call, NULL);
    expect(&done, VERDICT_TLE, ".\n.\n", "none");
}

typedef struct {
    uint32_t ms;
    uint64_t kb;
} call_cost;

static void pay_for_each_call(const fake_run *run) {
    const call_cost *cost = run->context;
    for (size_t i = 0; i < run->count; i++) {
        run->what->cpu_ms += cost->ms;
        run->what->memory_kb += cost->kb;
        if (run->what->memory_kb > run->request->memory_kb)
            run->what->ending = RUN_OUT_OF_MEMORY;
        if (run->what->cpu_ms > run->request->cpu_ms || run->what->ending != RUN_EXITED)
            return;
        answer_one(run, i);
    }
}

TEST(a_batch_never_fails_a_function_that_is_slow_to_call_or_leaks) {
    const call_cost costs[] = {{5, 0}, {300, 0}, {1500, 0}, {0, 1000}, {0, 100000}};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        judged done = judge_fake(function_setup(), pay_for_each_call, &costs[i]);
        assert_in_range(done.plain_starts, 1, 400);
        expect(&done, VERDICT_AC, "", "none");
    }
    judged done = judge_fake(function_setup(), pay_for_each_call, &(call_cost){0, 300000});
    expect(&done, VERDICT_MLE, ".\n", "none");
}

static void slow_in_company(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = run->items[0].size < 999 ? 1 : run->request->alone ? 1900 : 2100;
}

static void stall_once(const fake_run *run) {
    answer_rightly(run);
    run->what->wall_ms = run->start == 7 ? UINT32_MAX : 1;
}

static void start_heavily(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = 2500;
    run->what->memory_kb = 40000;
}

TEST(noise_and_start_up_cost_fail_no_right_program) {
    fake_setup setup = setup_for("balloons");
    judged done = judge_with_jobs(setup, slow_in_company, NULL, 4);
    assert_int_equal(done.result.cpu_ms, 1900);
    expect(&done, VERDICT_AC, "", "none");
    done = judge_fake(setup, stall_once, NULL);
    expect(&done, VERDICT_AC, "", "none");
    setup.judging.startup_ms = 600;
    setup.judging.startup_kb = 37000;
    done = judge_fake(setup, start_heavily, NULL);
    assert_int_equal(done.result.memory_kb, 3000);
    expect(&done, VERDICT_AC, "", "none");
    setup.judging.startup_kb = 35000;
    done = judge_fake(setup, start_heavily, NULL);
    expect(&done, VERDICT_MLE, "1\n1\n", "none");
}

static void take_exponential_time(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        run->what->cpu_ms += (UINT32_C(1) << run->items[i].size) >> 22;
    if (run->what->cpu_ms <= run->request->cpu_ms)
        answer_rightly(run);
}

TEST(a_probe_never_passes_off_a_slow_input_as_the_counterexample) {
    judged done = judge_fake(setup_for("flipshift"), take_exponential_time, NULL);
    instance_list list = {0};
    uint32_t ms = 0;
    assert_true(
        format_read_text(puzzle_find("flipshift")->format, buffer_text(&done.result.input), &list));
    for (size_t i = 0; i < list.count; i++)
        ms += (UINT32_C(1) << list.items[i].size) >> 22;
    assert_true(ms >= 1000);
    assert_true(done.waited_ms <= 3100);
    instance_list_free(&list);
    expect(&done, VERDICT_TLE, NULL, "none");
}

static void overflow_quietly(const fake_run *run) {
    if (run->request->sanitized && run->items[run->count - 1].size >= 1000) {
        run->what->ending = RUN_CRASHED;
        run->what->fault = "overflow at mine.c:7";
    } else {
        wrong_from_a_size(run);
    }
}

static void crawl_when_sanitized(const fake_run *run) {
    answer_rightly(run);
    run->what->memory_kb = run->request->sanitized ? 1 << 30 : 1;
    if (run->request->sanitized && run->start % 2)
        hang(run);
}

TEST(a_sanitizer_warns_locates_or_decides_but_never_measures) {
    fake_setup setup = setup_for("balloons");
    setup.judging.sanitizer = SANITIZER_ADVISES;
    judged done = judge_fake(setup, overflow_quietly, &(size_t){SIZE_MAX});
    assert_text(done.result.warning, "overflow at mine.c:7");
    assert_memory_equal(done.result.warning_input.bytes, "1000\n", 5);
    expect(&done, VERDICT_AC, "", "none");
    done = judge_fake(setup, overflow_quietly, &(size_t){1000});
    assert_text(done.result.fault, "overflow at mine.c:7");
    expect(&done, VERDICT_WA, NULL, "none");

    setup = function_setup();
    setup.judging.sanitizer = SANITIZER_DECIDES;
    done = judge_fake(setup, overflow_quietly, &(size_t){SIZE_MAX});
    assert_int_equal(done.result.bare.length, 1000);
    expect(&done, VERDICT_RE, NULL, "none");
    done = judge_fake(setup, crawl_when_sanitized, NULL);
    assert_int_equal(done.result.memory_kb, 1);
    expect(&done, VERDICT_AC, "", "none");
}

static void crash_at_exit_when_sanitized(const fake_run *run) {
    answer_rightly(run);
    if (run->request->sanitized)
        segfault(run);
}

TEST(a_crash_after_a_whole_batch_is_not_blamed_on_its_last_row) {
    fake_setup setup = function_setup();
    setup.judging.sanitizer = SANITIZER_DECIDES;
    judged done = judge_fake(setup, crash_at_exit_when_sanitized, NULL);
    assert_true(done.result.smallest);
    expect(&done, VERDICT_RE, ".\n", "none");
}

TEST(one_given_input_is_run_and_not_shrunk) {
    fake_setup setup = setup_for("balloons");
    instance_list only = {0};
    assert_true(format_read_text(setup.puzzle->format, "5\n3 2 1 -3 -1\n", &only));
    setup.choice.only = &only;
    judged done = judge_fake(setup, answer_rightly, NULL);
    assert_int_equal(done.plain_starts, 1);
    assert_text(done.result.actual, "1 4 5 3 2\n");
    expect(&done, VERDICT_AC, "5\n3 2 1 -3 -1\n", "none");
    done = judge_fake(setup, wrong_from_a_size, &(size_t){0});
    assert_text(done.result.departure, "Balloon 1 always pops first. You printed 0.");
    expect(&done, VERDICT_WA, "5\n3 2 1 -3 -1\n", "none");
    instance_list_free(&only);
}

static void leave_the_padding_in(const fake_run *run) {
    buffer_add_char(run->out, 'L');
    answer_rightly(run);
}

TEST(a_row_of_another_length_is_told_as_such) {
    judged done = judge_fake(function_setup(), leave_the_padding_in, NULL);
    assert_text(done.result.departure, "The row has length 1, but yours has length 2.");
    expect(&done, VERDICT_WA, ".\n", "none");
}

TEST(extra_cases_widen_the_suite) {
    fake_setup setup = setup_for("flipshift");
    judged fixed = judge_fake(setup, answer_rightly, NULL);
    setup.choice.extra_cases = 250;
    judged wider = judge_fake(setup, answer_rightly, NULL);
    assert_int_equal(wider.result.cases, fixed.result.cases + 250);
    assert_int_equal(wider.plain_starts, fixed.plain_starts + 3);
    expect(&fixed, VERDICT_AC, "", "none");
    expect(&wider, VERDICT_AC, "", "none");
}

TEST(an_unfinished_search_gives_no_result) {
    fake_setup setup = setup_for("balloons");
    judge_result result;
    setup.judging.problem = puzzle_problem_new(setup.puzzle, setup.choice);
    judge *judge = judge_new(&setup.judging);
    assert_non_null(judge_next(judge));
    assert_false(judge_finish(judge, &result));
    problem_free(setup.judging.problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bug_that_starts_at_a_size_is_shrunk_to_that_size),
        cmocka_unit_test(smallest_is_claimed_only_when_every_smaller_case_was_tried),
        cmocka_unit_test(the_endless_instance_of_a_batch_is_found_within_two_limits),
        cmocka_unit_test(an_endless_loop_costs_little_more_than_one_limit),
        cmocka_unit_test(a_slow_solution_is_not_taken_for_an_endless_one),
        cmocka_unit_test(state_kept_between_calls_needs_two_instances),
        cmocka_unit_test(a_batch_never_fails_a_function_that_is_slow_to_call_or_leaks),
        cmocka_unit_test(noise_and_start_up_cost_fail_no_right_program),
        cmocka_unit_test(a_probe_never_passes_off_a_slow_input_as_the_counterexample),
        cmocka_unit_test(a_sanitizer_warns_locates_or_decides_but_never_measures),
        cmocka_unit_test(a_crash_after_a_whole_batch_is_not_blamed_on_its_last_row),
        cmocka_unit_test(one_given_input_is_run_and_not_shrunk),
        cmocka_unit_test(a_row_of_another_length_is_told_as_such),
        cmocka_unit_test(extra_cases_widen_the_suite),
        cmocka_unit_test(an_unfinished_search_gives_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
