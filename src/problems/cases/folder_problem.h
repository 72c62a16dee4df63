// A folder as a problem, for the judge and for the commands.
#pragma once

#include "judge/inputs/reduce.h"
#include "problems/cases/remarks.h"
#include "problems/commands.h"

typedef struct {
    problem problem;
    problem_methods methods;
    problem_folder folder;
    helper_set helpers;
    locale_id locale;
    buffer title;
    buffer given; // the user's own input

    search_choice choice;
    catalogue catalogue;
    bool previewed, sorted;
    input_record seen;
    const char *earlier;
    problem_case confirmed; // the failing input, answered afresh

    // What SUITE_SMALLER and SUITE_EVIDENCE start from.
    case_origin failing_origin;
    size_t failing_position;
    reducer reducer;
    size_t first_step; // the others follow it round
    uint64_t candidate_bytes, shrink_bytes;
} folder_problem;

extern const problem_commands folder_commands;

// Without a name, it is made of the parts alone. NULL after a trouble.
problem *folder_problem_open(const char *name, const char *path, const problem_parts *parts,
                             trouble *why);

void folder_begin_search(problem *problem, search_choice choice);
