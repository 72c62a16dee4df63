// The part of a puzzle's table that produces answers.
#pragma once

#include "base/scanner.h"
#include "base/watcher.h"
#include "puzzles/instance.h"

// A further question that `solve` can ask of this puzzle, as --NAME. One is asked at a time.
typedef struct {
    const char *name;
    const char *value; // what its whole-number argument is called, or NULL if it has none
    const char *help;
    const char *example_value;
} puzzle_question;

typedef struct {
    bool json;
    bool textbook;                   // never together with a question
    const puzzle_question *question; // one of the puzzle's own, or NULL
    uint64_t question_value;
    const watcher *watcher; // may be NULL
} solve_request;

typedef struct {
    // Reads a whole input and writes its answers. On false, see in->state, then out->failed.
    bool (*solve)(scanner *in, const solve_request *request, buffer *out);

    // Adds the judge's output line for one legal instance.
    void (*answer)(const instance *instance, buffer *out);

    const puzzle_question *questions;
    size_t question_count;
} puzzle_solving;
