// From a source and its trace to the steps that a report shows.
#include "steps/steps.h"

#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "steps/choice.h"
#include "steps/writing.h"
#include "testing.h"

typedef struct {
    traced_fate fate;
    const char *source;
    const char *trace; // with ; for its line ends
    const char *output, *expected, *fault;
    size_t fault_line;
    bool in_c, all;
    locale_id locale;
} story;

static span or_nothing(const char *text) {
    return span_of_text(text ? text : "");
}

static shown_steps find(story story) {
    source source = {story.in_c ? &c_language : &python_language, .name = "a"};
    source_read(&source, story.source, strlen(story.source));
    buffer trace = {0};
    for (const char *at = story.trace; *at; at++)
        buffer_add_char(&trace, (char)(*at == ';' ? '\n' : *at));
    span output = or_nothing(story.output);
    steps_question question = {story.fate,
                               &source,
                               .all = story.all,
                               .locale = story.locale,
                               .output = output,
                               .cut_short = story.fate > TRACED_WRONG,
                               .difference = compare_output(or_nothing(story.expected), output),
                               .fault = or_nothing(story.fault),
                               .errors = or_nothing(NULL),
                               .fault_line = story.fault_line};
    shown_steps found = {0};
    steps_find(&question, span_of(&trace), &found);
    buffer_free(&trace);
    buffer_free(&source.text);
    return found;
}

static void expect_table(story story, const char *wanted) {
    shown_steps found = find(story);
    buffer table = {0};
    steps_write(&found, &(steps_style){story.locale, 0, 120, false}, &table);
    assert_string_equal(buffer_text(&table), wanted);
    buffer_free(&table);
    shown_steps_free(&found);
}

static const story doubling = {
    TRACED_WRONG, "a = 1\nother = 5\nb = a * 2\nprint(a, b)\n",
    "stop 1 1 m;stop 2 1 m;globals a 1;locals;stop 3 1 m;globals other 5;locals;stop 4 1 m;"
    "globals b 2;locals;stop 0 1 m;print 3120320a;end 0;",
    .output = "1 2\n", .expected = "1 3\n"};

TEST(a_wrong_value_is_followed_back) {
    expect_table(doubling, "Line 4 prints 2, where 3 is expected.\n"
                           "  1  a = 1        a: 1\n"
                           "  3  b = a * 2    b: 2\n"
                           "  4  print(a, b)  prints 2  a: 1  b: 2\n");
    story korean = doubling;
    korean.locale = LOCALE_KO;
    expect_table(korean, "코드 4번째 줄의 출력은 2, 정답은 3입니다.\n"
                         "  1  a = 1        a: 1\n"
                         "  3  b = a * 2    b: 2\n"
                         "  4  print(a, b)  2 출력  a: 1  b: 2\n");
}

TEST(all_steps_are_listed_if_they_are_asked_for) {
    story whole = doubling;
    whole.all = true;
    shown_steps found = find(whole);
    assert_int_equal(found.count, 4);
    shown_steps_free(&found);
}

TEST(a_trace_of_another_run_or_of_a_part_of_one_is_dropped) {
    story other = doubling, cut = doubling;
    other.output = "1 4\n";
    cut.trace = "stop 4 1 m;stop 0 1 m;print 3120320a;";
    expect_table(other, "");
    expect_table(cut, "");
}

TEST(gathered_output_leads_to_the_line_that_put_the_token_in) {
    shown_steps found = find(
        (story){TRACED_WRONG, "out = []\nout.append(1)\nout.append(3)\nout.append(2)\nprint(*out)",
                "stop 1 1 m;stop 2 1 m;object 1 array list 0 0 0;globals out @1;locals;"
                "stop 3 1 m;object 1 array list 1 0 0 1;stop 4 1 m;object 1 array list 2 1 0 3;"
                "stop 5 1 m;object 1 array list 3 0 0 1 3 2;end 0;print 3120332032;",
                .output = "1 3 2", .expected = "1 2 3"});
    assert_string_equal(buffer_text(&found.sentence),
                        "Line 5 prints 3, where 2 is expected. Line 3 puts that part in.");
    assert_int_equal(found.line, 3);
    shown_steps_free(&found);
}

TEST(missing_output_leads_to_the_test_that_passed_a_print_by) {
    expect_table((story){TRACED_WRONG, "n = 0\nif n > 0:\n    print(n)\nm = 1\n",
                         "stop 1 1 m;stop 2 1 m;globals n 0;locals;stop 4 1 m;end 0;",
                         .expected = "0"},
                 "After line 2, the rest of the answer is never printed:\n"
                 "  1  n = 0      n: 0\n"
                 "  2  if n > 0:  false: 0 > 0\n"
                 "  3  print(n)   not reached\n");
}

