// Format errors and the causes of any problem, on problems that have no models.
#include <stdlib.h>

#include "fake_solution.h"

// The input is a number n, from 1 up. Both the right answer and the solution are templates:
//   #  n        +  n + 1     %  n mod 2     Y  YES or NO, by that     ^  n times 2^30
//   /  n / 7    &  n, but n + 1 if 9 divides it                       *  the lines 1 to n
// and the rest is printed as it is. Where a solution has a |, what follows is for the n that 5
// divides.
static void fill(const char *template, int n, buffer *out) {
    const char *other = strchr(template, '|');
    for (template = other && n % 5 == 0 ? other + 1 : template; *template && *template != '|';
         template ++) {
        switch (*template) {
        case '#':
            buffer_add_integer(out, n);
            break;
        case '+':
            buffer_add_integer(out, n + 1);
            break;
        case '%':
            buffer_add_integer(out, n % 2);
            break;
        case '&':
            buffer_add_integer(out, n + (n % 9 == 0));
            break;
        case '^':
            buffer_add_integer(out, (int64_t)n << 30);
            break;
        case '~':
            buffer_add_integer(out, (int32_t)((uint32_t)n << 30));
            break;
        case 'Y':
            buffer_add_text(out, n % 2 ? "YES" : "NO");
            break;
        case '/':
            buffer_printf(out, "%.3f", n / 7.0);
            break;
        case '\\':
            buffer_printf(out, "%g", n / 7.0);
            break;
        case '*':
            for (int line = 1; line <= n; line++)
                buffer_printf(out, "%d\n", line);
            break;
        default:
            buffer_add_char(out, *template);
        }
    }
}

typedef struct {
    problem problem;
    const char *answer;
    uint64_t count;
} counting;

static uint64_t plan(problem *problem, const suite_request *request) {
    uint64_t most = request->kind == SUITE_VERDICT ? 100 : request->kind == SUITE_EVIDENCE ? 60 : 0;
    return smaller(((counting *)problem)->count, most);
}

static work_state make(problem *problem, suite_kind kind, uint64_t number, problem_case *made,
                       work *work) {
    (void)kind, (void)work;
    *made = (problem_case){.instances = 1, .small = true, .content = problem};
    buffer_printf(&made->input, "%d\n", (int)number + 1);
    fill(((counting *)problem)->answer, (int)number + 1, &made->expected);
    return WORK_DONE;
}

static void copy(const problem *problem, const problem_case *from, size_t first, size_t count,
                 problem_case *to) {
    (void)problem, (void)first, (void)count;
    *to = (problem_case){.instances = 1, .small = true, .content = from->content};
    buffer_append(&to->input, &from->input);
    buffer_append(&to->expected, &from->expected);
}

static void keep(void *content) {
    (void)content;
}

static judge_result judge_template(const char *answer, const char *solution, uint64_t count) {
    static const problem_methods methods = {plan, make, copy, .free_content = keep};
    counting problem = {{&methods, .most_instances = 1}, answer, count};
    judge *judge = judge_new(&(judge_setup){&problem.problem, .time_limit_ms = 1000});
    for (const judge_request *next; (next = judge_next(judge));) {
        buffer out = {0};
        int n = 0;
        for (size_t i = 0; i < next->input_length && next->input[i] != '\n'; i++)
            n = 10 * n + next->input[i] - '0';
        fill(solution, n, &out);
        judge_record(judge, next->id, &(outcome){.output = out.bytes, .output_length = out.length});
        buffer_free(&out);
    }
    judge_result result;
    assert_true(judge_finish(judge, &result));
    return result;
}

typedef struct {
    const char *answer, *solution;
    const char
        *causes; // their ids, and then "..." if something else is wrong beneath the format errors
} example;

static void check_examples(const example *examples, size_t count, uint64_t cases) {
    size_t wrong = 0;
    for (const example *each = examples; each < examples + count; each++) {
        judge_result result = judge_template(each->answer, each->solution, cases);
        buffer causes = {0};
        for (const cause *const *cause = result.causes; *cause; cause++)
            buffer_printf(&causes, "%s%s", cause > result.causes ? " " : "", (*cause)->id);
        if (result.format_error_count > 0 && !result.only_format_errors &&
            !result.causes[result.format_error_count])
            buffer_add_text(&causes, " ...");
        if (result.verdict != VERDICT_WA || strcmp(buffer_text(&causes), each->causes) != 0) {
            print_error("%s for %s: '%s'\n", each->solution, each->answer, buffer_text(&causes));
            wrong++;
        }
        buffer_free(&causes);
        judge_result_free(&result);
    }
    assert_int_equal(wrong, 0);
}

#define CHECK(cases, ...)                                                                          \
    check_examples((const example[]){__VA_ARGS__}, COUNT_OF(((const example[]){__VA_ARGS__})),     \
                   cases)

