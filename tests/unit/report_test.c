#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "puzzles/judging.h"
#include "report/html.h"
#include "report/json.h"
#include "report/terminal.h"
#include "testing.h"

static judge_result wrong_answer(const char *name, const char *input, const char *expected,
                                 const char *actual) {
    judge_result result = {.puzzle_name = name,
                           .letters = puzzle_find(name)->format->letters,
                           .verdict = VERDICT_WA,
                           .cases = 19,
                           .has_case = true};
    buffer_add_text(&result.input, input);
    buffer_add_text(&result.expected, expected);
    buffer_add_text(&result.actual, actual);
    return result;
}

// Frees the result.
static buffer report_of(judge_result *result, locale_id locale, size_t width) {
    buffer out = {0};
    report_options options = {locale, "mine.py", .has_shell = true};
    report_write_text(result, options, (terminal_style){.width = width}, &out);
    judge_result_free(result);
    return out;
}

static void assert_report(judge_result *result, locale_id locale, const char *wanted) {
    buffer out = report_of(result, locale, 80);
    assert_string_equal(buffer_text(&out), wanted);
    buffer_free(&out);
}

static judge_result too_far(void) {
    static const cause far = {"far", "one step too far."};
    judge_result result = wrong_answer("balloons", "3\n1 1 1\n", "1 2 3\n", "1 3 2 \r\n");
    buffer_add_text(&result.bare, "1 1 1");
    result.smallest = true;
    result.causes[0] = &far;
    result.cause_cases = 212;
    result.cause_exact = true;
    result.cpu_ms = 12;
    result.memory_kb = 1024;
    return result;
}

TEST(a_wrong_answer_is_laid_out_with_a_caret) {
    judge_result result = too_far();
    buffer_add_text(&result.departure, "You popped 3.");
    assert_report(&result, LOCALE_EN,
                  "mine.py: wrong answer (19 cases, 0.012 s, 1.0 MB)\n"
                  "  smallest failing input  3\n"
                  "                          1 1 1\n"
                  "  expected                1 2 3\n"
                  "  your output             1 3 2\n"
                  "                            ^\n"
                  "  You popped 3.\n"
                  "  Likely cause: one step too far.\n"
                  "                (This mistake gives your output on all 212 cases tried.)\n"
                  "  See it: topple explain balloons -e '1 1 1'\n");
}

TEST(korean_labels_line_up) {
    judge_result result = too_far();
    result.causes[0] = NULL;
    result.cause_cases = 0;
    assert_report(&result, LOCALE_KO,
                  "mine.py: 틀렸습니다 (케이스 19개, 0.012초, 1.0 MB)\n"
                  "  가장 작은 반례  3\n"
                  "                  1 1 1\n"
                  "  정답            1 2 3\n"
                  "  내 출력         1 3 2\n"
                  "                    ^\n"
                  "  그림으로 보기: topple explain balloons -e '1 1 1'\n");
}

TEST(json_has_whole_texts_and_the_cause_id) {
    judge_result result = too_far();
    buffer out = {0};
    report_write_json(&result, LOCALE_EN, &(json_writer){.out = &out});
    assert_string_equal(
        buffer_text(&out),
        "\"verdict\":\"WA\",\"judged_as\":\"program\",\"cases\":19,\"time_ms\":12,\"memory_kb\":"
        "1024,\"smallest\":true,\"cause\":\"far\",\"causes\":[\"far\"],"
        "\"cause_text\":\"one step too far.\",\"cause_cases\":212,"
        "\"input\":\"3\\n1 1 1\\n\",\"expected\":\"1 2 3\\n\","
        "\"actual\":\"1 3 2 \\u000d\\n\",\"line\":null,\"steps\":[]");
    judge_result_free(&result);
    buffer_free(&out);
}

