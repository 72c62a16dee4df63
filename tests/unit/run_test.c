// The verdict of one run, and the pattern in many.
#include <string.h>

#include "base/array.h"
#include "judge/evidence/pattern.h"
#include "testing.h"

static buffer text_of(const char *text) {
    return (buffer){(char *)text, .length = strlen(text)};
}

static const judge_setup limits = {.time_limit_ms = 1000, .memory_limit_kb = 4096};

// Of a run that has the right output, unless the outcome has another.
static judged_run judge_run(judged_run run, const judge_setup *setup, outcome outcome) {
    run.asked.expected = text_of(run.asked.instances == 2 ? "a\nb\n" : "a\n");
    run.asked.instances = count_lines(span_of(&run.asked.expected));
    outcome.output = outcome.output ? outcome.output : run.asked.expected.bytes;
    outcome.output_length = strlen(outcome.output);
    run_judge(&run, setup, &(format_fix){0}, &outcome);
    run.asked.expected = (buffer){0};
    judged_run kept = {.verdict = run.verdict, .passed = run.passed};
    run_free(setup, &run);
    return kept;
}

static const judged_run plain = {0}, sanitized = {.sanitized = true}, pair = {.asked.instances = 2};

TEST(a_limit_may_be_reached_but_not_passed) {
    assert_int_equal(
        judge_run(plain, &limits, (outcome){.cpu_ms = 1000, .memory_kb = 4096}).verdict,
        VERDICT_AC);
    assert_int_equal(judge_run(plain, &limits, (outcome){.cpu_ms = 1001}).verdict, VERDICT_TLE);
    assert_int_equal(judge_run(plain, &limits, (outcome){.memory_kb = 4097}).verdict, VERDICT_MLE);
}

TEST(a_sanitized_run_fails_by_its_finding_and_not_by_its_cost) {
    outcome costly = {.cpu_ms = 5000, .memory_kb = 90000};
    assert_int_equal(judge_run(sanitized, &limits, costly).verdict, VERDICT_AC);
    assert_int_equal(judge_run(sanitized, &limits, (outcome){.fault = "x"}).verdict, VERDICT_RE);
}

TEST(a_function_that_answers_wrongly_before_it_crashes_is_wrong) {
    judge_setup function = limits;
    function.batches = true;
    outcome crash = {RUN_CRASHED, .output = "x\n"};
    assert_int_equal(judge_run(pair, &function, crash).verdict, VERDICT_WA);
    assert_int_equal(judge_run(pair, &limits, crash).verdict, VERDICT_RE);
}

TEST(the_failing_instance_is_one_of_the_case) {
    assert_int_equal(judge_run(pair, &limits, (outcome){.output = "a\nx\n"}).passed, 1);
    judged_run lines = {.asked = {.expected = text_of("a\nb\nc\n"), .instances = 1}};
    run_judge(&lines, &limits, &(format_fix){0}, &(outcome){.output = "a b", .output_length = 3});
    assert_int_equal(lines.passed, 0);
    buffer_free(&lines.output);
}

TEST(a_difference_is_placed_within_its_own_line) {
    comparison found = compare_output(span_of_text("1 2\n3 45\n"), span_of_text("1 2 3 46"));
    assert_int_equal(found.line, 1);
    assert_int_equal(found.index, 1);
    assert_int_equal(found.column, 1);
}

TEST(only_an_output_that_is_right_so_far_is_cut_short) {
    const char *const outputs[] = {"", "1 ", "1 2", "1 23", "1 24", "1 2 ", "1 23 4"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        span actual = span_of_text(outputs[i]);
        comparison found = compare_output(span_of_text("1 23"), actual);
        assert_int_equal(is_cut_short(&found, actual), i < 4);
    }
}

// So many runs of one kind. The first kind is the failure's.
typedef struct {
    unsigned times;
    size_t size;
    bool odd; // the problem's one trait
    verdict verdict;
    bool batch; // of three, and stopped before it printed anything
} runs;

static instance_facts measure(const problem *problem, const problem_case *asked, size_t position) {
    (void)problem, (void)position;
    return (instance_facts){asked->size, ((const runs *)asked->content)->odd};
}

