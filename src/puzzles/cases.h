// The part of a puzzle's table that makes inputs: its shapes and its awkward sizes.
#pragma once

#include "base/random.h"
#include "puzzles/puzzle.h"

// Where a shape stands within one instance. Start from {.size = size, .random = {seed}}.
typedef struct {
    uint64_t size, index;
    random_source random;
    int64_t kept[2]; // the shape's own, from one value to the next
} shape_cursor;

// A kind of instance. It gives one value at a time, so any size takes constant memory.
typedef struct {
    const char *name;
    const char *summary;               // goes through tr()
    int32_t (*next)(shape_cursor *at); // the value at at->index, which the caller then advances
} shape;

typedef struct puzzle_cases {
    size_t small_size;        // every instance up to this size is worth trying
    const size_t *edge_sizes; // where programs tend to break: rising, up to the limit; ends with 0

    const shape *shapes; // the first is "random"
    size_t shape_count;
} puzzle_cases;

// Fills `instance` with an instance of the shape.
void shape_make(const shape *shape, size_t size, uint64_t seed, instance *instance);

// How many instances have this size, which is at most small_size.
uint64_t small_case_count(const puzzle *puzzle, size_t size);

// Fills `instance` with one of them, counted from the simplest.
void small_case_make(const puzzle *puzzle, size_t size, uint64_t number, instance *instance);
