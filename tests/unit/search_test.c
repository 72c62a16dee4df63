// Doubt, the rules of comparison, the second input and the budget, on a pretended problem.
#include "fake_problem.h"

#define assert_text(buffer, wanted) assert_string_equal(buffer_text(&(buffer)), wanted)

#define PROGRAM(name, ...)                                                                         \
    static void name(long n, const judge_request *request, buffer *out, outcome *what) {           \
        (void)request, (void)what, (void)n, (void)out;                                             \
        __VA_ARGS__;                                                                               \
    }

// Checks what every test wants to know, and frees the result.
static void expect(judge_result *result, verdict wanted, const char *input, const char *cause) {
    assert_string_equal(verdict_code(result->verdict), verdict_code(wanted));
    assert_text(result->input, input);
    assert_string_equal(result->causes[0] ? result->causes[0]->id : "", cause);
    judge_result_free(result);
}

static void answer_unless(bool wrong, long n, buffer *out) {
    buffer_printf(out, "%ld\n", wrong ? n / 3 : 2 * n);
}

PROGRAM(fails_from_5000, answer_unless(n >= 5000, n, out))
PROGRAM(fails_from_150_to_190, answer_unless(n >= 150 && n <= 190, n, out))
PROGRAM(is_slow_from_5000, answer_unless(false, n, out), what->cpu_ms = n < 5000 ? 1 : 1500)

TEST(a_failure_is_unsure_unless_it_shrinks_to_within_sure_bounds) {
    judge_result result = judge_in_order(&(fake_problem){.doubtful_from = 5000}, fails_from_5000);
    assert_int_equal(result.doubted, VERDICT_WA);
    assert_text(result.doubt, "It is large.");
    assert_text(result.actual, "1666\n");
    expect(&result, VERDICT_UNSURE, "5000\n", "");
    result = judge_in_order(&(fake_problem){.doubtful_from = 5001}, fails_from_5000);
    assert_text(result.doubt, "");
    expect(&result, VERDICT_WA, "5000\n", "");
    result = judge_in_order(&(fake_problem){.doubtful_from = 100}, doubles);
    expect(&result, VERDICT_AC, "", "");
}

// An early test is doubtful, and fails. So does a later one, which is sure.
PROGRAM(fails_on_two, answer_unless(n == 130 || n == 117, n, out))

TEST(a_sure_failure_wins_over_an_earlier_doubtful_one) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        judge_result result =
            judge_in_any_order(&(fake_problem){.doubtful_from = 120}, fails_on_two, 1 + seed, seed);
        expect(&result, VERDICT_WA, "117\n", "");
    }
}

PROGRAM(fails_on_130_and_the_largest, answer_unless(n == 130 || n == LARGEST, n, out))

TEST(doubt_about_time_covers_only_a_time_out) {
    judge_result result = judge_in_order(&(fake_problem){.slow_from = 5000}, is_slow_from_5000);
    assert_int_equal(result.doubted, VERDICT_TLE);
    expect(&result, VERDICT_UNSURE, "999991\n", "");
    result = judge_in_order(&(fake_problem){.slow_from = 5000}, fails_from_5000);
    expect(&result, VERDICT_WA, "5000\n", "");
}

TEST(a_doubtful_failure_hides_no_sure_one_on_a_case_of_doubtful_time) {
    fake_problem problem = {.doubtful_from = 120, .doubtful_to = 200, .slow_from = 5000};
    judge_result result = judge_in_order(&problem, fails_on_130_and_the_largest);
    expect(&result, VERDICT_WA, "1000000\n", "");
}

PROGRAM(is_slow_in_company, answer_unless(false, n, out),
        what->cpu_ms = n < 5000 || request->alone ? 1 : 1500)
PROGRAM(is_slow_in_company_and_fails_last, answer_unless(n == LARGEST, n, out),
        what->cpu_ms = n < 5000 || request->alone ? 100 : 1500)

TEST(a_doubtful_time_out_that_was_noise_hides_no_later_case) {
    judge_result quick = judge_in_order(&(fake_problem){0}, doubles);
    judge_result result =
        judge_in_order(&(fake_problem){.doubtful_from = 5000}, is_slow_in_company);
    assert_int_equal(result.cases, quick.cases);
    expect(&quick, VERDICT_AC, "", "");
    expect(&result, VERDICT_AC, "", "");
    result =
        judge_in_order(&(fake_problem){.doubtful_from = 5000}, is_slow_in_company_and_fails_last);
    expect(&result, VERDICT_UNSURE, "1000000\n", "");
}

PROGRAM(crashes_from_100, buffer_add_text(out, "0\n"),
        what->ending = n < 100 ? RUN_EXITED : RUN_CRASHED)

TEST(without_answers_only_a_crash_or_a_limit_fails) {
    judge_result result = judge_in_order(&(fake_problem){.unanswered = true}, fails_from_5000);
    expect(&result, VERDICT_AC, "", "");
    result = judge_in_order(&(fake_problem){.unanswered = true}, crashes_from_100);
    assert_true(result.unanswered);
    assert_text(result.departure, "");
    expect(&result, VERDICT_RE, "100\n", "");
}

PROGRAM(adds_a_sign, buffer_printf(out, "+%ld\n", 2 * n))

TEST(a_checker_may_refuse_the_expected_output_itself) {
    judge_result result = judge_in_order(&(fake_problem){.always_graded = true}, doubles);
    expect(&result, VERDICT_WA, "1\n", "");
    result = judge_in_order(&(fake_problem){.always_graded = true}, adds_a_sign);
    expect(&result, VERDICT_AC, "", "");
}