TEST(a_crash_gets_its_sentence_even_without_a_trace) {
    story crash = {TRACED_CRASH, "a = [7]\ni = 1\nx = a[i]\n",
                   "stop 1 1 m;stop 2 1 m;object 1 array list 1 0 0 7;globals a @1;locals;"
                   "stop 3 1 m;globals i 1;locals;end 0;",
                   .fault = "IndexError: list index out of range", .fault_line = 3};
    expect_table(crash,
                 "Line 3 reaches for a position outside its array, list or string.\n"
                 "  1  a = [7]   a: [7]\n"
                 "  2  i = 1     i: 1\n"
                 "  3  x = a[i]  fails here; there is no a[1], as the length is 1  i: 1  a: [7]\n");
    crash.trace = "";
    expect_table(crash, "Line 3 reaches for a position outside its array, list or string.\n");
}

static void expect_endless_line(const char *source, const char *trace, size_t line) {
    shown_steps found = find((story){TRACED_ENDLESS, source, trace, .in_c = true});
    assert_int_equal(found.line, line);
    shown_steps_free(&found);
}

#define IN_THE_FOR "wake;stop 2 1 m;locals i 5;stop 3 1 m;stop 2 1 m;locals i 6;stop 3 1 m;end 0;"

TEST(of_two_loops_the_outer_is_blamed_only_if_it_goes_round_too) {
    const char *nested = "while (n) {\nfor (i = 0; i < 999; i++)\ns += i;\n}\n";
    expect_endless_line(nested, "stop 1 1 m;stop 2 1 m;mute 2;mute 3;mute 1;" IN_THE_FOR, 1);
    expect_endless_line(nested, "stop 1 1 m;stop 2 1 m;mute 2;mute 3;" IN_THE_FOR, 2);
    expect_endless_line("while (n) {\nwhile (i)\ni++;\n}\n",
                        "stop 1 1 m;stop 2 1 m;mute 2;mute 3;mute 1;" IN_THE_FOR, 2);
}

TEST(values_are_called_stuck_only_if_none_of_them_changes) {
    story loop = {TRACED_ENDLESS, "while k < n:\n    j += 1\n",
                  .trace = "wake;stop 1 1 m;globals k 0 n 2 j 7;stop 2 1 m;stop 1 1 m;globals j 8;"
                           "stop 2 1 m;stop 1 1 m;globals j 9;end 0;"};
    expect_table(loop,
                 "The loop on line 1 is still going round when the program is stopped. Each of "
                 "its last turns finds k = 0, n = 2.\n"
                 "  1  while k < n:  true: 0 < 2  k: 0  n: 2\n"
                 "  2  j += 1        j: 7 -> 8\n"
                 "  1  while k < n:  true: 0 < 2\n"
                 "  2  j += 1        j: 8 -> 9\n");
    loop.source = "while k < j:\n    j += 1\n";
    shown_steps found = find(loop);
    assert_string_equal(buffer_text(&found.sentence),
                        "The loop on line 1 is still going round when the program is stopped.");
    shown_steps_free(&found);
}

TEST(time_goes_to_a_line_or_else_to_its_loop) {
    story slow = {TRACED_SLOW, "for x in a:\n    f(x)\n    g(x)\n",
                  .trace = "mute 0;sample 2;sample 3;sample 2;wake;end 0;"};
    expect_table(slow, "Most of the time goes to line 2.\n");
    slow.trace = "mute 0;sample 2;sample 3;wake;end 0;";
    expect_table(slow, "Most of the time goes to the loop on line 1.\n");
}

TEST(a_step_is_not_credited_with_what_muted_lines_did_after_it) {
    expect_table(
        (story){TRACED_WRONG, "for t in a:\n  s = 0\n  for x in t:\n    s += 1\nprint(s)",
                "stop 4 1 m;globals s 1;stop 3 1 m;globals s 2;mute 3;mute 4;"
                "stop 5 1 m;globals s 9;end 0;print 39;",
                .output = "9", .expected = "8"},
        "Line 5 prints 9, where 8 is expected.\n"
        "  4  s += 1    s: 1 -> 2\n"
        "  ...\n"
        "  5  print(s)  prints 9  s: 9\n"
        "The run is too long to follow whole: after its first 2 steps, most turns are left out.\n");
}

