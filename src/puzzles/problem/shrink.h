// Ways to make a failing input smaller or plainer, boldest first. Each gives a legal input, and
// none can be repeated for ever.
#pragma once

#include "puzzles/puzzle.h"

typedef struct {
    enum {
        KEEP_INSTANCES,
        DROP_INSTANCES,
        CUT_VALUES,
        FLATTEN_VALUES, // to the simplest value
        LOWER_VALUE
    } kind;
    size_t item, start, length;
    int32_t value;
} shrink_step;

// Starts from {.puzzle}.
typedef struct shrinker {
    const puzzle *puzzle;
    const instance_list *failing;
    shrink_step *steps;
    size_t count, capacity;
    size_t first; // the step to try first; the others follow it round
} shrinker;

// Lists the steps that apply to an input that fails at instance `at`. If step number `taken` of the
// last list has led to it, the new list goes on from there rather than from what has just been in
// vain; else pass SIZE_MAX.
void shrink_from(shrinker *shrinker, const instance_list *failing, size_t at, size_t taken);

// Gives `candidate` the instances that step number `index` leaves.
void shrink_apply(const shrinker *shrinker, size_t index, instance_list *candidate);

void shrink_free(shrinker *shrinker);
