#include "each_path.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "puzzles/balloons/fast.h"
#include "puzzles/balloons/textbook.h"

// The rule as it is told: walk the circle, counting only balloons that are still there.
static void walk(const int32_t *notes, size_t count, uint32_t *order) {
    bool popped[8] = {false};
    size_t place = 0;
    for (size_t i = 0; i < count; i++) {
        order[i] = (uint32_t)place;
        popped[place] = true;
        int32_t note = notes[place];
        for (int32_t left = abs(note); i + 1 < count && left > 0; left -= !popped[place])
            place = (place + (note > 0 ? 1 : count - 1)) % count;
    }
}

// For sizes that no walk reaches: finds each rank by counting along blocks, then along one block.
static void count_ranks(const int32_t *notes, size_t count, uint32_t *order) {
    enum { FANOUT = 16, LEVELS = 6 };
    uint32_t *alive[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        alive[level] = calloc((count >> 4 * level) + 1, sizeof(uint32_t));
        for (size_t i = 0; i < count; i++)
            alive[level][i >> 4 * level]++;
    }
    int64_t rank = 0;
    for (size_t i = 0; i < count; i++) {
        size_t place = 0;
        for (int64_t level = LEVELS - 1, skip = rank; level >= 0; level--) {
            for (place *= FANOUT; skip >= alive[level][place]; place++)
                skip -= alive[level][place];
            alive[level][place]--;
        }
        order[i] = (uint32_t)place;
        int64_t left = (int64_t)(count - i - 1);
        if (left > 0)
            rank = ((rank + notes[place] - (notes[place] > 0)) % left + left) % left;
    }
    for (int level = 0; level < LEVELS; level++)
        free(alive[level]);
}

typedef bool (*method)(const int32_t *, uint32_t, uint32_t *, const watcher *);

static bool by_library(const int32_t *notes, uint32_t count, uint32_t *order, const watcher *none) {
    (void)none;
    return topple_balloons_order(notes, count, order) == TOPPLE_OK;
}

static bool by_textbook(const int32_t *notes, uint32_t count, uint32_t *order,
                        const watcher *none) {
    balloons_textbook(notes, count, order, none);
    return true;
}

static const method all_methods[] = {by_library, topple_balloons_by_tree, topple_balloons_by_deque,
                                     by_textbook};

static void expect_order(const int32_t *notes, size_t count, const uint32_t *expected,
                         size_t methods) {
    uint32_t *order = malloc(count * sizeof *order);
    for (size_t i = 0; i < methods; i++) {
        memset(order, 0xFF, count * sizeof *order);
        assert_true(all_methods[i](notes, (uint32_t)count, order, NULL));
        if (memcmp(order, expected, count * sizeof *order) != 0)
            fail_msg("method %zu is wrong on %zu balloons starting with %d", i, count, notes[0]);
    }
    free(order);
}

TEST(every_small_case_equals_the_walk) {
    for (int count = 1; count <= 5; count++) {
        int cases = 1;
        for (int i = 0; i < count; i++)
            cases *= 2 * count;
        for (int code = 0; code < cases; code++) {
            int32_t notes[5];
            uint32_t expected[5];
            for (int i = 0, rest = code; i < count; i++, rest /= 2 * count)
                notes[i] = rest % (2 * count) - count + (rest % (2 * count) >= count);
            walk(notes, (size_t)count, expected);
            expect_order(notes, (size_t)count, expected, COUNT_OF(all_methods));
        }
    }
}

// One note in `long_every` is up to `longest`; the rest are up to `usual`.
static void expect_random(random_source *random, size_t count, int64_t usual, int64_t longest,
                          uint64_t long_every, size_t methods) {
    int32_t *notes = calloc(count, sizeof *notes);
    uint32_t *expected = malloc(count * sizeof *expected);
    uint64_t leftward_share = random_below(random, 5);
    for (size_t i = 0; i < count; i++) {
        int64_t most = random_below(random, long_every) == 0 ? longest : usual;
        int64_t size = random_between(random, 1, most);
        notes[i] = (int32_t)(random_below(random, 4) < leftward_share ? -size : size);
    }
    count_ranks(notes, count, expected);
    expect_order(notes, count, expected, methods);
    free(notes);
    free(expected);
}

