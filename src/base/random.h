// Seeded random numbers (SplitMix64), the same on every machine. Start from {seed}.
//
// C leaves the order of a call's arguments open: draw one number a statement.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} random_source;

static inline uint64_t random_next(random_source *source) {
    uint64_t mixed = source->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

// From 0 to bound - 1. The remainder's bias, bound / 2^64, is too small to matter here.
static inline uint64_t random_below(random_source *source, uint64_t bound) {
    return random_next(source) % bound;
}

// From low to high, both included.
static inline int64_t random_between(random_source *source, int64_t low, int64_t high) {
    return low + (int64_t)random_below(source, (uint64_t)(high - low) + 1);
}
