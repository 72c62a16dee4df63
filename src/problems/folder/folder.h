// A problem as files: what a folder holds, or what the user has named.
#pragma once

#include "os/trouble.h"
#include "os/words.h"

// In the order in which they work on a case.
typedef enum {
    HELPER_GENERATOR,       // takes a seed
    HELPER_FIXED_GENERATOR, // makes one input
    HELPER_BACKWARDS,       // the validator, made to write an input at the limits
    HELPER_VALIDATOR,
    HELPER_REFERENCE,
    HELPER_CHECKER,
    HELPER_ROLES
} helper_role;

// Each goes through tr(). In English, it is also the name of the role's option, if that has one.
extern const char *const helper_role_names[HELPER_ROLES];

// What the user names on the command line, to add to a folder or to replace its own.
typedef struct {
    const char *helpers[HELPER_ROLES]; // paths, or NULL
} problem_parts;

// One of the problem's own programs.
typedef struct {
    helper_role role;
    char *path;
    char *answer;     // for a fixed generator, the file with its input's answer; or NULL
    char dialect[16]; // such as -std=gnu++14; empty for the usual one
    bool kattis;      // it follows that format's rules for arguments and exit statuses
    bool sanitized;   // it is to be built with the sanitizers
    bool has_folder;  // all the files beside it belong to it
    bool guesses;     // a validator that has limits which the statement may not have
    bool optional;    // a solution can be judged even if this does not work
} helper_file;

typedef struct {
    char *input, *answer; // paths; the answer may be NULL
    uint64_t bytes;
} fixed_case;

// What an output may differ in, beyond white space, where there is no checker.
typedef struct {
    bool letter_case;
    double absolute, relative; // for numbers; 0 for none
} tolerance;

// Starts from {0}.
typedef struct {
    buffer path; // empty if there is no folder
    buffer name; // as the user knows it
    buffer title, link, statement_path;
    uint32_t milliseconds, megabytes; // 0 if it states none
    bool kattis;                      // a package, whose answers are taken as they are
    bool without_input;               // its one case is the empty input
    bool in_collection;               // and so is a stranger's work
    bool many_answers;                // so that it cannot be judged without a checker
    tolerance tolerance;
    word_list checker_flags;

    helper_file *helpers; // by role
    fixed_case *fixed;
    size_t helper_count, helper_capacity, fixed_count, fixed_capacity;
    word_list passed_over; // helpers in a language that we do not judge
} problem_folder;

// Paths are copied. A helper in another language is passed over.
// Returns the entry, which lasts until the next is added, or NULL.
helper_file *folder_add_helper(problem_folder *folder, helper_role role, const char *path);
void folder_add_fixed(problem_folder *folder, const char *input, const char *answer);

// Keeps only the first few helpers of that role.
void folder_drop_helpers(problem_folder *folder, helper_role role, size_t kept);

// Puts the user's file in the place of all helpers of that role.
bool folder_replace_helpers(problem_folder *folder, helper_role role, const char *path,
                            trouble *why);

// The first helper of that role, or NULL.
const helper_file *folder_helper(const problem_folder *folder, helper_role role);
size_t folder_count_helpers(const problem_folder *folder, helper_role role);

// A path as a report shows it: from the folder on, if it lies there.
const char *folder_shorten(const problem_folder *folder, const char *path);

void folder_free(problem_folder *folder);