TEST(html_marks_the_difference_and_keeps_text_as_text) {
    judge_result result = wrong_answer("balloons", "1\n1\n", "1 2\n", "1 <b>&\xE2\x80\xAE\r\n3");
    buffer_add_text(&result.fault, "</div>\n  a[i<n]");
    buffer_add_text(&result.note, "<!--");
    buffer out = {0};
    report_write_html(&result, (report_options){.locale = LOCALE_EN}, &out);
    const char *const parts[] = {"1 <mark class=\"good\">2</mark></pre>",
                                 "1 <mark class=\"bad\">&#60;b&#62;&#38;\\u202E</mark>\n3</pre>",
                                 "<b>Fault:</b> &#60;/div&#62;</p>", ">a[i&#60;n]</pre>",
                                 "<p>&#60;!--</p>"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_non_null(strstr(buffer_text(&out), parts[i]));
    judge_result_free(&result);
    buffer_free(&out);
}

TEST(a_long_row_is_shortened_around_the_departure_wherever_that_is) {
    enum { LENGTH = 300 };
    for (size_t width = 60; width <= 120; width += 30)
        for (size_t at = 0; at < LENGTH; at++) {
            char row[LENGTH + 2] = {0};
            memset(row, '.', LENGTH);
            row[LENGTH] = '\n';
            judge_result result = wrong_answer("dominoes", row, row, row);
            result.input.bytes[0] = 'R';
            result.actual.bytes[at] = '#';
            result.focus = at;
            result.given = true;
            buffer out = report_of(&result, LOCALE_EN, width);
            assert_non_null(strstr(buffer_text(&out), "  R....."));
            span rest = span_of(&out), above = take_line(&rest), line = above;
            while (rest.at < rest.end) {
                above = line;
                line = take_line(&rest);
                assert_true(span_length(line) <= width);
            }
            assert_int_equal(line.end[-1], '^');
            assert_int_equal(above.at[span_length(line) - 1], '#');
            buffer_free(&out);
        }
}

TEST(nothing_that_the_solution_wrote_reaches_the_terminal_raw) {
    const char *nasty = "\033[2J\a\xFF\xE2\x80\xAE\rx";
    judge_result result = wrong_answer("balloons", "1\n1\n", "1\n", nasty);
    result.verdict = VERDICT_RE;
    result.causes[0] = &cause_nondeterministic;
    buffer *texts[] = {&result.errors, &result.fault, &result.second_run, &result.warning,
                       &result.note};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_add_text(texts[i], nasty);
    buffer out = report_of(&result, LOCALE_EN, 80);
    for (size_t i = 0; i < out.length; i++)
        assert_true(out.bytes[i] == '\n' || (out.bytes[i] >= ' ' && out.bytes[i] <= '~'));
    assert_non_null(strstr(buffer_text(&out), "\\x1B[2J\\x07\\xFF\\u202E\\rx"));
    buffer_free(&out);
}

TEST(a_report_fits_one_screen_and_keeps_the_difference_in_view) {
    for (unsigned choice = 0; choice < 8; choice++) {
        judge_result result = too_far();
        result.verdict = VERDICT_RE;
        result.given = choice & 1;
        buffer *texts[] = {&result.input, &result.expected, &result.actual, &result.errors};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            texts[i]->length = 0;
            for (int line = 0; line < 500; line++)
                buffer_printf(texts[i], "%d\n", i == 2 && line == 250 ? -7 : line);
        }
        buffer_add_text(&result.fault, choice & 2 ? "IndexError\n  a[i]" : "IndexError");
        buffer out = report_of(&result, choice & 4 ? LOCALE_KO : LOCALE_EN, 80);
        assert_in_range(count_lines(span_of(&out)), 15, 36);
        assert_non_null(strstr(buffer_text(&out), " -7\n"));
        // A traceback is left out beside a fault that quotes its line, unless it was asked for.
        assert_int_equal(!strstr(buffer_text(&out), " 499\n"), choice % 4 == 2);
        buffer_free(&out);
    }
}

