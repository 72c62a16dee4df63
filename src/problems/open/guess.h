// Finds the problem that a solution is for. The surest sign wins: an address in the source, or
// beside it; then a number in its name or its folder's; then tests that lie beside it.
#pragma once

#include "base/messages.h"
#include "base/span.h"

// Starts from {0}.
typedef struct {
    enum {
        GUESS_FOUND,
        GUESS_NONE,
        GUESS_AMBIGUOUS,
        GUESS_OTHER_SITE // it is for a judge whose problems we do not have
    } outcome;
    buffer name;      // as problem_open takes it, though a number may be in no collection
    bool is_here;     // problem_open will find it
    bool is_sure;     // so that a solution which fails every sample is simply wrong
    buffer statement; // the path of one that was saved beside a function; or empty
    buffer reason;    // why that one, or why none: a part of a sentence, already translated
} problem_guess;

// Returns whether it found one. Both texts end in a NUL.
bool guess_problem(const char *source_path, locale_id locale, problem_guess *guess);

// Whether it is the solution's own folder, rather than a puzzle or a collection's problem.
static inline bool guess_is_a_folder(const problem_guess *guess) {
    return guess->name.length > 0 && (*guess->name.bytes == '.' || *guess->name.bytes == '/');
}

void problem_guess_free(problem_guess *guess);
