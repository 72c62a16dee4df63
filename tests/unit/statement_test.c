// Reading a function's statement. The statements are our own.
#include <math.h>

#include "base/array.h"
#include "statement/description.h"
#include "statement_text.h"

// The rules of every line in the notation, with "?" for a line in doubt. It frees the reading.
static void expect_rules(statement_reading reading, const char *expected) {
    buffer all = {0};
    for (const statement_line *line = reading.lines;
         line < reading.lines + reading.line_count && line->source != LINE_SHARED; line++) {
        buffer_add_text(
            &all, all.length > 0 && (line->is_in_doubt || line->notation.length > 0) ? " | " : "");
        if (line->is_in_doubt)
            buffer_add_char(&all, '?');
        else
            buffer_append(&all, &line->notation);
    }
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
    reading_free(&reading);
}

static statement_reading read_whole(const char *text) {
    statement_reading reading;
    buffer why = {0};
    if (!try_statement(text, &reading, &why))
        fail_msg("%s", buffer_text(&why));
    return reading;
}

static void expect_refusal(const char *text, const char *reason) {
    statement_reading reading;
    buffer why = {0};
    assert_false(try_statement(text, &reading, &why));
    assert_string_equal(buffer_text(&why), reason);
    buffer_free(&why);
    reading_free(&reading);
}

TEST(html_markdown_and_a_paste_read_alike) {
    static const char *const forms[] = {
        "<p>Count the tall posts.</p><p>Example 1:</p><table><tr><td>3</td><td>1</td></tr></table>"
        "<pre>Input: posts = [3,1], k = 2\nOutput: 1</pre><p>Constraints:</p><ul>"
        "<li><code>1 &lt;= k &lt;= posts.length &lt;= 10<sup>5</sup></code></li>"
        "<li><code>0 &lt;= posts[i] &lt;= 2<sup>31</sup> - 1</code></li></ul>",
        "Count the tall posts.\r\n**Input:** posts = [3,1], k = 2\r\n**Output:** 1\r\n### "
        "Constraints:\r\n"
        "* `1 ≤ k ≤ posts.length ≤ 10⁵`\r\n* $0 \\le posts[i] \\le 2**31 - 1$\r\n",
        "Count the tall posts.\n\nExample 1:\n\nInput: posts = [3,1], k = 2\nOutput: "
        "1\n\u00A0\nConstraints:\n\n"
        "1 <= k <= posts.length <= 105\n0 <= posts[i] <= 231 - 1\n\nFollow-up: use no array.\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_rules(read_whole(forms[i]),
                     "1 <= k <= posts.length <= 10^5 | 0 <= posts[i] <= 2^31 - 1");
    expect_rules(
        read_whole(
            "<pre>Input: n = 2, k = 1\nOutput: 1</pre>Constraints:<ul><li>1 &lt;= n &lt;= 105</li>"
            "<li>1 &lt;= k &lt;= 2<sup>n - 1</sup></li></ul>"),
        "1 <= n <= 105 | 1 <= k <= 2^(n - 1)");
}

// Of the first constraint alone.
static void expect_first_rule(statement_reading reading, const char *expected) {
    bool is_read = reading.lines && !reading.lines->is_in_doubt;
    assert_string_equal(is_read ? buffer_text(&reading.lines->notation) : "?", expected);
    reading_free(&reading);
}