TEST(a_slip_comes_first_and_the_caret_points_beneath_it) {
    static const cause prompt = {"prompt", "a prompt."};
    judge_result result = too_far();
    result.causes[1] = result.causes[0];
    result.causes[0] = &prompt;
    result.format_error_count = 1;
    result.extra_text_line = 2;
    result.actual.length = 0;
    buffer_add_text(&result.actual, "N? 1 3 2");
    buffer_add_text(&result.answer, "   1 3 2");
    buffer_add_text(&result.extra_text, "N?");
    assert_report(&result, LOCALE_EN,
                  "mine.py: wrong answer (19 cases, 0.012 s, 1.0 MB)\n"
                  "  smallest failing input  3\n"
                  "                          1 1 1\n"
                  "  expected                1 2 3\n"
                  "  your output             N? 1 3 2\n"
                  "                               ^\n"
                  "  Likely cause: a prompt. Line 2 prints \"N?\".\n"
                  "  Even without that, this input fails.\n"
                  "  Likely cause: one step too far.\n"
                  "                (This mistake accounts for all 212 cases tried.)\n"
                  "  See it: topple explain balloons -e '1 1 1'\n");
}

TEST(a_compile_error_shows_the_compilers_first_words) {
    judge_result result = {.verdict = VERDICT_CE};
    buffer_add_text(&result.errors, "mine.c:1: error\n    ^\n");
    buffer_add_text(&result.note, "Write scanf.");
    assert_report(&result, LOCALE_EN,
                  "mine.py: compile error\n  mine.c:1: error\n      ^\n  Write scanf.\n");
}

static void assert_departure(const char *name, const char *input, departure where,
                             const char *wanted) {
    const puzzle *which = puzzle_find(name);
    instance_list list = {0};
    buffer out = {0};
    assert_true(format_read_text(which->format, input, &list));
    where.actual_length = where.actual ? strlen(where.actual) : 0;
    where.actual_byte = (char)(where.actual ? where.actual[where.column] : 0);
    which->judging->tell_departure(&list.items[0], &where, LOCALE_EN, &out);
    assert_string_equal(buffer_text(&out), wanted);
    buffer_free(&out);
    instance_list_free(&list);
}

TEST(departures_are_told_in_each_puzzles_terms) {
    assert_departure("balloons", "5 3 2 1 -3 -1",
                     (departure){.index = 2, .expected = "5", .actual = "2"},
                     "Balloon 4 holds -3, so the next is 3 to the left: balloon 5. You popped 2.");
    assert_departure("balloons", "2 1 1", (departure){.index = 1, .expected = "2"},
                     "Balloon 1 holds 1, so the next is 1 to the right: balloon 2. Your output "
                     "ends before that.");
    assert_departure("flipshift", "1 10 1 0 1 0 0 0 0 0 0 0", (departure){.actual = "YES"},
                     "Black discs: 2 on odd places, 0 on even places. No flip changes that, and an "
                     "arc needs them at most 1 apart: NO. You printed YES.");
    assert_departure("dominoes", ".R...L", (departure){.actual = ".RRR.L", .column = 3},
                     "The R at 2 and the L at 6 reach domino 4 in the same second, so it stays up. "
                     "You have 'R' there.");
    assert_departure("dominoes", "R..L", (departure){.actual = "RRRL", .column = 2},
                     "Domino 3 stands between the R at 1 and the L at 4. The nearer one reaches it "
                     "first, so it ends as L. You have 'R' there.");
    assert_departure("dominoes", "..L", (departure){.actual = "\1LL"},
                     "The L at 3 reaches domino 1 and nothing pushes back, so it falls left. You "
                     "have the byte 0x01 there.");
    assert_departure("dominoes", "R.", (departure){.actual = "RRR", .column = 2},
                     "The row has length 2, but yours has length 3.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_answer_is_laid_out_with_a_caret),
        cmocka_unit_test(korean_labels_line_up),
        cmocka_unit_test(json_has_whole_texts_and_the_cause_id),
        cmocka_unit_test(html_marks_the_difference_and_keeps_text_as_text),
        cmocka_unit_test(a_long_row_is_shortened_around_the_departure_wherever_that_is),
        cmocka_unit_test(nothing_that_the_solution_wrote_reaches_the_terminal_raw),
        cmocka_unit_test(a_report_fits_one_screen_and_keeps_the_difference_in_view),
        cmocka_unit_test(a_slip_comes_first_and_the_caret_points_beneath_it),
        cmocka_unit_test(a_compile_error_shows_the_compilers_first_words),
        cmocka_unit_test(departures_are_told_in_each_puzzles_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
