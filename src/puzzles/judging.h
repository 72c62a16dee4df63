// The part of a puzzle's table that says what went wrong: its known mistakes, each as a small
// program that makes it, and the words for a wrong answer.
#pragma once

#include "judge/problem.h"
#include "puzzles/puzzle.h"

// One run of a model, over the instances of one input.
typedef struct {
    unsigned variant;
    int64_t kept[2]; // what the program carries from one instance to the next; starts as 0
    buffer *out;
} model_run;

typedef struct {
    cause cause;
    fate (*model)(model_run *run, const instance *item);
    const unsigned *variants; // the forms that it takes, in the model's own terms
    size_t variant_count;
    const char *const *signs, *const *hints; // as in mistake_model
} mistake;

// Fills in a mistake's variants.
#define VARIANTS(...)                                                                              \
    .variants = (const unsigned[]){__VA_ARGS__},                                                   \
    .variant_count = sizeof((const unsigned[]){__VA_ARGS__}) / sizeof(unsigned)

// Something that the failing inputs may have in common.
typedef struct {
    const char *text; // a whole sentence, "It fails only when ..."; goes through tr()
    bool (*holds)(const instance *item);
} trait;

typedef struct puzzle_judging {
    // Where the home judge calls a function from one line of input to one line of output: its
    // name. Otherwise NULL.
    const char *function_name;

    // Adds a sentence or two on why the right token is right, and what came instead.
    void (*tell_departure)(const instance *instance, const departure *where, locale_id locale,
                           buffer *out);

    const mistake *mistakes;
    size_t mistake_count;
    const trait *traits; // at most 32
    size_t trait_count;
    const char *size_name; // as in "It fails only when N is 2"; goes through tr(); may be NULL
} puzzle_judging;

// Adds to `out` what a program with variant number `variant` of the mistake prints for one whole
// input, and returns what it does then.
fate mistake_predict(const mistake *which, size_t variant, const instance *items, size_t count,
                     buffer *out);
