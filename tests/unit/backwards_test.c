// The requests and replies of the validator run backwards, and the sentences about them.
#include <string.h>

#include "problems/backwards.h"
#include "testing.h"

static span span_of_bytes(const char *bytes, size_t length) {
    return (span){bytes, bytes + length};
}

static void expect_text(buffer *out, const char *expected) {
    assert_string_equal(buffer_text(out), expected);
    buffer_free(out);
}

TEST(a_request_is_a_row_of_blocks) {
    const backwards_knowledge known = {span_of_text("known"), 3};
    const span inputs[] = {span_of_text("1 2\n"), span_of_text("")};
    buffer request = {0};
    backwards_ask_describe(&request, &known, inputs, 2);
    expect_text(&request, "10\ndescribe 25\nknown4\n1 2\n0\n");
    backwards_ask_large(&request, &known, 11);
    expect_text(&request, "8\nlarge 115\nknown");
}

TEST(an_example_that_does_not_fit_is_left_out_but_not_those_after_it) {
    buffer huge = {0}, request = {0};
    buffer_repeat(&huge, '1', (4 << 20) + 1);
    const span inputs[] = {span_of(&huge), span_of_text("7\n")};
    backwards_ask_learn(&request, span_of_text("source"), inputs, 2);
    expect_text(&request, "7\nlearn 26\nsource2\n7\n");
    buffer_free(&huge);
}

TEST(knowledge_may_hold_any_byte) {
    static const char reply[] = "2\n123\n\0\n\377";
    backwards_knowledge known;
    assert_true(backwards_read_knowledge(span_of_bytes(reply, sizeof reply - 1), &known));
    assert_int_equal(known.large_count, 12);
    assert_true(span_equal(known.bytes, span_of_bytes("\0\n\377", 3)));
    for (size_t length = 0; length < sizeof reply - 1; length++)
        assert_false(backwards_read_knowledge(span_of_bytes(reply, length), &known));
}

static const char two_inputs[] = "7\n2 4 3 0"
                                 "24\nN = 1\n\n\n0 1 0 0 0 0 0 2\n"
                                 "4\n1\n5\n"
                                 "26\n\nw\n\n1 0 1 9 -701 -5 700 1\n"
                                 "5\n-701\n";

TEST(a_reply_gives_each_input_with_its_facts) {
    backwards_reply reply;
    assert_true(backwards_read_reply(span_of_text(two_inputs), &reply));
    assert_int_equal(reply.count, 2);
    assert_true(reply.coverage.size == 4 && reply.coverage.width == 3 && !reply.coverage.is_all);
    const backwards_input *first = &reply.inputs[0], *second = &reply.inputs[1];
    assert_true(span_equal(first->text, span_of_text("1\n5\n")));
    assert_string_equal(first->facts.names, "N = 1");
    assert_true(first->facts.degenerate && !first->facts.at_limits && first->size == 2);
    assert_int_equal(first->facts.doubt.kind, DOUBT_NONE);
    assert_true(second->facts.at_limits);
    buffer told = {0};
    backwards_tell_doubt(&second->facts.doubt, "validator.cpp", LOCALE_EN, &told);
    expect_text(&told, "Here w is -701, but only -5 to 700 is sure: line 9 of validator.cpp "
                       "guesses the limit.");
    backwards_reply_free(&reply);
}

TEST(a_reply_that_is_cut_short_or_garbled_is_refused) {
    backwards_reply reply;
    for (size_t length = 0; length < strlen(two_inputs); length++)
        assert_false(backwards_read_reply(span_of_bytes(two_inputs, length), &reply));
    assert_false(backwards_read_reply(span_of_text("-1\n"), &reply));
    assert_false(backwards_read_reply(span_of_text("99999999999999999999999\n0"), &reply));
    assert_false(
        backwards_read_reply(span_of_text("7\n1 0 0 020\n\n\n\n0 0 99 0 0 0 0 0\n0\n"), &reply));
}

TEST(each_doubt_has_a_sentence_of_its_own_in_both_languages) {
    buffer all = {0};
    for (int kind = DOUBT_NONE + 1; kind < DOUBT_KINDS; kind++) {
        for (locale_id locale = LOCALE_EN; locale <= LOCALE_KO; locale++) {
            buffer told = {0};
            backwards_tell_doubt(&(input_doubt){(doubt_kind)kind, 9, "v\033", "u", 5, 1, 4},
                                 "validator.cpp", locale, &told);
            assert_false(span_holds(span_of(&all), span_of(&told)));
            assert_null(strchr(buffer_text(&told), '\033'));
            buffer_append(&all, &told);
            buffer_free(&told);
        }
    }
    buffer_free(&all);
}

TEST(the_coverage_says_no_more_than_was_tried) {
    buffer told = {0};
    backwards_tell_coverage((tiny_coverage){0}, LOCALE_EN, &told);
    expect_text(&told, "");
    backwards_tell_coverage((tiny_coverage){3, 0, false}, LOCALE_EN, &told);
    expect_text(&told, "Every legal input of up to 3 numbers and letters was tried.");
    backwards_tell_coverage((tiny_coverage){5, 3, false}, LOCALE_EN, &told);
    expect_text(&told, "Every legal input of up to 5 numbers and letters was tried, with the 3 "
                       "simplest values for each.");
    backwards_tell_coverage((tiny_coverage){2, 0, true}, LOCALE_EN, &told);
    expect_text(&told, "Every legal input was tried.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_a_row_of_blocks),
        cmocka_unit_test(an_example_that_does_not_fit_is_left_out_but_not_those_after_it),
        cmocka_unit_test(knowledge_may_hold_any_byte),
        cmocka_unit_test(a_reply_gives_each_input_with_its_facts),
        cmocka_unit_test(a_reply_that_is_cut_short_or_garbled_is_refused),
        cmocka_unit_test(each_doubt_has_a_sentence_of_its_own_in_both_languages),
        cmocka_unit_test(the_coverage_says_no_more_than_was_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
