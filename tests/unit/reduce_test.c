// Shrinking a text whose format is unknown.
#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "base/random.h"
#include "judge/inputs/reduce.h"
#include "testing.h"

static bool offers(const char *text, const char *wanted) {
    reducer reducer = {0};
    bool found = false;
    reducer_plan(&reducer, span_of_text(text));
    for (size_t step = 0; step < reducer.count; step++) {
        buffer out = {0};
        reducer_apply(&reducer, step, &out);
        found |= strcmp(buffer_text(&out), wanted) == 0;
        buffer_free(&out);
    }
    reducer_free(&reducer);
    return found;
}

TEST(a_count_goes_down_with_what_it_counts) {
    assert_true(offers("3\n7 8 9\n", "2\n7 9\n"));
    assert_true(offers("3 7 8 9\n", "2 8 9\n"));
    assert_true(offers("3\n7\n8\n9\n", "1\n9\n"));
    assert_true(offers("5 2\n1 2\n3 4\n", "5 1\n3 4\n"));
    assert_true(offers("4\nabcd\n", "2\nad\n"));
    assert_true(offers("3\n1 2 3\n4 5 6\n", "2\n1 3\n4 6\n"));
    assert_true(offers("2\n3\n1 2 3\n2\n4 5\n", "1\n2\n4 5\n"));
    assert_true(offers("2\n3\n1 2 3\n2\n4 5\n", "1\n3\n1 2 3\n"));
}

TEST(a_grid_loses_a_column_or_a_square_both) {
    assert_true(offers("2 3\n#.x\n.#y\n", "2 2\n#x\n.y\n"));
    assert_true(offers("3\n1 2 3\n4 5 6\n7 8 9\n", "2\n1 3\n7 9\n"));
    assert_true(offers("3\n101\n011\n110\n", "2\n10\n01\n"));
}

TEST(a_number_is_lowered_alone_or_with_its_copies) {
    assert_true(offers("100 7\n", "50 7\n"));
    assert_true(offers("100 7\n", "99 7\n"));
    assert_true(offers("9 -40 9\n", "2 -40 2\n"));
    assert_true(offers("9 -40 9\n", "9 -1 9\n"));
    assert_true(offers("a  b \n\n3\n", "a  b \n\n2\n"));
}

TEST(a_count_goes_down_with_all_that_it_counts) {
    assert_true(offers("4\n7 8 9 10\n20\n30\n40\n50\n", "2\n9 10\n40\n50\n"));
    assert_true(offers("6\n3 6 1 5 2 4\n", "3\n3 1 2\n"));
    assert_true(offers("100 2\n17 45 9\n45 88 9\n", "3 2\n1 2 9\n2 3 9\n"));
    assert_true(offers("6 1\n10 20 30 40 50 60\n4 6\n", "3 1\n40 50 60\n1 3\n"));
    assert_true(offers("4\n3 4 70\n1 4 80\n2 1 90\n", "3\n1 3 80\n2 1 90\n"));
}

// Large inputs of common formats. Each holds the values MARK and MARK + 1 once, far apart.
enum { MARK = 7000000, LARGE = 2000, SIDE = 60 };

typedef struct {
    span rest;
    bool legal;
} reader;

static int64_t read_number(reader *in, int64_t least, int64_t most, char after) {
    int64_t value = least;
    in->legal &= in->rest.at < in->rest.end && !is_blank(*in->rest.at) &&
                 token_is_number(take_token(&in->rest), &value) && value >= least &&
                 value <= most && in->rest.at < in->rest.end && *in->rest.at++ == after;
    return in->legal ? value : least;
}

static void read_row(reader *in, int64_t count, int64_t most) {
    for (int64_t i = 1; i <= count && in->legal; i++)
        read_number(in, 1, most, i < count ? ' ' : '\n');
}

static void read_queries(reader *in) {
    int64_t n = read_number(in, 1, LARGE, ' '), m = read_number(in, 1, LARGE, '\n');
    read_row(in, n, MARK + 1);
    while (m-- > 0 && in->legal)
        read_number(in, read_number(in, 1, n, ' '), n, '\n');
}

static void read_grid(reader *in) {
    int64_t columns = read_number(in, 1, SIDE, ' '), rows = read_number(in, 1, SIDE, '\n');
    while (rows-- > 0)
        read_row(in, columns, MARK + 1);
}

static void read_graph(reader *in) {
    int64_t n = read_number(in, 2, LARGE, '\n'), m = read_number(in, 1, LARGE, '\n');
    while (m-- > 0 && in->legal) {
        int64_t from = read_number(in, 1, n, ' ');
        in->legal &= read_number(in, 1, n, ' ') != from;
        read_number(in, 1, MARK + 1, '\n');
    }
}

static void read_tree(reader *in) {
    int64_t n = read_number(in, 2, LARGE, '\n'), above[LARGE + 1] = {0};
    for (int64_t edge = 1; edge < n && in->legal; edge++) {
        int64_t a = read_number(in, 1, n, ' '), b = read_number(in, 1, n, ' ');
        while (above[a])
            a = above[a];
        while (above[b])
            b = above[b];
        in->legal &= a != b;
        above[a] = b;
        read_number(in, 1, MARK + 1, '\n');
    }
}

static int value_at(random_source *random, int position, int count) {
    return position == count / 5       ? MARK
           : position == count * 3 / 4 ? MARK + 1
                                       : 1 + (int)random_below(random, MARK - 1);
}

static int up_to(random_source *random, int most) {
    return 1 + (int)random_below(random, (uint64_t)most);
}