TEST(each_format_error_is_named) {
    CHECK(100, {"#\n", "Enter n: #\n", "extra-output"}, {"#\n", "n=#\n#\n", "extra-output"},
          {"#\n", "# + %\n#\n", "extra-output"}, {"#\n", "#\n0.01 sec\n", "extra-output"},
          {"%\n", "[#]\n%\n", "extra-output"}, {"Y\n", "#\nY\n", "extra-output"},
          {"a b #\n", "Word? a b #\n", "extra-output"}, {"# +\n", "#+\n", "no-separators"},
          {"#+\n", "# +\n", "extra-separators"}, {"# +\n", "(#, +)\n", "printed-list"},
          {"<#, +>\n", "[#, +]\n", "wrong-separators"},
          {"<#, +>\n", "<, #, +>\n", "wrong-separators"}, {"<#, +>\n", "<#,+>\n", "no-separators"},
          {"Case #\n", "case #\n", "letter-case"}, {"/\n", "\\\n", "float-format"},
          {"#\n", "#.0\n", "float-format"}, {"#000000\n", "#e6\n", "float-format"});
}

TEST(each_general_cause_is_named) {
    CHECK(100, {"#\n", "+\n", "answer-off-by-one"}, {"+\n", "#\n", "answer-off-by-one"},
          {"#\n", "#\n|+\n", "answer-off-by-one"}, {"^\n", "~\n", "int-overflow"},
          {"#\n*", "*", "missing-line"}, {"*", "0\n*", "extra-line"}, {"#\n", "*", "extra-line"},
          {"Y\n", "Y\nNO\n", "extra-line"}, {"#\n+\n", "+\n#\n", "line-order"},
          {"#\n", "", "prints-nothing"}, {"#\n", "None\n", "returns-nothing"});
}

TEST(a_format_error_is_seen_through) {
    CHECK(100, {"#\n", "Enter n: +\n", "extra-output answer-off-by-one"},
          {"^\n", "n=#\n~\n", "extra-output int-overflow"},
          {"# +\n", "Enter n: [#, +]\n", "extra-output printed-list"},
          {"# +\n", "[+, #]\n", "printed-list ..."}, {"#\n", "# + %\n&\n", "extra-output ..."},
          {"Y\n", "debug\nYES\n", "extra-output ..."}, {"# #\n", "#&\n", "no-separators ..."});
}

TEST(what_could_be_chance_gets_no_cause) {
    CHECK(100, {"%\n", "1\n", "constant-answer"}, {"%\n", "%\n|+\n", ""},
          {"#\n", "&\n", ""}, // few answers, or failures
          {"#\n", "+\n|%\n", ""}, {"Y\n", "Y\n|", ""}, {"#\n", "#\n|-1\n", ""},
          {"#\n", "#\n|impossible\n", ""}, {"#\n", "#\n|nan\n", ""},
          {"Y\n", "error\n", "constant-answer"}, {"#.5\n", "#\n", ""}, {"#\n", "#.5\n", ""},
          {"/\n", "+.000\n", ""}, {"%\n%\n1\n", "1\n%\n%\n", ""},
          {"^0000000000000000000000000000000000\n", "0\n", "constant-answer"},
          {"# +\n", "# + undefined\n", ""}, {"#\n", "1\n*+\n", ""});
}

TEST(low_bits_prove_an_overflow_only_of_a_right_answer_beyond_32_bits) {
    CHECK(100, {"-1\n", "4294967295\n", "constant-answer"},
          {"#\n|1125899906842623\n", "#\n|-1\n", ""},
          {"#\n|5000050000\n", "#\n|705082704\n", "int-overflow"});
}

TEST(numbers_that_are_nearly_right_are_told_with_their_error) {
    CHECK(100, {"#.5000000\n", "#.5000003\n", "float-precision"},
          {"#.333333333\n", "#.33333333333\n", "float-format"}, {"#.50\n", "#.53\n", ""},
          {"#0000000\n", "#0000003\n", ""}, {"#.5000000\n", "#.5000003\n|0.1\n", ""});
    judge_result result = judge_template("0.5000000\n", "0.5000003\n", 100);
    assert_text(result.cause_detail, "The largest error seen, absolute or relative, is 3.0e-07. If "
                                     "the problem allows a small error, add --tolerance 1e-6.");
    judge_result_free(&result);
}

TEST(a_few_samples_prove_only_what_is_plain) {
    CHECK(2, {"#\n", "+\n", ""}, {"#\n+\n", "+\n#\n", ""}, {"#\n", "%\n#\n", "extra-line"},
          {"#\n", "Enter n: #\n", "extra-output"}, {"# +\n", "[#, +]\n", "printed-list"});
}

TEST(the_failure_beneath_a_format_error_is_the_one_reported) {
    judge_result result = judge_template("#\n", "n=#\n&\n", 100);
    assert_text(result.input, "9\n");
    assert_text(result.actual, "n=9\n10\n");
    assert_text(result.answer, "   \n10\n");
    assert_text(result.extra_text, "n=9");
    assert_false(result.smallest);
    judge_result_free(&result);
    result = judge_template("#\n", "n=#\n#\n", 100);
    assert_text(result.input, "1\n");
    assert_int_equal(result.cause_cases, 100);
    judge_result_free(&result);
}

