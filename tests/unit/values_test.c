// Values in the sites' notation, and their types.
#include <string.h>

#include "base/array.h"
#include "testing.h"
#include "values/agreement.h"
#include "values/notation.h"

// What is written back, or else "OFFSET: message".
static void expect_read(const char *text, value_type type, const char *expected) {
    span rest = span_of_text(text);
    notation_error error = {0};
    buffer out = {0};
    value read;
    if (value_read(&rest, type, &read, &error))
        value_write(&out, &read, SITE_LEETCODE);
    else
        buffer_printf(&out, "%d: %s", (int)(error.at - text), buffer_text(&error.message));
    assert_string_equal(buffer_text(&out), expected);
    value_free(&read);
    buffer_free(&out);
    buffer_free(&error.message);
}

TEST(a_value_is_converted_to_its_type) {
    static const struct {
        const char *text;
        value_type type;
        const char *written;
    } cases[] = {
        {" [ [1, -2],\n[] ]", {TYPE_INT, 2}, "[[1,-2],[]]"},
        {"-9223372036854775808", {TYPE_LONG, 0}, "-9223372036854775808"},
        {"[2, 0.10000, 1e3, -2.5e-9]", {TYPE_FLOAT, 1}, "[2.0,0.1,1000.0,-2.5e-09]"},
        {"[True,false]", {TYPE_BOOLEAN, 1}, "[true,false]"},
        {"['a\"', “b c”, \"\\u00e9\\n\\ud83d\\ude00\"]", {0}, "[\"a\\\"\",\"b c\",\"é\\n😀\"]"},
        {"[\"a가\"]", {TYPE_CHARACTER, 2}, "[[\"a\",\"가\"]]"},
        {"[null,[1]]", {TYPE_LIST_NODE, 1}, "[[],[1]]"},
        {"[1,None,2,null,null]", {TYPE_TREE_NODE, 0}, "[1,null,2]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_read(cases[i].text, cases[i].type, cases[i].written);
}

TEST(a_wrong_value_is_refused_with_its_place) {
    static const struct {
        const char *text;
        value_type type;
        const char *said;
    } cases[] = {
        {"[2147483648]",
         {TYPE_INT, 1},
         "1: expected an integer of 32 bits, but found '2147483648]'"},
        {"9223372036854775808", {0}, "0: expected a value, but found '9223372036854775808'"},
        {"['a']", {TYPE_STRING, 0}, "0: expected a string in quotes, but found '['a']'"},
        {"2.0", {TYPE_LONG, 0}, "0: expected an integer of 64 bits, but found '2.0'"},
        {"1e999", {TYPE_FLOAT, 0}, "0: expected a number, such as 1.5, but found '1e999'"},
        {"null", {TYPE_INT, 1}, "0: expected an array in brackets, but found 'null'"},
        {"[1,2", {0}, "4: expected ',' or ']', but the text ends"},
        {"[1,...]", {TYPE_LIST_NODE, 0}, "3: expected an integer of 32 bits, but found '...]'"},
        {"\"ab\"", {TYPE_CHARACTER, 0}, "0: expected one character in quotes, but found '\"ab\"'"},
        {"[\"a\n\"]", {0}, "1: this string has no closing quote on its line"},
        {"[1,null,null,2]", {TYPE_TREE_NODE, 0}, "0: a node of this tree has no parent"},
        {"[[[[[[[[[[[[[[[[[", {0}, "16: arrays may be nested at most 16 deep"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_read(cases[i].text, cases[i].type, cases[i].said);
}

TEST(arguments_are_read_in_every_form_that_they_are_written_in) {
    signature function = {.parameters = {{"nums", {TYPE_INT, 1}}, {"s", {TYPE_STRING, 0}}}, 2};
    static const char *const forms[] = {"nums = [-1,0], s = \"a\"", "[-1, 0], \"a\"",
                                        "[-1,0]\n\"a\"\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        value read[2];
        buffer out = {0};
        assert_true(arguments_read(span_of_text(forms[i]), &function, read, NULL));
        function.site = i == 1 ? SITE_PROGRAMMERS : SITE_LEETCODE;
        (i == 2 ? arguments_write_lines : arguments_write)(&out, &function, read);
        assert_string_equal(buffer_text(&out), forms[i]);
        values_free(read, 2);
        buffer_free(&out);
    }
    value read[2];
    notation_error error = {0};
    assert_false(arguments_read(span_of_text("[1]"), &function, read, &error));
    assert_string_equal(buffer_text(&error.message),
                        "s: expected a string in quotes, but the text ends");
    assert_false(arguments_read(span_of_text("[1] 'a' 3"), &function, read, NULL));
    buffer_free(&error.message);
}

TEST(examples_give_the_narrowest_type) {
    static const char *const cases[][2] = {{"[] [[]] [[1]]", "int[][]"},
                                           {"1 3000000000 2", "long"},
                                           {"[1,2.5]", "double[]"},
                                           {"[] [[]]", "?[][]"},
                                           {"[1] [1,null,2] []", "TreeNode"},
                                           {"\"a\" 1", NULL},
                                           {"[1,[2]]", NULL},
                                           {"[[1]] [1,null,2]", NULL},
                                           {"[[[[[1]]]]]", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        value_type type = {0};
        bool fits = true;
        value example;
        for (span rest = span_of_text(cases[i][0]);
             value_read(&rest, (value_type){0}, &example, NULL); value_free(&example))
            fits &= value_widen_type(&example, &type);
        buffer name = {0};
        type_write(&name, type);
        assert_int_equal(fits, cases[i][1] != NULL);
        if (fits)
            assert_string_equal(buffer_text(&name), cases[i][1]);
        buffer_free(&name);
    }
}

TEST(two_declarations_merge_into_the_more_exact) {
    signature loose = {.name = "f",
                       {{"a", {TYPE_STRING, 2}}, {"b", {TYPE_UNKNOWN, 1}}},
                       2,
                       .result = {TYPE_INT, 0}};
    signature exact = {.parameters = {{"", {TYPE_CHARACTER, 2}}, {"", {TYPE_LIST_NODE, 1}}},
                       2,
                       .result = {TYPE_LONG, 0}};
    assert_false(signature_is_complete(&loose));
    assert_true(signature_merge(&loose, &exact));
    exact.result.base = TYPE_BOOLEAN;
    assert_false(signature_merge(&loose, &exact));
    buffer out = {0};
    signature_write(&out, &loose);
    assert_string_equal(buffer_text(&out), "long f(char[][] a, ListNode[] b)");
    buffer_free(&out);
}

TEST(answers_agree_within_their_leeway) {
    static const struct {
        const char *expected, *actual;
        value_leeway leeway;
        bool agree;
    } cases[] = {
        {"[1,2]", "[1, 2]\n", {0}, true},
        {"[1,2]", "[2,1]", {0}, false},
        {"[1,2,2]", "[2,1,2]", {.any_order = true}, true},
        {"[1,2,2]", "[2,1,1]", {.any_order = true}, false},
        {"[[1,2],[3]]", "[[3],[2,1]]", {.any_order = true}, false},
        {"[[1,2],[3]]", "[[3],[2,1]]", {true, true, 0}, true},
        {"\"a b\"", "\"a  b\"", {0}, false},
        {"[1000.0]", "[1000.005]", {.tolerance = 1e-5}, true},
        {"[0.0]", "[0.005]", {.tolerance = 1e-5}, false},
        {"2.0", "2", {0}, true},
        {"2", "2.0", {.tolerance = 1e-5}, false},
        {"1000000", "1000001", {.tolerance = 1e-5}, false},
        {"1", "1 1", {0}, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (written_values_agree(span_of_text(cases[i].expected), span_of_text(cases[i].actual),
                                 cases[i].leeway) != cases[i].agree)
            fail_msg("%s and %s", cases[i].expected, cases[i].actual);
}

TEST(two_answers_part_at_a_whole_item) {
    span expected = span_of_text("[[1.0],[\"a,]\\\"b\"]]"),
         actual = span_of_text("[[1.000001],[]]");
    assert_true(written_values_part(&expected, &actual, (value_leeway){.tolerance = 1e-5}));
    assert_true(span_equal(expected, span_of_text("\"a,]\\\"b\"")));
    assert_true(span_equal(actual, span_of_text("]")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_converted_to_its_type),
        cmocka_unit_test(a_wrong_value_is_refused_with_its_place),
        cmocka_unit_test(arguments_are_read_in_every_form_that_they_are_written_in),
        cmocka_unit_test(examples_give_the_narrowest_type),
        cmocka_unit_test(two_declarations_merge_into_the_more_exact),
        cmocka_unit_test(answers_agree_within_their_leeway),
        cmocka_unit_test(two_answers_part_at_a_whole_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