static void write_queries(random_source *random, buffer *out) {
    buffer_printf(out, "%d %d\n", LARGE, LARGE);
    for (int i = 1; i <= LARGE; i++)
        buffer_printf(out, "%d%c", value_at(random, i, LARGE), i < LARGE ? ' ' : '\n');
    for (int i = 0; i < LARGE; i++) {
        int right = up_to(random, LARGE);
        buffer_printf(out, "%d %d\n", up_to(random, right), right);
    }
}

static void write_grid(random_source *random, buffer *out) {
    buffer_printf(out, "%d %d\n", SIDE, SIDE);
    for (int i = 1; i <= SIDE * SIDE; i++)
        buffer_printf(out, "%d%c", value_at(random, i + 20, SIDE * SIDE + 90),
                      i % SIDE ? ' ' : '\n');
}

static void write_graph(random_source *random, buffer *out) {
    buffer_printf(out, "%d\n%d\n", LARGE, LARGE);
    for (int i = 1; i <= LARGE; i++) {
        int from = up_to(random, LARGE), to = (from + up_to(random, LARGE - 1) - 1) % LARGE + 1;
        buffer_printf(out, "%d %d %d\n", from, to, value_at(random, i, LARGE));
    }
}

// Multiplying by 7 scatters the vertices' numbers.
static void write_tree(random_source *random, buffer *out) {
    buffer_printf(out, "%d\n", LARGE);
    for (int i = 2; i <= LARGE; i++) {
        int parent = up_to(random, i - 1);
        buffer_printf(out, "%d %d %d\n", parent * 7 % LARGE + 1, i * 7 % LARGE + 1,
                      value_at(random, i, LARGE));
    }
}

// Shrinks it as a problem would, and returns how many steps that tried.
static size_t shrink(void (*read)(reader *), buffer *input) {
    reducer reducer = {0};
    size_t tried = 0;
    reducer_plan(&reducer, span_of(input));
    for (size_t step = 0; step < reducer.count && count_tokens(span_of(input)) > 12; tried++) {
        buffer next = {0};
        reducer_apply(&reducer, step++, &next);
        reader in = {span_of(&next), true};
        read(&in);
        if (in.legal && in.rest.at == in.rest.end && strstr(buffer_text(&next), "7000000") &&
            strstr(next.bytes, "7000001")) {
            buffer_free(input);
            *input = next;
            reducer_plan(&reducer, span_of(input));
            step = 0;
        } else {
            buffer_free(&next);
        }
    }
    reducer_free(&reducer);
    return tried;
}

TEST(a_large_input_comes_down_to_the_few_lines_that_matter) {
    const struct {
        void (*write)(random_source *, buffer *);
        void (*read)(reader *);
    } formats[] = {{write_queries, read_queries},
                   {write_grid, read_grid},
                   {write_graph, read_graph},
                   {write_tree, read_tree}};
    for (uint64_t seed = 0; seed < 2 * COUNT_OF(formats); seed++) {
        buffer input = {0};
        formats[seed / 2].write(&(random_source){seed}, &input);
        assert_in_range(shrink(formats[seed / 2].read, &input), 1, 500);
        assert_in_range(count_tokens(span_of(&input)), 1, 12);
        buffer_free(&input);
    }
}

static int64_t sum_of_sizes(span text) {
    int64_t sum = 0, value;
    for (span token; span_length(token = take_token(&text)) > 0;)
        sum += token_is_number(token, &value) ? (value < 0 ? -value : value) : 0;
    return sum;
}

static void write_scraps(random_source *random, buffer *text) {
    static const char *const pieces[] = {"0", "1", "2", "3", "4", "12", "-", "ab", " ", " ", "\n"};
    for (uint64_t left = random_below(random, 16); left > 0; left--)
        buffer_add_text(text, pieces[random_below(random, COUNT_OF(pieces))]);
    buffer_add_char(text, '\n');
}

// Small numbers often count something by chance.
static void write_small_numbers(random_source *random, buffer *text) {
    for (int lines = up_to(random, 9), width = 1; lines > 0; lines--) {
        width = random_below(random, 3) ? width : up_to(random, 6);
        for (int i = 1; i <= width; i++)
            buffer_printf(text, "%d%c", up_to(random, 7) - 1, i < width ? ' ' : '\n');
    }
}

TEST(every_step_makes_the_text_shorter_or_its_numbers_lower) {
    random_source random = {1};
    for (int round = 0; round < 4000; round++) {
        buffer text = {0};
        (round % 2 ? write_scraps : write_small_numbers)(&random, &text);
        reducer reducer = {0};
        reducer_plan(&reducer, span_of(&text));
        for (size_t step = 0; step < reducer.count; step++) {
            buffer out = {0};
            reducer_apply(&reducer, step, &out);
            if (out.length >= text.length) {
                assert_int_equal(out.length, text.length);
                assert_true(sum_of_sizes(span_of(&out)) < sum_of_sizes(span_of(&text)));
            }
            buffer_free(&out);
        }
        reducer_free(&reducer);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_goes_down_with_what_it_counts),
        cmocka_unit_test(a_grid_loses_a_column_or_a_square_both),
        cmocka_unit_test(a_number_is_lowered_alone_or_with_its_copies),
        cmocka_unit_test(a_count_goes_down_with_all_that_it_counts),
        cmocka_unit_test(a_large_input_comes_down_to_the_few_lines_that_matter),
        cmocka_unit_test(every_step_makes_the_text_shorter_or_its_numbers_lower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
