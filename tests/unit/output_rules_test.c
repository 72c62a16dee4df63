// Which outputs agree with the expected one, by each rule.
#include "base/array.h"
#include "judge/output_rules.h"
#include "testing.h"

static bool agrees(output_rules rules, const char *expected, const char *actual) {
    return output_agrees(&rules, span_of_text(expected), span_of_text(actual));
}

TEST(each_rule_of_spacing_forgives_only_its_own) {
    const struct {
        const char *actual;
        spacing_rule strictest; // that takes it for " 1 2\n3\n"
    } outputs[] = {{" 1 2\n3\n", SPACING_EXACT},        {" 1 2\n3", SPACING_COUNTS},
                   {" 1 2 \t\n3 \n\n", SPACING_COUNTS}, {" 1 2\r\n3\r\n", SPACING_COUNTS},
                   {" 1\n2 3\n", SPACING_COUNTS},       {"1 2\n3\n", SPACING_FREE},
                   {"  1 2\n3\n", SPACING_FREE},        {" 1  2\n3\n", SPACING_FREE},
                   {" 1\t2\n3\n", SPACING_FREE},        {" 1 2\n\n3\n", SPACING_FREE},
                   {" 1 2\n 3\n", SPACING_FREE}};
    for (spacing_rule rule = SPACING_FREE; rule <= SPACING_EXACT; rule++) {
        output_rules rules = {.spacing = rule};
        for (size_t i = 0; i < COUNT_OF(outputs); i++)
            assert_int_equal(agrees(rules, " 1 2\n3\n", outputs[i].actual),
                             rule <= outputs[i].strictest);
        assert_false(agrees(rules, " 1 2\n3\n", " 12\n3\n"));
    }
}

TEST(a_tolerance_is_absolute_or_relative_and_only_for_numbers) {
    output_rules absolute = {.has_tolerance = true, .absolute = 1e-3};
    output_rules relative = {.has_tolerance = true, .relative = 1e-3};
    assert_true(agrees(absolute, "x 0.5", "x 5.009e-1"));
    assert_false(agrees(absolute, "1000", "1000.5"));
    assert_true(agrees(relative, "1000", "1000.5"));
    assert_false(agrees(relative, "0.001", "0.0015"));
    assert_true(agrees((output_rules){.has_tolerance = true}, "1.50", "1.5"));
    assert_false(agrees((output_rules){0}, "1.50", "1.5"));
    assert_true(agrees(relative, "-10000", "-10001"));
    relative.exact_integers = true;
    assert_false(agrees(relative, "-10000", "-10001"));
    assert_true(agrees(relative, "-10000", "-10001.0"));
    const char *const no_numbers[] = {"nan", "inf", "0x1", "1e999", "1.0x", "-", ""};
    for (size_t i = 0; i < COUNT_OF(no_numbers); i++)
        assert_false(agrees(absolute, "1", no_numbers[i]));
}

TEST(letter_case_counts_unless_it_is_ignored) {
    assert_false(agrees((output_rules){0}, "YES", "yes"));
    assert_true(agrees((output_rules){.ignores_case = true}, "YES no", "yes No"));
    assert_false(agrees((output_rules){.ignores_case = true}, "YES", "yess"));
}

TEST(a_difference_is_placed_past_the_tokens_that_agree) {
    comparison found = output_difference(&(output_rules){.ignores_case = true},
                                         span_of_text("A B\nC D E\n"), span_of_text("a b c d x"));
    assert_int_equal(found.line, 1);
    assert_int_equal(found.index, 2);
    assert_true(span_equal(found.actual, span_of_text("x")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_of_spacing_forgives_only_its_own),
        cmocka_unit_test(a_tolerance_is_absolute_or_relative_and_only_for_numbers),
        cmocka_unit_test(letter_case_counts_unless_it_is_ignored),
        cmocka_unit_test(a_difference_is_placed_past_the_tokens_that_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
