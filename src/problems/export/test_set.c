// The secret tests are chosen in order of worth, until the set is full: the smallest inputs; the
// smallest that shows each known mistake; each shape at the largest size; the sizes where programs
// tend to break; then each shape, and each size, that is small enough to follow by eye.
#include "problems/export/test_set.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/compare.h"
#include "puzzles/cases.h"
#include "puzzles/judging.h"

enum {
    MOST_SMALLEST_TESTS = 3,
    MOST_MISTAKE_TESTS = 20, // so that the large tests always have room
    READABLE_SIZE = 12,
    RANDOM_TRIES = 1000 // a puzzle may have too few inputs to fill a set
};

typedef struct {
    const puzzle *puzzle;
    test_set *set;
    random_source random;
    test_case next;          // the test being made
    buffer expected, actual; // the answers being compared
} maker;

void test_write_answer(const puzzle *puzzle, const test_case *test, buffer *out) {
    for (size_t i = 0; i < test->input.count; i++)
        puzzle->solving->answer(&test->input.items[i], out);
}

test_name test_set_name(const test_set *set, size_t index) {
    test_name name;
    if (index < set->sample_count)
        snprintf(name.text, sizeof name.text, "%zu", index + 1);
    else
        snprintf(name.text, sizeof name.text, "%02zu-%s", index + 1 - set->sample_count,
                 set->tests[index].label);
    return name;
}

static void test_free(test_case *test) {
    instance_list_free(&test->input);
    buffer_free(&test->description);
}

void test_set_free(test_set *set) {
    for (size_t i = 0; i < set->count; i++)
        test_free(&set->tests[i]);
    free(set->tests);
    *set = (test_set){0};
}

static size_t secret_count(const test_set *set) {
    return set->count - set->sample_count;
}

static bool has_input(const test_set *set, const instance_list *input) {
    for (size_t i = 0; i < set->count; i++) {
        const instance_list *other = &set->tests[i].input;
        size_t same = 0;
        while (same < input->count && same < other->count &&
               instance_equal(&input->items[same], &other->items[same]))
            same++;
        if (same == input->count && same == other->count)
            return true;
    }
    return false;
}

static size_t total_size(const test_case *test) {
    size_t size = 0;
    for (size_t i = 0; i < test->input.count; i++)
        size += test->input.items[i].size;
    return size;
}

// Moves the test being made to its place in the set, unless the set is full or has it already.
static void keep_next(maker *maker, const char *label) {
    test_set *set = maker->set;
    test_case *tests = set->tests =
        array_grow(set->tests, &set->capacity, set->count + 1, sizeof *tests);
    if (secret_count(set) == MOST_SECRET_TESTS || has_input(set, &maker->next.input)) {
        test_free(&maker->next);
        return;
    }
    size_t place = set->count++;
    for (; place > set->sample_count && total_size(&tests[place - 1]) > total_size(&maker->next);
         place--)
        tests[place] = tests[place - 1];
    tests[place] = maker->next;
    tests[place].label = label;
    maker->next = (test_case){0};
}

static void add_samples(maker *maker) {
    for (const char *const *sample = maker->puzzle->samples; *sample; sample++) {
        format_read_text(maker->puzzle->format, *sample, &maker->next.input);
        keep_next(maker, "sample");
        maker->set->sample_count = maker->set->count;
    }
}

// Makes the next test one small case.
static void make_small_case(maker *maker, size_t size, uint64_t number) {
    instance_list *input = &maker->next.input;
    small_case_make(maker->puzzle, size, number,
                    input->count ? input->items : instance_list_add(input));
}

static void add_smallest(maker *maker) {
    size_t size = maker->puzzle->limits.min_size;
    size_t count = smaller(small_case_count(maker->puzzle, size), MOST_SMALLEST_TESTS);
    for (size_t number = 0; number < count; number++) {
        make_small_case(maker, size, number);
        buffer_add_text(&maker->next.description, "One of the smallest inputs.\n");
        keep_next(maker, "smallest");
    }
}

