// The inputs to try. A suite keeps only plans, and makes any of its cases on demand.
#pragma once

#include "puzzles/cases.h"

// Up to this size, even a cubic method takes no time worth measuring.
enum { MODEST_SIZE = 300 };

typedef struct {
    const puzzle *puzzle;
    uint64_t seed, extra_cases;
    const instance_list *only; // or NULL
} suite_source;

// How to make one instance.
typedef struct {
    const shape *shape;   // a shape, with `number` as its seed;
    const instance *item; // or this very instance;
    uint64_t number;      // or else the small instance of this number
    size_t size;
} instance_plan;

// One case: a stretch of the plans.
typedef struct {
    size_t first, count;
} suite_case;

// Starts from {0}.
typedef struct suite {
    const suite_source *source;
    instance_plan *plans;
    size_t plan_count, plan_capacity;
    suite_case *cases;
    size_t case_count, case_capacity;
    uint64_t extra_cases; // random ones that follow, for which no plan is kept
    size_t complete_size; // it starts with every instance up to this size, smallest first

    // The rest is for building it.
    instance_list samples;
    random_source random;
    size_t batch, batch_values; // the most instances, and values, in one case
    size_t open_values;         // in the last case, or SIZE_MAX if that takes no more
} suite;

// The suite that gives the verdict, with at most `batch` instances a case.
void suite_plan(suite *suite, const suite_source *source, size_t batch);

// Only the instances of that input.
void suite_plan_input(suite *suite, const suite_source *source, size_t batch, const char *input);

// Its short form for a sanitized build.
void suite_plan_sanitized(suite *suite, const suite_source *source, bool function, size_t batch);

// Small and varied inputs, to tell one mistake from another once the solution has failed. A few
// have `size`, unless that is 0.
void suite_plan_evidence(suite *suite, const suite_source *source, size_t batch, size_t size);

uint64_t suite_case_count(const suite *suite);

// Adds that case's instances to the list.
void suite_make(const suite *suite, uint64_t number, instance_list *list);

bool suite_holds_sample(const suite *suite, uint64_t number);

// If all that comes before this instance of this case has passed: the least size that may fail.
size_t suite_least_unproven_size(const suite *suite, uint64_t number, size_t position);

void suite_free(suite *suite);
