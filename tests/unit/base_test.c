#include "testing.h"

#include <stdio.h>

#include "base/array.h"
#include "base/decimal.h"
#include "base/json.h"
#include "base/messages.h"
#include "base/random.h"
#include "base/text.h"

static void expect_text(buffer *out, const char *expected) {
    assert_string_equal(buffer_text(out), expected);
    buffer_free(out);
}

TEST(integers_are_written_as_printf_writes_them) {
    random_source random = {1};
    for (uint64_t i = 0, power = 1; i<100000; i++, power = power> INT64_MAX / 10 ? 1 : power * 10) {
        int64_t values[] = {(int64_t)i, (int64_t)power, (int64_t)power - 1,
                            (int64_t)random_next(&random) >> i % 64, INT64_MIN};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            char expected[32];
            snprintf(expected, sizeof expected, "%lld", (long long)values[j]);
            buffer out = {0};
            buffer_add_integer(&out, values[j]);
            expect_text(&out, expected);
        }
        uint32_t eight_digits = (uint32_t)random_below(&random, 100000000);
        assert_int_equal(decimal_value(decimal_digits(eight_digits)), eight_digits);
    }
}

TEST(a_seed_gives_the_published_splitmix_numbers) {
    random_source random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAF);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4);
}

TEST(foreign_text_stays_text) {
    // NOLINTNEXTLINE(misc-misleading-bidirectional): that is what it tests
    static const char hostile[] = "\033[2J\n\"가\\\xC2\x9B\xE2\x80\xAE\xC0\xAF\xED\xA0\x80";
    buffer out = {0};
    text_escape(&out, hostile, sizeof hostile);
    expect_text(&out, "\\x1B[2J\\n\"가\\\\u009B\\u202E\\xC0\\xAF\\xED\\xA0\\x80\\x00");
    json_text(&(json_writer){.out = &out}, hostile);
    expect_text(&out,
                "\"\\u001b[2J\\n\\\"가\\\\\\u009b\\u202e\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\"");
    text_shell_quote(&out, "it's $(x)");
    text_shell_quote(&out, "R..L");
    text_shell_quote(&out, "");
    expect_text(&out, "'it'\\''s $(x)'R..L''");
}

TEST(json_places_its_commas) {
    buffer out = {0};
    json_writer json = {.out = &out};
    json_open(&json, '{');
    json_open(json_key(&json, "a"), '[');
    json_integer(&json, -1);
    json_bool(&json, true);
    json_close(&json, ']');
    json_text(json_key(&json, "b"), NULL);
    json_close(&json, '}');
    json_end_line(&json);
    json_integer(&json, 2);
    expect_text(&out, "{\"a\":[-1,true],\"b\":null}\n2");
}

TEST(hangul_takes_two_columns) {
    buffer out = {0};
    assert_int_equal(text_width("a풍선", strlen("a풍선")), 5);
    assert_int_equal(text_width("\u1111\u116E\u11BC", 9), 2);
    text_wrap(&out, "풍선 하나 two three\n\nunbreakable-word x", 2, 11);
    expect_text(&out, "풍선 하나\n  two three\n\n  unbreakable-word\n  x");
}

TEST(korean_has_one_plural_form) {
    assert_string_equal(tr(LOCALE_KO, "Popping balloons"), "풍선 터뜨리기");
    assert_string_equal(tr(LOCALE_EN, "Popping balloons"), "Popping balloons");
    assert_string_equal(trn(LOCALE_EN, "one", "many", 1), "one");
    assert_string_equal(trn(LOCALE_EN, "one", "many", 0), "many");
    assert_string_equal(trn(LOCALE_KO, "Popping balloons", "many", 2), "풍선 터뜨리기");
}

static bool take_once(void *taken, const char *bytes, size_t length) {
    bool first = *(size_t *)taken == 0 && bytes;
    *(size_t *)taken += length;
    return first;
}

TEST(a_refused_drain_sticks) {
    size_t taken = 0;
    buffer out = {.drain = take_once, .drain_context = &taken};
    buffer_repeat(&out, 'x', UINT64_MAX);
    buffer_add_text(&out, "more");
    assert_false(buffer_flush(&out));
    assert_int_equal(taken, 2 * BUFFER_BLOCK);
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_are_written_as_printf_writes_them),
        cmocka_unit_test(a_seed_gives_the_published_splitmix_numbers),
        cmocka_unit_test(foreign_text_stays_text),
        cmocka_unit_test(json_places_its_commas),
        cmocka_unit_test(hangul_takes_two_columns),
        cmocka_unit_test(korean_has_one_plural_form),
        cmocka_unit_test(a_refused_drain_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