TEST(an_english_constraint_is_read_wholly_or_not_at_all) {
    static const char *const cases[][2] = {
        {"k is in the range [1, 50].", "1 <= k <= 50"},
        {"Both k and a.length are even.", "k % 2 == 0; a.length % 2 == 0"},
        {"a[i] is either 1, 2, or 4.", "a[i] in 1, 2, 4"},
        {"a[i] is -1 or in the range [1, 9].", "a[i] == -1 or 1 <= a[i] <= 9"},
        {"All the values of a are unique.", "distinct(a[*])"},
        {"a is sorted in strictly increasing order.", "increasing(a)"},
        {"k is guaranteed to exist in a.", "k in a"},
        {"The sum of a and b will not exceed 99.", "?"},
        {"s consists of lower and upper case English letters.",
         "letters(s) in lowercase, uppercase"},
        {"s contains only lowercase letters ('a' to 'c').", "letters(s) in 'a' .. 'c'"},
        {"s != t", "s != t"},
        {"s <= t", "?"},
        {"1 <= s <= 20", "1 <= s.length <= 20"},
        {"1 <= t <= 20", "?"}, // it may be the number that t spells
        {"t is an integer.", "?"},
        {"The answer will fit in a 32-bit integer.", "-2^31 <= answer < 2^31"},
        {"The answer is unique.", "?"},
        {"a is sorted in ascending order, and then turned round.", "?"},
        {"s consists of lowercase letters, and spells a colour.", "?"},
        {"w[i] contains at least one 'a'.", "?"}, // a count is of the whole argument
        {"k is odd.", "?"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_first_rule(
            read_parts("", "a = [1,2], b = [1], k = 2, s = \"ab\", t = \"12\", w = [\"a\"]", "[3]",
                       cases[i][0]),
            cases[i][1]);
}

static statement_reading read_korean(const char *prose, const char *constraints) {
    buffer text = {0};
    buffer_printf(&text,
                  "문제 설명\n%s\n제한사항\n%s\n입출력 예\na\tb\tn\ts\tboxes\tresult\n"
                  "[1, 2]\t[4, 3]\t1,200\t\"AB\"\t[[1, 2]]\t3\n입출력 예 설명\n그렇습니다.\n",
                  prose, constraints);
    statement_reading reading = read_whole(buffer_text(&text));
    buffer_free(&text);
    return reading;
}

TEST(a_korean_constraint_is_read_wholly_or_not_at_all) {
    static const char *const cases[][2] = {
        {"n은 1 이상 100,000 이하인 자연수입니다.", "1 <= n <= 100,000"},
        {"상자의 수 n은 1억 이하의 자연수입니다.", "1 <= n <= 1 * 10^8"},
        {"1 ≤ a의 원소 ≤ 9", "1 <= a[] <= 9"},
        {"a, b의 길이는 1 이상 5 이하입니다.", "1 <= a.length <= 5; 1 <= b.length <= 5"},
        {"a와 b의 길이는 같습니다.", "a.length == b.length"},
        {"a의 각 원소는 9 이하의 자연수이며, 중복된 수가 없습니다.",
         "1 <= a[] <= 9; distinct(a[])"},
        {"a는 오름차순으로 정렬되어 있습니다.", "sorted(a)"},
        {"s는 알파벳 대문자와 숫자로만 이루어져 있습니다.", "letters(s) in uppercase, digits"},
        {"s는 알파벳 대문자 'A', 'B'로만 이루어져 있습니다.", "letters(s) in 'A', 'B'"},
        {"boxes의 각 행은 [가로, 세로] 형태입니다.", "boxes[i] = [가로, 세로]"},
        {"n은 상자의 개수를 의미합니다.", ""},
        {"a는 길이가 n-1198인 정수 배열입니다.", "a.length == n-1198"},
        {"a는 길이가 m+k인 정수 배열입니다.", "?"},
        {"고를 수 없는 경우에는 -1을 return 합니다.", ""},
        {"n은 서로 다른 두 소수의 곱을 의미합니다.", "?"},
        {"x, n은 1 이상 5,000 이하입니다.", "?"},
        {"답이 없는 경우는 주어지지 않습니다.", "?"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_first_rule(read_korean("", cases[i][0]), cases[i][1]);

    statement_reading reading =
        read_korean("", "boxes의 원소는 [가로, 세로 길이] 형태입니다. 1 ≤ 세로 길이 ≤ 9");
    assert_string_equal(buffer_text(&reading.lines[1].notation), "1 <= 세로 길이 <= 9");
    assert_int_equal(reading.examples->arguments[2].integer, 1200);
    reading_free(&reading);
}

TEST(a_promise_in_the_prose_is_kept_or_doubted) {
    static const char *const cases[][2] = {
        {"Return the gaps of a, sorted.", ""},
        {"You are given a sorted array a and an array b.", " | sorted(a)"},
        {"You are given an array a and an array b, both of distinct numbers.",
         " | distinct(a[*]); distinct(b[*])"},
        {"You are given the sorted array b.", " | reversed(b)"},
        {"You are given the permutation a.", " | ?"},
        {"You are given a rotated array a.", " | ?"},
        {"It is guaranteed that b.length is even.", " | b.length % 2 == 0"},
        {"It is guaranteed that some pair fits.", " | ?"},
        {"The tests are generated such that:\n- a has a peak.", " | ?"},
        {"Assume that both players play optimally.", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer expected = {0};
        buffer_printf(&expected, "0 <= a, b, a.length, b.length <= 9%s", cases[i][1]);
        expect_rules(read_parts(cases[i][0], "a = [3,5], b = [2,1]", "1",
                                "0 <= a, b, a.length, b.length <= 9"),
                     buffer_text(&expected));
        buffer_free(&expected);
    }
    expect_rules(
        read_parts("Given an acyclic graph of n towns, and an array edges where edges[i] = [u, v].",
                   "n = 2, edges = [[0,1]]", "1", "1 <= n, edges.length <= 9\n0 <= u, v < n"),
        "1 <= n, edges.length <= 9 | 0 <= u, v < n | edges[i] = [u, v] | acyclic(edges)");
}

TEST(what_is_not_stated_is_taken_from_the_examples) {
    expect_rules(read_parts("", "a = [3,7,5]", "1", "a.length <= 8\na[i] >= 0"),
                 "a.length <= 8 | a[i] >= 0 | 1 <= a.length | a[i] <= 7");
    statement_reading reading = read_parts("", "times = [\"09:15\",\"23:40\"], n = 4", "1",
                                           "times.length == 2\nn is a prime.\n1 <= n <= 3");
    buffer shown = {0};
    reading_describe(&shown, &reading, LOCALE_EN);
    assert_string_equal(buffer_text(&shown),
                        "Understood:\n"
                        "  times.length == 2\n"
                        "Not understood, so a difference is only UNSURE:\n"
                        "  n is a prime.\n"
                        "  1 <= n <= 3\n"
                        "      as topple reads it, example 1 does not obey it\n"
                        "  nothing says what n may be\n"
                        "      4 <= n <= 4\n"
                        "  nothing says what times[i][j] may be\n"
                        "      times[i] in \"09:15\", \"23:40\"\n"
                        "Guessed from the examples, for the inputs that topple makes:\n"
                        "  5 <= times[i].length <= 5\n"
                        "  distinct(times[*]); sorted(times)\n");
    buffer_free(&shown);
    reading_free(&reading);
}

TEST(the_prose_says_how_answers_compare) {
    static const struct {
        const char *prose, *output;
        answer_terms terms;
    } cases[] = {{"Return the divisors.", "[1]", {.tolerance = 1e-5}},
                 {"Return the divisors in any order.", "[1]", {true, .tolerance = 1e-5}},
                 {"Return the groups in any order.", "[[1]]", {true, true, .tolerance = 1e-5}},
                 {"You may pay in any order. Return the bills.", "[1]", {.tolerance = 1e-5}},
                 {"Return any fair split.", "[1]", {.several = true, .tolerance = 1e-5}},
                 {"Spell it.",
                  "\"a\"\nExplanation: \"b\" is also accepted.",
                  {.several = true, .tolerance = 1e-5}},
                 {"Count the cuts.",
                  "2\nExplanation: Another correct solution cuts twice.",
                  {.tolerance = 1e-5}},
                 {"A value within 10^-3 is right.", "0.5", {.tolerance = 1e-3}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        statement_reading reading =
            read_parts(cases[i].prose, "n = 1", cases[i].output, "1 <= n <= 9");
        assert_int_equal(reading.answers.any_order, cases[i].terms.any_order);
        assert_int_equal(reading.answers.any_order_in_rows, cases[i].terms.any_order_in_rows);
        assert_int_equal(reading.answers.several, cases[i].terms.several);
        assert_true(fabs(reading.answers.tolerance - cases[i].terms.tolerance) < 1e-12);
        reading_free(&reading);
    }
}

static void expect_refusal_of_many(const char *start, const char *part, size_t count,
                                   const char *reason) {
    buffer text = {0};
    buffer_add_text(&text, start);
    while (count-- > 0)
        buffer_add_text(&text, part);
    expect_refusal(buffer_text(&text), reason);
    buffer_free(&text);
}

TEST(a_statement_that_cannot_serve_is_refused) {
#define START "Input: n = 5\nOutput: 1\nConstraints:\n"
    expect_refusal(START "n >= 20\n1 <= n <= 10\n",
                   "'n >= 20' contradicts '1 <= n <= 10'; mend one of those lines");
    expect_refusal(START "9 <= n <= 1\n", "no input can obey '9 <= n <= 1'; mend that line");
    expect_refusal("Add them up.", "it has no example; expected lines that start with 'Input:' and "
                                   "'Output:', or a table under '입출력 예'");
    expect_refusal(
        "Example 1:\nInput\n[\"Box\",\"put\"]\n[[],[1]]\nOutput\n[null,null]\n",
        "its examples call several methods of a class, and topple judges only one function");
    const char *too_long = "it is too long for a statement; the most is 256 KB and 8000 tags";
    expect_refusal_of_many(START, "word ", 60000, too_long);
    expect_refusal_of_many(START "</p>", "<div>", 9000, too_long);
    expect_refusal_of_many(START, "n > 0\n", 101,
                           "it has more than 100 constraints, which is the most that topple reads");
    expect_refusal(
        "Input: a = [[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]\nOutput: 1\n",
        "none of its examples is a call of a function: arrays may be nested at most 16 deep");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(html_markdown_and_a_paste_read_alike),
        cmocka_unit_test(an_english_constraint_is_read_wholly_or_not_at_all),
        cmocka_unit_test(a_korean_constraint_is_read_wholly_or_not_at_all),
        cmocka_unit_test(a_promise_in_the_prose_is_kept_or_doubted),
        cmocka_unit_test(what_is_not_stated_is_taken_from_the_examples),
        cmocka_unit_test(the_prose_says_how_answers_compare),
        cmocka_unit_test(a_statement_that_cannot_serve_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
