// A problem whose solution is a function. It is a folder with a statement that topple reads: the
// examples are its tests, and the constraints stand in for a generator and a validator.
#pragma once

#include "problems/folder/folder.h"
#include "statement/reading.h"

struct language;

typedef struct function_problem {
    statement_sections sections;
    statement_reading reading;
    bool is_typed;      // a source has said how wide the site's integers are
    bool bounds_answer; // some rule is about the answer
} function_problem;

static inline const signature *function_signature(const function_problem *function) {
    return &function->reading.rules.signature;
}

// If the folder is such a problem, reads its statement, and gives it its tests, its rules of
// comparison and its home. Otherwise *function is NULL. Free it even after a failure.
bool function_open(problem_folder *folder, const problem_parts *parts, function_problem **function,
                   trouble *why);

// Takes NULL too.
void function_free(function_problem *function);

// Adds the code that the site starts a solution from. False if the language has no functions.
bool function_write_starter(const function_problem *function, const problem_folder *folder,
                            const struct language *language, buffer *out);