static void assert_pattern(const char *start, const runs *kinds) {
    problem problem = {&(problem_methods){.measure = measure}, .size_name = "N", .telling_size = 4,
                       .traits = (const char *const[]){"Odd."}, .trait_count = 1};
    judge_setup setup = {.problem = &problem};
    pattern pattern = {0};
    judged_run failure = {0};
    for (const runs *kind = kinds; kind->times > 0; kind++) {
        bool right = kind->verdict == VERDICT_AC;
        judged_run run = {{.instances = kind->batch ? 3 : 1, kind->size, .content = (void *)kind},
                          .ending = right ? RUN_EXITED : RUN_CRASHED,
                          .verdict = kind->verdict,
                          .passed = right};
        failure = kind == kinds ? run : failure;
        for (unsigned time = 0; time < kind->times; time++)
            pattern_add(&pattern, &setup, &run);
    }
    buffer told = {0};
    pattern_tell(&pattern, &setup, &failure, &told);
    told.length = *start ? smaller(told.length, strlen(start)) : told.length;
    assert_string_equal(buffer_text(&told), start);
    buffer_free(&told);
    pattern_free(&pattern);
}

#define PATTERN(start, ...) assert_pattern(start, (const runs[]){__VA_ARGS__, {0}})
#define FAIL(times, size, odd)                                                                     \
    { times, size, odd, VERDICT_RE, false }
#define PASS(times, size, odd)                                                                     \
    { times, size, odd, VERDICT_AC, false }
#define FAIL_IN_BATCH(times, odd)                                                                  \
    { times, 3, odd, VERDICT_RE, true }

TEST(a_trait_is_told_on_enough_cases_if_it_mostly_fails_and_nothing_else_does) {
    PATTERN("Odd.", FAIL(3, 3, true), PASS(20, 3, false));
    PATTERN("", FAIL(2, 3, true), PASS(20, 3, false));
    PATTERN("", FAIL(3, 3, true), PASS(19, 3, false));
    PATTERN("", FAIL(9, 3, true), PASS(20, 3, false), FAIL(1, 3, false));
    PATTERN("Odd.", FAIL(6, 3, true), PASS(3, 3, true), PASS(20, 3, false));
    PATTERN("", FAIL(6, 3, true), PASS(4, 3, true), PASS(20, 3, false));
    PATTERN("", FAIL(6, 3, true), PASS(20, 2, false));
}

TEST(a_size_is_told_only_where_it_says_something) {
    PATTERN("It fails only when N is 8 or more.", FAIL(3, 8, 0), FAIL(3, 9, 0), PASS(20, 7, 0));
    PATTERN("", FAIL(3, 7, 0), FAIL(3, 9, 0), PASS(20, 6, 0));
    PATTERN("", FAIL(3, 8, 0), FAIL(3, 9, 0), PASS(1, 10, 0), PASS(20, 7, 0));
    PATTERN("It fails only when N is 2.", FAIL(3, 2, 0), PASS(3, 2, 0), PASS(20, 5, 0));
    PATTERN("", FAIL(3, 2, 0), PASS(20, 1, 0));
}

TEST(batches_are_blamed_only_after_many_instances_have_passed_alone) {
    PATTERN("It fails only when one run takes several", FAIL_IN_BATCH(3, 0), PASS(20, 3, 0));
    PATTERN("", FAIL_IN_BATCH(3, 0), PASS(19, 3, 0));
}

TEST(a_crash_somewhere_in_a_batch_is_held_against_no_instance) {
    PATTERN("Odd.", FAIL(3, 3, true), PASS(20, 3, false), FAIL_IN_BATCH(1, false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_may_be_reached_but_not_passed),
        cmocka_unit_test(a_sanitized_run_fails_by_its_finding_and_not_by_its_cost),
        cmocka_unit_test(a_function_that_answers_wrongly_before_it_crashes_is_wrong),
        cmocka_unit_test(the_failing_instance_is_one_of_the_case),
        cmocka_unit_test(a_difference_is_placed_within_its_own_line),
        cmocka_unit_test(only_an_output_that_is_right_so_far_is_cut_short),
        cmocka_unit_test(a_trait_is_told_on_enough_cases_if_it_mostly_fails_and_nothing_else_does),
        cmocka_unit_test(a_size_is_told_only_where_it_says_something),
        cmocka_unit_test(batches_are_blamed_only_after_many_instances_have_passed_alone),
        cmocka_unit_test(a_crash_somewhere_in_a_batch_is_held_against_no_instance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
