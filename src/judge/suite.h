// The inputs to try. A suite keeps only recipes, and makes any of its tests on demand.
#pragma once

#include "judge/judge.h"
#include "puzzles/cases.h"

// Up to this size, even a cubic method takes no time worth measuring.
enum { MODEST_SIZE = 300 };

typedef struct {
    const shape *shape;   // a shape, with `number` as its seed;
    const instance *item; // or this very instance;
    uint64_t number;      // or else the small case of this number
    size_t size;
} recipe;

// One input: a run of recipes.
typedef struct {
    size_t first, count;
    uint32_t cpu_ms; // for the judge to note what it took
} suite_test;

// Starts from {0}.
typedef struct {
    const judge_setup *setup;
    recipe *recipes;
    size_t recipe_count, recipe_capacity;
    suite_test *tests;
    size_t test_count, test_capacity;
    uint64_t extra_cases; // random ones that follow, for which no recipe is kept
    size_t complete_size; // it starts with every case up to this size, smallest first
    bool failed;          // no memory

    // The rest is for building it.
    instance_list samples;
    random_source random;
    size_t batch, batch_values; // the most instances, and values, in one test
    size_t open_values;         // in the last test, or SIZE_MAX if that takes no more
} suite;

// The most instances that one run of this solution can take.
size_t suite_largest_batch(const judge_setup *setup);

// The suite that gives the verdict, with at most `batch` instances a test.
void suite_plan(suite *plan, const judge_setup *setup, size_t batch);

// Its short form for a sanitized build.
void suite_plan_sanitized(suite *plan, const judge_setup *setup);

// Small and varied inputs, to tell one mistake from another once the solution has failed. A few
// have `size`, unless that is 0.
void suite_plan_evidence(suite *plan, const judge_setup *setup, size_t batch, size_t size);

uint64_t suite_test_count(const suite *plan);

// Adds that test's instances to `cases`. False without memory.
bool suite_make(const suite *plan, uint64_t test, instance_list *cases);

// If all that comes before this instance of this test has passed: the least size that may fail.
size_t suite_least_unproven_size(const suite *plan, uint64_t test, size_t position);

void suite_free(suite *plan);