// Whether a judge with no sanitizer would fail that variant of the mistake on this test.
static bool rejects(maker *maker, const test_case *test, const mistake *mistake, size_t variant) {
    buffer *expected = &maker->expected, *actual = &maker->actual;
    expected->length = actual->length = 0;
    test_write_answer(maker->puzzle, test, expected);
    fate fate = mistake_predict(mistake, variant, test->input.items, test->input.count, actual);
    return fate == FATE_CRASHES || fate == FATE_NEVER_ENDS || fate == FATE_STRAYS ||
           compare_output(span_of(expected), span_of(actual)).likeness != OUTPUT_SAME;
}

// A mistake that no small case shows is left to the large tests.
static void add_test_against(maker *maker, const mistake *mistake, size_t variant) {
    for (size_t i = maker->set->sample_count; i < maker->set->count; i++)
        if (rejects(maker, &maker->set->tests[i], mistake, variant))
            return;
    const puzzle *puzzle = maker->puzzle;
    for (size_t size = puzzle->limits.min_size; size <= puzzle->cases->small_size; size++) {
        uint64_t count = small_case_count(puzzle, size);
        for (uint64_t number = 0; number < count; number++) {
            make_small_case(maker, size, number);
            if (!rejects(maker, &maker->next, mistake, variant) ||
                has_input(maker->set, &maker->next.input))
                continue;
            buffer_printf(
                &maker->next.description,
                "A small input that shows a known mistake, which topple check tells as: %s\n",
                mistake->cause.text);
            keep_next(maker, mistake->cause.id);
            return;
        }
    }
    test_free(&maker->next);
}

static void add_tests_against_mistakes(maker *maker) {
    const puzzle_judging *judging = maker->puzzle->judging;
    for (size_t i = 0; i < judging->mistake_count; i++)
        for (size_t variant = 0; variant < judging->mistakes[i].variant_count; variant++)
            if (secret_count(maker->set) < MOST_MISTAKE_TESTS)
                add_test_against(maker, &judging->mistakes[i], variant);
}

// One instance of exactly that size, then the rest of `count` at sizes up to it.
static void add_shape(maker *maker, const shape *shape, size_t size, size_t count) {
    size_t least = maker->puzzle->limits.min_size;
    for (size_t i = 0; i < count; i++) {
        size_t drawn = i ? least + (size_t)random_below(&maker->random, size - least + 1) : size;
        shape_make(shape, drawn, random_next(&maker->random),
                   instance_list_add(&maker->next.input));
    }
    buffer *description = &maker->next.description;
    if (count > 1)
        buffer_printf(description, "%zu cases of size up to %zu", count, size);
    else
        buffer_printf(description, "Size %zu", size);
    buffer_printf(description, ", shape %s: %s.\n", shape->name, shape->summary);
    keep_next(maker, shape->name);
}

static void add_shapes(maker *maker) {
    const puzzle_cases *cases = maker->puzzle->cases;
    const puzzle_limits *limits = &maker->puzzle->limits;
    const shape *random = &cases->shapes[0];
    for (size_t i = 0; i < cases->shape_count; i++)
        add_shape(maker, &cases->shapes[i], limits->max_size, limits->max_instances);
    for (const size_t *size = cases->edge_sizes; *size; size++)
        add_shape(maker, random, *size, limits->max_instances);

    size_t readable = larger(limits->min_size, smaller(limits->max_size, READABLE_SIZE));
    for (size_t i = 0; i < cases->shape_count; i++)
        add_shape(maker, &cases->shapes[i], readable, 1);
    for (size_t size = limits->min_size + 1; size < readable; size++)
        add_shape(maker, random, size, limits->max_instances);
    for (int tries = 0; tries < RANDOM_TRIES && secret_count(maker->set) < FEWEST_SECRET_TESTS;
         tries++)
        add_shape(maker, random, limits->max_size, limits->max_instances);
}

void test_set_make(test_set *set, const puzzle *puzzle, uint64_t seed) {
    *set = (test_set){0};
    maker maker = {.puzzle = puzzle, .set = set, .random = {seed}};
    add_samples(&maker);
    add_smallest(&maker);
    add_tests_against_mistakes(&maker);
    add_shapes(&maker);
    buffer_free(&maker.expected);
    buffer_free(&maker.actual);
}
