// The inputs that are one step smaller or plainer than a given one, boldest first. They have its
// types, but may break a rule: check each.
#pragma once

#include "values/notation.h"

typedef struct shrink_step shrink_step;

// Starts from {0}.
typedef struct {
    const signature *signature;
    value arguments[MOST_PARAMETERS];
    shrink_step *steps;
    size_t count, capacity;
} input_shrinker;

// Replaces its steps. It has none if the input cannot be read.
void shrinker_plan(input_shrinker *shrinker, const signature *signature, span input);

// Adds the input that a step leads to.
void shrinker_apply(const input_shrinker *shrinker, size_t number, buffer *out);

void shrinker_free(input_shrinker *shrinker);
