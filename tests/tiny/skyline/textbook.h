// The method: a tower is seen if it is taller than every tower before it.
#pragma once

#include "puzzles/instance.h"

// How many of the first `count` towers are seen.
static inline size_t skyline_seen(const instance *towers, size_t count) {
    size_t seen = 0;
    int32_t tallest = 0;
    for (size_t i = 0; i < count; i++) {
        if (towers->values[i] > tallest) {
            tallest = towers->values[i];
            seen++;
        }
    }
    return seen;
}
