// The runs of a problem's helpers and of the solution may end in any order.
#include "fake_problem.h"
#include "report/json.h"

static void adds_a_sign(long n, const judge_request *request, buffer *out, outcome *what) {
    buffer_add_char(out, '+');
    doubles(n, request, out, what);
}

static void is_wrong_from_100(long n, const judge_request *request, buffer *out, outcome *what) {
    doubles(n < 100 ? n : n / 3, request, out, what);
}

static void crashes_from_5000(long n, const judge_request *request, buffer *out, outcome *what) {
    if (n < 5000)
        doubles(n, request, out, what);
    else
        what->ending = RUN_CRASHED;
}

static void hangs_from_50(long n, const judge_request *request, buffer *out, outcome *what) {
    doubles(n, request, out, what);
    what->cpu_ms = n < 50 ? 1 : UINT32_MAX;
}

static void prompts_and_is_wrong(long n, const judge_request *request, buffer *out, outcome *what) {
    buffer_add_text(out, "Enter n: ");
    doubles(n < 5000 ? n : 1, request, out, what);
}

static void write_json(const judge_result *result, buffer *out) {
    report_write_json(result, LOCALE_EN, &(json_writer){.out = out});
}

TEST(the_result_is_the_same_in_any_order) {
    const struct {
        fake_program *solution;
        verdict verdict;
        const char *input, *note;
    } examples[] = {{doubles, VERDICT_AC, "", ""},
                    {adds_a_sign, VERDICT_AC, "", ""},
                    {is_wrong_from_100, VERDICT_WA, "100\n", "200\n"},
                    {crashes_from_5000, VERDICT_RE, "5000\n", "10000\n"},
                    {hangs_from_50, VERDICT_TLE, NULL, NULL},
                    {prompts_and_is_wrong, VERDICT_WA, "5000\n", "10000\n"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        judge_result first = judge_in_order(&(fake_problem){0}, examples[i].solution);
        buffer wanted = {0}, got = {0};
        assert_int_equal(first.verdict, examples[i].verdict);
        if (examples[i].input) {
            assert_string_equal(buffer_text(&first.input), examples[i].input);
            assert_string_equal(buffer_text(&first.problem_note), examples[i].note);
        }
        write_json(&first, &wanted);
        for (uint64_t seed = 0; seed < 30; seed++, got.length = 0) {
            judge_result other =
                judge_in_any_order(&(fake_problem){0}, examples[i].solution, 2 + seed % 15, seed);
            write_json(&other, &got);
            assert_string_equal(buffer_text(&got), buffer_text(&wanted));
            judge_result_free(&other);
        }
        judge_result_free(&first);
        buffer_free(&wanted);
        buffer_free(&got);
    }
}

TEST(a_fault_of_the_problem_counts_only_before_the_first_failure) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        fake_problem broken = {.breaks_reference = LARGEST - 2}, late = broken;
        judge_in_any_order(&broken, doubles, 1 + seed % 16, seed);
        assert_string_equal(buffer_text(&broken.fault), "the reference fails on 999998\n");
        judge_result result = judge_in_any_order(&late, crashes_from_5000, 1 + seed % 16, seed);
        assert_int_equal(result.verdict, VERDICT_RE);
        judge_result_free(&result);
        buffer_free(&broken.fault);
    }
}

TEST(an_acceptance_goes_through_every_round) {
    fake_problem problem = {0};
    judge_result result = judge_in_order(&problem, doubles);
    uint64_t legal = 1 + LARGE - 2; // 999992 and 999999 are multiples of 7
    for (size_t i = 0; i < GENERATED; i++)
        legal += problem.generated[i] % 7 != 0;
    assert_int_equal(result.cases, legal);
    assert_int_equal(result.tested, TESTED_LIMITS);
    judge_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_is_the_same_in_any_order),
        cmocka_unit_test(a_fault_of_the_problem_counts_only_before_the_first_failure),
        cmocka_unit_test(an_acceptance_goes_through_every_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