TEST(an_answer_that_never_changes_is_told) {
    judge_result result = judge_template("Y\n", "NO\n", 100);
    assert_text(result.pattern, "It always answers NO, whatever the input.");
    judge_result_free(&result);
    result = judge_template("Y\n", "NO\n|Y\n", 100);
    assert_text(result.pattern, "");
    judge_result_free(&result);
}

static void prompt_and_make_a_mistake(const fake_run *run) {
    const mistake *known = run->puzzle->judging->mistakes;
    while (strcmp(known->cause.id, run->context) != 0)
        known++;
    buffer_add_text(run->out, "How many? ");
    fate end = mistake_predict(known, 0, run->items, run->count, run->out);
    if (end == FATE_NEVER_ENDS)
        hang(run);
    else if (end != FATE_ENDS)
        segfault(run);
}

TEST(a_known_mistake_is_found_beneath_a_prompt) {
    const char *const mistakes[][2] = {
        {"balloons", "too-far-left"},  {"balloons", "numbers-from-zero"},
        {"balloons", "wrap-around"},   {"balloons", "hangs-on-negative"},
        {"flipshift", "keeps-counts"}, {"dominoes", "middle-falls"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        judged done = judge_with_jobs(setup_for(mistakes[i][0]), prompt_and_make_a_mistake,
                                      mistakes[i][1], 1 + i);
        assert_string_equal(cause_id(&done), "extra-output");
        assert_string_equal(done.result.causes[1] ? done.result.causes[1]->id : "none",
                            mistakes[i][1]);
        assert_null(strstr(buffer_text(&done.result.departure), "How"));
        judge_result_free(&done.result);
    }
}

static void prompt_and_stall_once(const fake_run *run) {
    buffer_add_text(run->out, "How many? ");
    answer_rightly(run);
    if (run->start == *(const unsigned *)run->context)
        hang(run);
}

TEST(a_format_error_still_fails_when_a_later_time_out_is_forgiven) {
    for (unsigned start = 60; start < 200; start += 45) {
        judged done = judge_fake(setup_for("balloons"), prompt_and_stall_once, &start);
        expect(&done, VERDICT_WA, "1\n1\n", "extra-output");
    }
}

static void print_rubbish_beyond_an_array(const fake_run *run) {
    answer_rightly(run);
    buffer_add_text(run->out, "rubbish\n");
    if (run->request->sanitized) {
        segfault(run);
        run->what->errors = "ERROR: AddressSanitizer: stack-buffer-overflow";
    }
}

TEST(a_memory_error_gets_no_guess_from_the_output) {
    fake_setup setup = setup_for("balloons");
    setup.judging.sanitizer = SANITIZER_ADVISES;
    judged done = judge_fake(setup, print_rubbish_beyond_an_array, NULL);
    expect(&done, VERDICT_WA, "1\n1\n", "none");
}

// With a context, it also spoils the last disc of an input that has no line end.
static void answer_the_empty_last_line(const fake_run *run) {
    bool trimmed = run->request->input[run->request->input_length - 1] != '\n';
    const instance *last = &run->items[run->count - 1];
    last->values[last->size - 1] ^= trimmed && run->context;
    answer_rightly(run);
    buffer_add_text(run->out, trimmed ? "" : "YES\n");
}

TEST(the_last_line_end_is_blamed_only_if_all_passes_without_it) {
    judged done = judge_fake(setup_for("flipshift"), answer_the_empty_last_line, NULL);
    expect(&done, VERDICT_WA, NULL, "last-line-end");
    done = judge_fake(setup_for("flipshift"), answer_the_empty_last_line, "");
    expect(&done, VERDICT_WA, NULL, "extra-line");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_error_is_named),
        cmocka_unit_test(each_general_cause_is_named),
        cmocka_unit_test(a_format_error_is_seen_through),
        cmocka_unit_test(what_could_be_chance_gets_no_cause),
        cmocka_unit_test(low_bits_prove_an_overflow_only_of_a_right_answer_beyond_32_bits),
        cmocka_unit_test(numbers_that_are_nearly_right_are_told_with_their_error),
        cmocka_unit_test(a_few_samples_prove_only_what_is_plain),
        cmocka_unit_test(the_failure_beneath_a_format_error_is_the_one_reported),
        cmocka_unit_test(an_answer_that_never_changes_is_told),
        cmocka_unit_test(a_known_mistake_is_found_beneath_a_prompt),
        cmocka_unit_test(a_format_error_still_fails_when_a_later_time_out_is_forgiven),
        cmocka_unit_test(a_memory_error_gets_no_guess_from_the_output),
        cmocka_unit_test(the_last_line_end_is_blamed_only_if_all_passes_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
