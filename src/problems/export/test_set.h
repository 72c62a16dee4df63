// The tests of an exported problem: the official samples, then the secret tests.
#pragma once

#include "puzzles/puzzle.h"

enum { FEWEST_SECRET_TESTS = 15, MOST_SECRET_TESTS = 60 };

typedef struct {
    instance_list input;
    const char *label;  // for its file name, such as a shape's name or a cause's id
    buffer description; // one line of English, with its newline
} test_case;

typedef struct {
    test_case *tests;
    size_t count, capacity;
    size_t sample_count;
} test_set;

// No two tests are alike, and the secret ones come smallest first.
void test_set_make(test_set *set, const puzzle *puzzle, uint64_t seed);
void test_set_free(test_set *set);

typedef struct {
    char text[64];
} test_name;

// Its number within its group, and a secret test's label: "1" or "07-random".
test_name test_set_name(const test_set *set, size_t index);

// Adds the judge's output.
void test_write_answer(const puzzle *puzzle, const test_case *test, buffer *out);