TEST(every_size_across_the_first_words_agrees) {
    random_source random = {1};
    for (size_t count = 1; count <= 300; count++) {
        expect_random(&random, count, 3, 20, 10, COUNT_OF(all_methods));
        expect_random(&random, count, (int64_t)count, INT32_MAX, 3, COUNT_OF(all_methods));
    }
}

TEST(sizes_around_each_tree_level_agree) {
    random_source random = {2};
    // Each edge is met at the start, and at twice the size after one packing.
    static const size_t edges[] = {GROUP_SLOTS, 2 * GROUP_SLOTS, MIDDLE_SLOTS, 2 * MIDDLE_SLOTS,
                                   MIDDLE_SLOTS * HIGH_FANOUT};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        for (size_t count = edges[i] - 1; count <= edges[i] + 1; count++)
            expect_random(&random, count, (int64_t)count, INT32_MAX, 50, 1);
}

TEST(short_and_mixed_steps_agree) {
    random_source random = {3};
    static const int64_t steps[] = {1, 2, 8, 11, 12, 13, 16, 17, 100, 300, 1000};
    for (size_t i = 0; i < 4 * COUNT_OF(steps); i++) {
        expect_random(&random, 5000 + i, steps[i / 4], steps[i / 4], 1, 3);
        expect_random(&random, 40000 + i, steps[i / 4], INT32_MAX, 2000, 3);
    }
}

TEST(extreme_notes_do_not_overflow) {
    int32_t notes[] = {INT32_MIN, INT32_MAX, -INT32_MAX, INT32_MIN, INT32_MAX, 1, INT32_MIN};
    uint32_t expected[COUNT_OF(notes)];
    count_ranks(notes, COUNT_OF(notes), expected);
    expect_order(notes, COUNT_OF(notes), expected, COUNT_OF(all_methods));
}

TEST(equal_notes_leave_the_josephus_survivor) {
    enum { COUNT = 10000000 };
    int32_t *notes = malloc(COUNT * sizeof *notes);
    uint32_t *order = malloc(COUNT * sizeof *order);
    static const int32_t steps[] = {3, 1009}; // one for the deque, one for the tree
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        for (size_t balloon = 0; balloon < COUNT; balloon++)
            notes[balloon] = steps[i];
        // After balloon 0, the rest are an ordinary Josephus circle.
        uint32_t survivor = 0;
        for (uint32_t size = 2; size < COUNT; size++)
            survivor = (survivor + (uint32_t)steps[i]) % size;
        assert_int_equal(topple_balloons_order(notes, COUNT, order), TOPPLE_OK);
        assert_int_equal(order[COUNT - 1], survivor + 1);
    }
    free(notes);
    free(order);
}

TEST(bad_arguments_have_their_statuses) {
    int32_t notes[100];
    uint32_t order[100];
    for (size_t zero = 0; zero < COUNT_OF(notes); zero++) {
        for (size_t i = 0; i < COUNT_OF(notes); i++)
            notes[i] = i != zero;
        assert_int_equal(topple_balloons_order(notes, COUNT_OF(notes), order),
                         TOPPLE_ILLEGAL_ELEMENT);
        assert_int_equal(topple_balloons_find_illegal(notes, COUNT_OF(notes)), zero);
    }
    assert_int_equal(topple_balloons_find_illegal(notes, 5), 5);
    assert_int_equal(topple_balloons_order(NULL, 0, NULL), TOPPLE_OK);
    assert_int_equal(topple_balloons_order(NULL, 1, order), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_balloons_order(notes, 1, NULL), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_balloons_order(notes, (size_t)INT32_MAX + 1, order), TOPPLE_TOO_LARGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_case_equals_the_walk),
        cmocka_unit_test(every_size_across_the_first_words_agrees),
        cmocka_unit_test(sizes_around_each_tree_level_agree),
        cmocka_unit_test(short_and_mixed_steps_agree),
        cmocka_unit_test(extreme_notes_do_not_overflow),
        cmocka_unit_test(equal_notes_leave_the_josephus_survivor),
        cmocka_unit_test(bad_arguments_have_their_statuses),
    };
    return run_on_each_path(tests, COUNT_OF(tests), CPU_AVX2);
}