PROGRAM(indents, buffer_printf(out, "\n  %ld\n", 2 * n))
PROGRAM(omits_the_line_end, buffer_printf(out, "%ld", 2 * n))
PROGRAM(indents_small_and_fails_large, buffer_add_text(out, n < 5 ? " " : ""),
        answer_unless(n >= 5000, n, out))
PROGRAM(indents_and_fails_large, buffer_add_text(out, " "), answer_unless(n >= 5000, n, out))

TEST(white_space_that_counts_is_told_exactly) {
    const fake_problem counts = {.rules.spacing = SPACING_COUNTS};
    fake_problem problem = counts;
    judge_result result = judge_in_order(&problem, indents);
    assert_text(result.departure, "Output line 2, before \"2\": expected no white space, got 1 "
                                  "line end + 2 spaces.");
    assert_true(result.only_format_errors);
    expect(&result, VERDICT_WA, "1\n", "white-space");
    result = judge_in_order(&(fake_problem){.rules.spacing = SPACING_EXACT}, omits_the_line_end);
    assert_text(result.departure,
                "At the end of the output: expected 1 line end, got no white space.");
    expect(&result, VERDICT_WA, "1\n", "white-space");

    result = judge_in_order((problem = counts, &problem), omits_the_line_end);
    expect(&result, VERDICT_AC, "", "");
    result = judge_in_order((problem = counts, &problem), indents_and_fails_large);
    expect(&result, VERDICT_WA, "5000\n", "white-space");
    result = judge_in_order((problem = counts, &problem), indents_small_and_fails_large);
    expect(&result, VERDICT_WA, "5000\n", "");
}

PROGRAM(fails_on_1_and_from_100, answer_unless(n == 1 || n >= 100, n, out))
PROGRAM(fails_on_5_and_below, answer_unless(n <= 5, n, out))

TEST(an_ordinary_input_is_shown_beside_a_degenerate_one) {
    judge_result result =
        judge_in_order(&(fake_problem){.degenerate_to = 1}, fails_on_1_and_from_100);
    assert_text(result.ordinary.input, "100\n");
    assert_text(result.ordinary.expected, "200\n");
    assert_text(result.ordinary.actual, "33\n");
    expect(&result, VERDICT_WA, "1\n", "");
    result = judge_in_order(&(fake_problem){.degenerate_to = 5}, fails_on_5_and_below);
    assert_text(result.ordinary.input, "");
    expect(&result, VERDICT_WA, "1\n", "");
    result = judge_in_order(&(fake_problem){.degenerate_to = 1}, fails_from_150_to_190);
    assert_text(result.ordinary.input, "");
    expect(&result, VERDICT_WA, "150\n", "");
}

static uint32_t slow_ms;
PROGRAM(is_slow_and_wrong, answer_unless(true, n, out), what->cpu_ms = slow_ms)

TEST(all_that_follows_a_failure_keeps_to_the_budget) {
    const uint32_t costs[] = {300, 1000, 3000, 7000};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        fake_problem problem = {.setup.time_limit_ms = 8000};
        slow_ms = costs[i];
        judge_result result = judge_in_order(&problem, is_slow_and_wrong);
        assert_in_range(problem.found_after_ms, 1, slow_ms + 600);
        assert_true(problem.spent_ms - problem.found_after_ms <=
                    larger(15000, 5 * slow_ms) * 11 / 15);
        expect(&result, VERDICT_WA, "1\n", "");
    }
}

TEST(the_budget_counts_the_helpers_too) {
    fake_problem problem = {.helper_ms = 500};
    judge_result result = judge_in_order(&problem, fails_from_5000);
    assert_int_equal(result.verdict, VERDICT_WA);
    assert_in_range(problem.spent_ms - problem.found_after_ms, 9000, 15000);
    judge_result_free(&result);
}

PROGRAM(fails_only_warm, answer_unless(request->warm, n, out))

TEST(a_failure_is_not_told_before_it_is_certain) {
    fake_problem problems[] = {{.setup.warm = true}, {.doubtful_from = 5000}, {.helper_ms = 1}};
    fake_program *programs[] = {fails_only_warm, fails_from_5000, is_slow_in_company};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        judge_result result = judge_in_order(&problems[i], programs[i]);
        assert_int_equal(problems[i].found_after_ms, 0);
        judge_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_is_unsure_unless_it_shrinks_to_within_sure_bounds),
        cmocka_unit_test(a_sure_failure_wins_over_an_earlier_doubtful_one),
        cmocka_unit_test(doubt_about_time_covers_only_a_time_out),
        cmocka_unit_test(a_doubtful_failure_hides_no_sure_one_on_a_case_of_doubtful_time),
        cmocka_unit_test(a_doubtful_time_out_that_was_noise_hides_no_later_case),
        cmocka_unit_test(without_answers_only_a_crash_or_a_limit_fails),
        cmocka_unit_test(a_checker_may_refuse_the_expected_output_itself),
        cmocka_unit_test(white_space_that_counts_is_told_exactly),
        cmocka_unit_test(an_ordinary_input_is_shown_beside_a_degenerate_one),
        cmocka_unit_test(all_that_follows_a_failure_keeps_to_the_budget),
        cmocka_unit_test(the_budget_counts_the_helpers_too),
        cmocka_unit_test(a_failure_is_not_told_before_it_is_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
