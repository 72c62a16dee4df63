// Cutting an input of many tests in two.
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "judge/inputs/split.h"
#include "testing.h"

typedef struct {
    bool has_count;
    const char *closing_line;
    void (*write)(random_source *random, int mark, buffer *out); // one test
} format;

static void write_pair(random_source *random, int mark, buffer *out) {
    buffer_printf(out, "%d %d\n", (int)random_below(random, 40) + 1, mark);
}

static void write_list(random_source *random, int mark, buffer *out) {
    size_t length = (size_t)random_below(random, 5) + 1;
    buffer_printf(out, "%zu\n", length);
    for (size_t i = 0; i < length; i++)
        buffer_printf(out, "%d%c", mark, i + 1 < length ? ' ' : '\n');
}

// "n m", a line of its own, and m edges.
static void write_graph(random_source *random, int mark, buffer *out) {
    size_t edges = (size_t)random_below(random, 30) + 1;
    buffer_printf(out, "%d %zu\n%d\n", (int)random_below(random, 50) + 2, edges, mark);
    while (edges-- > 0)
        buffer_add_text(out, "1 2\n");
}

// No rule fits: the count of its lines stands on its second line.
static void write_odd(random_source *random, int mark, buffer *out) {
    size_t rows = (size_t)random_below(random, 4) + 1;
    buffer_printf(out, "name%d\n%zu\n", mark, rows);
    while (rows-- > 0)
        buffer_add_text(out, "x y\n");
}

enum { MOST_TESTS = 20 };

static void write_input(const format *format, const buffer *tests, size_t first, size_t end,
                        buffer *out) {
    out->length = 0;
    if (format->has_count)
        buffer_printf(out, "%zu\n", end - first);
    for (size_t i = first; i < end; i++)
        buffer_append(out, &tests[i]);
    buffer_add_text(out, format->closing_line);
}

// Takes the first split that is a true one and keeps the wanted test, and narrows the range to it.
static void narrow(const format *format, const buffer *tests, size_t wanted, size_t *first,
                   size_t *end) {
    buffer input = {0}, kept = {0}, rest = {0}, earlier = {0}, later = {0};
    write_input(format, tests, *first, *end, &input);
    size_t count = split_count(span_of(&input)), found = 0;
    for (size_t number = 0; number < count && !found; number++, kept.length = rest.length = 0) {
        bool keeps_first = split_apply(span_of(&input), number, &kept, &rest);
        for (size_t cut = *first + 1; cut < *end && !found; cut++) {
            write_input(format, tests, *first, cut, &earlier);
            write_input(format, tests, cut, *end, &later);
            if (span_equal(span_of(keeps_first ? &kept : &rest), span_of(&earlier)) &&
                span_equal(span_of(keeps_first ? &rest : &kept), span_of(&later)) &&
                keeps_first == (wanted < cut))
                found = cut;
        }
    }
    assert_true(found);
    *(wanted < found ? end : first) = found;
    buffer *texts[] = {&input, &kept, &rest, &earlier, &later};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
}

TEST(any_one_test_can_be_cut_out) {
    const format formats[] = {{true, "", write_pair},     {true, "", write_list},
                              {true, "", write_graph},    {true, "", write_odd},
                              {false, "", write_pair},    {false, "0 0\n", write_pair},
                              {false, "0\n", write_list}, {false, "0 0\n", write_graph}};
    for (uint64_t seed = 0; seed < 20 * COUNT_OF(formats); seed++) {
        const format *format = &formats[seed % COUNT_OF(formats)];
        random_source random = {seed};
        buffer tests[MOST_TESTS] = {{0}};
        size_t count = 2 + (size_t)random_below(&random, MOST_TESTS - 1);
        for (size_t i = 0; i < count; i++)
            format->write(&random, 100 + (int)i, &tests[i]);
        size_t wanted = (size_t)random_below(&random, count), first = 0, end = count;
        while (end - first > 1)
            narrow(format, tests, wanted, &first, &end);
        for (size_t i = 0; i < count; i++)
            buffer_free(&tests[i]);
    }
}

TEST(what_is_too_short_has_no_split) {
    const char *const inputs[] = {"", "\n", "5", "1 2 3\n"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        assert_int_equal(split_count(span_of_text(inputs[i])), 0);
    // One test and a closing line, unless the 0 is a test too.
    assert_int_equal(split_count_likely(span_of_text("7\n0\n")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_test_can_be_cut_out),
        cmocka_unit_test(what_is_too_short_has_no_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