TEST(a_reading_that_the_run_contradicts_is_not_shown) {
    // As if a macro had changed the test.
    story odd = {TRACED_WRONG,
                 "int main() {\nif (n > 0)\nprintf(\"1\");\n}",
                 "stop 2 1 m;globals n 0;stop 3 1 m;stop 0 1 m;print 31;end 0;",
                 .output = "1",
                 .expected = "2",
                 .in_c = true};
    expect_table(odd, "Line 3 prints 1, where 2 is expected.\n"
                      "  2  if (n > 0)    n: 0\n"
                      "  3  printf(\"1\");  prints 1\n");
}

enum { VARIABLES = 6, MOST_LINES = 40 };

// Random sums, of which the last line prints one.
typedef struct {
    buffer source, trace;
    size_t printing_line;
    char output[2];
    unsigned long long made_of; // the lines that have a part in the output, as bits
    int value[MOST_LINES];      // that each line assigns
} sums;

static sums make_sums(uint64_t seed) {
    random_source random = {seed};
    sums made = {.printing_line = 2 + random_below(&random, MOST_LINES - 2)};
    int values[VARIABLES] = {1, 2, 3, 4, 5, 6}, to = 0;
    unsigned long long made_of[VARIABLES] = {0};
    for (size_t line = 1; line <= made.printing_line; line++) {
        buffer_printf(&made.trace, "stop %zu 1 m;locals;", line);
        for (int i = 0; i < VARIABLES; i++)
            buffer_printf(&made.trace, "globals v%d %d;", i, values[i]);
        if (line == made.printing_line)
            break;
        int a = (int)random_below(&random, VARIABLES), b = (int)random_below(&random, VARIABLES);
        to = (int)random_below(&random, VARIABLES);
        buffer_printf(&made.source, "v%d = (v%d + v%d) %% 10\n", to, a, b);
        made.value[line] = values[to] = (values[a] + values[b]) % 10;
        made_of[to] = made_of[a] | made_of[b] | 1ULL << line;
    }
    made.output[0] = (char)('0' + values[to]);
    made.made_of = made_of[to] | 1ULL << made.printing_line;
    buffer_printf(&made.source, "print(v%d)\n", to);
    buffer_printf(&made.trace, "end 0;print %x;", made.output[0]);
    return made;
}

TEST(steps_are_few_in_order_true_and_first_of_all_those_that_made_the_value) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        sums made = make_sums(seed);
        shown_steps found = find((story){TRACED_WRONG, buffer_text(&made.source),
                                         buffer_text(&made.trace), made.output, .expected = "x"});
        unsigned long long lines = 0;
        for (const shown_step *step = found.shown; step < found.shown + found.count; step++) {
            assert_true(lines < 1ULL << step->line);
            lines |= 1ULL << step->line;
            if (step->line < made.printing_line)
                assert_int_equal(found.text.bytes[step->values[0].after],
                                 '0' + made.value[step->line]);
        }
        assert_int_equal(found.line, made.printing_line);
        assert_in_range(found.count, 2, MOST_CHOSEN);
        assert_int_equal(lines >> (made.printing_line - 1), 3);
        assert_int_equal(__builtin_popcountll(lines & made.made_of),
                         smaller(__builtin_popcountll(made.made_of), MOST_CHOSEN));
        shown_steps_free(&found);
        buffer_free(&made.source);
        buffer_free(&made.trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_value_is_followed_back),
        cmocka_unit_test(all_steps_are_listed_if_they_are_asked_for),
        cmocka_unit_test(a_trace_of_another_run_or_of_a_part_of_one_is_dropped),
        cmocka_unit_test(gathered_output_leads_to_the_line_that_put_the_token_in),
        cmocka_unit_test(missing_output_leads_to_the_test_that_passed_a_print_by),
        cmocka_unit_test(a_crash_gets_its_sentence_even_without_a_trace),
        cmocka_unit_test(of_two_loops_the_outer_is_blamed_only_if_it_goes_round_too),
        cmocka_unit_test(values_are_called_stuck_only_if_none_of_them_changes),
        cmocka_unit_test(time_goes_to_a_line_or_else_to_its_loop),
        cmocka_unit_test(a_step_is_not_credited_with_what_muted_lines_did_after_it),
        cmocka_unit_test(a_reading_that_the_run_contradicts_is_not_shown),
        cmocka_unit_test(steps_are_few_in_order_true_and_first_of_all_those_that_made_the_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
