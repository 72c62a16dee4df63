#include "testing.h"

#include <string.h>

#include "problems/export/formats.h"
#include "puzzles/judging.h"
#include "puzzles/strict.h"

enum { SEEDS = 4 };

// Written apart from the product's comparison, which chose the tests.
static bool same_words(const char *a, const char *b) {
    for (;;) {
        a += strspn(a, " \n");
        b += strspn(b, " \n");
        size_t length = strcspn(a, " \n");
        if (length != strcspn(b, " \n") || strncmp(a, b, length) != 0)
            return false;
        if (length == 0)
            return true;
        a += length;
        b += length;
    }
}

// Only a sanitizer can see an overrun, so nothing more is asked of a test that causes one.
static bool is_caught(const puzzle *puzzle, const test_case *test, const mistake *mistake,
                      size_t variant) {
    buffer expected = {0}, actual = {0};
    test_write_answer(puzzle, test, &expected);
    fate fate = mistake_predict(mistake, variant, test->input.items, test->input.count, &actual);
    bool caught = fate == FATE_IS_SLOW ? test->input.items[0].size == puzzle->limits.max_size
                                       : fate != FATE_ENDS || !same_words(buffer_text(&expected),
                                                                          buffer_text(&actual));
    buffer_free(&expected);
    buffer_free(&actual);
    return caught;
}

static void assert_mistakes_caught(const puzzle *puzzle, const test_set *set) {
    assert_true(puzzle->judging->mistake_count > 0);
    for (size_t i = 0; i < puzzle->judging->mistake_count; i++) {
        const mistake *mistake = &puzzle->judging->mistakes[i];
        for (size_t variant = 0; variant < mistake->variant_count; variant++) {
            size_t at = set->sample_count;
            while (at < set->count && !is_caught(puzzle, &set->tests[at], mistake, variant))
                at++;
            if (at == set->count)
                fail_msg("%s: variant %zu of %s passes", puzzle->name, variant, mistake->cause.id);
        }
    }
}

static ptrdiff_t read_text(void *context, char *bytes, size_t room) {
    const char **text = context;
    size_t length = strnlen(*text, room);
    memcpy(bytes, *text, length);
    *text += length;
    return (ptrdiff_t)length;
}

static void assert_valid_from_smallest_to_largest(const puzzle *puzzle, const test_set *set) {
    assert_in_range(set->count - set->sample_count, 15, 60);
    bool has_largest = false;
    for (size_t i = 0; i < set->count; i++) {
        const instance_list *input = &set->tests[i].input;
        buffer written = {0};
        format_write(puzzle->format, input->items, input->count, &written);
        const char *text = buffer_text(&written);
        if (i < set->sample_count)
            assert_string_equal(text, puzzle->samples[i]);
        assert_int_equal(strict_check(puzzle, read_text, &text, LOCALE_EN, &(strict_fault){0}),
                         SCAN_OK);
        assert_in_range(input->count, 1, puzzle->limits.max_instances);
        has_largest |= input->items[0].size == puzzle->limits.max_size;
        buffer_free(&written);
    }
    assert_int_equal(set->tests[set->sample_count].input.items[0].size, puzzle->limits.min_size);
    assert_true(has_largest);
}

TEST(secret_tests_are_valid_and_reject_every_known_mistake) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            test_set set;
            test_set_make(&set, *entry, seed);
            assert_valid_from_smallest_to_largest(*entry, &set);
            assert_mistakes_caught(*entry, &set);
            test_set_free(&set);
        }
    }
}

TEST(a_statement_stays_text_in_tex) {
    static const char text[] = "A 50% tie, x_1 < n & I `k {\\}` -k, re-a (m)\n\n- #1\n\n## ~^$\n";
    const asset_folder assets = {&(asset){"statement.en.md", text, sizeof text - 1}, 1};
    buffer out = {0};
    tex_write_statement(&(puzzle){.title = "P & Q", .assets = &assets}, &out);
    assert_string_equal(buffer_text(&out),
                        "\\problemname{P \\& Q}\n\n"
                        "A 50\\% tie, x\\_1 \\textless{} $n$ \\& I "
                        "\\texttt{k \\{\\textbackslash{}\\}} $-k$, re-a ($m$)\n\n"
                        "\\begin{itemize}\n  \\item \\#1\n\\end{itemize}\n\n"
                        "\\section*{\\textasciitilde{}\\textasciicircum{}\\$}\n");
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(secret_tests_are_valid_and_reject_every_known_mistake),
        cmocka_unit_test(a_statement_stays_text_in_tex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
