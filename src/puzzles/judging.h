// The part of a puzzle's table that says what went wrong: its known mistakes, each as a small
// program that makes it, and the words for a wrong answer.
#pragma once

#include "puzzles/puzzle.h"

typedef struct {
    const char *id;   // stable: scripts rely on it
    const char *text; // goes through tr()
} cause;

// What a program does once it has printed what its model printed.
typedef enum {
    FATE_ENDS,
    FATE_CRASHES,
    FATE_NEVER_ENDS,
    FATE_STRAYS,    // it leaves its array or list: a crash, a hang or rubbish follows
    FATE_MAY_CRASH, // its answer is right, but what it does next is undefined
    FATE_IS_SLOW,   // its answer is right, but may come too late
    FATE_OVERRUNS   // its answer is right, but a sanitizer sees it run off the end of that string
} fate;

// One run of a model, over the instances of one input.
typedef struct {
    unsigned variant;
    int64_t kept[2]; // what the program carries from one instance to the next; starts as 0
    buffer *out;     // without memory, the model fails this
} model_run;

typedef struct {
    cause cause;
    fate (*model)(model_run *run, const instance *item);
    const unsigned *variants; // the forms that it takes, in the model's own terms
    size_t variant_count;
    // Any fault can crash a program on every input, so a model that predicts as much needs one of
    // these in the crash message: a sign, or a hint that comes after the whole predicted output.
    // A crash that only may happen needs a hint from a sanitizer. Each ends with NULL, and may be
    // NULL.
    const char *const *signs, *const *hints;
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

// The first token of one instance's answer that is not the right one.
typedef struct {
    const instance *item;
    size_t index;         // within that answer
    const char *expected; // the right token
    const char *actual;   // the program's, escaped and shortened; NULL if its output had ended
    size_t column;        // the first byte in which the two differ
    size_t actual_length; // before it was shortened
    char actual_byte;     // at `column`, if the token is that long
} departure;

typedef struct puzzle_judging {
    // Where the home judge calls a function from one line of input to one line of output: its
    // name. Otherwise NULL.
    const char *function_name;

    // Adds a sentence or two on why the right token is right, and what came instead.
    void (*tell_departure)(const departure *where, locale_id locale, buffer *out);

    const mistake *mistakes;
    size_t mistake_count;
    const trait *traits; // at most 32
    size_t trait_count;
} puzzle_judging;

// Adds to `out` what a program with variant number `variant` of the mistake prints for one whole
// input, and returns what it does then.
fate mistake_predict(const mistake *which, size_t variant, const instance *items, size_t count,
                     buffer *out);
