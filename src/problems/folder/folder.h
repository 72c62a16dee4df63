// A problem as files: what a folder holds, or what the user has named.
#pragma once

#include "judge/output_rules.h"
#include "os/trouble.h"
#include "os/words.h"

// In the order in which they work on a case.
typedef enum {
    HELPER_GENERATOR,       // takes a seed
    HELPER_FIXED_GENERATOR, // makes one input
    HELPER_VALIDATOR,
    HELPER_BACKWARDS, // the validator, made to write inputs and to describe them
    HELPER_REFERENCE,
    HELPER_CHECKER,
    HELPER_SANITIZED_REFERENCE, // shows whether an input of ours is too much for the reference
    HELPER_ROLES
} helper_role;

// Each goes through tr(). In English, it is also the name of the role's option, if that has one.
// NULL for the roles that we make of another helper's source.
extern const char *const helper_role_names[HELPER_ROLES];

// What the user names on the command line, to add to a folder or to replace its own.
typedef struct {
    const char *helpers[HELPER_ROLES]; // paths, or NULL
    const char *tolerance;             // as typed, or NULL
    const char *solution;  // its path, to choose among the tests that editors save; or NULL
    const char *statement; // the path of a function's, or NULL
} problem_parts;

// One of the problem's own programs.
typedef struct {
    helper_role role;
    char *path;
    char *answer;     // for a fixed generator, the file with its input's answer; or NULL
    char dialect[16]; // such as -std=gnu++14; empty for the usual one
    bool kattis;      // it follows that format's rules for arguments and exit statuses
    bool has_folder;  // all the files beside it belong to it
    const struct signature *signature; // of a reference that is a function; or NULL
} helper_file;

// What holds for some of the tests. Only a package has more than one group.
typedef struct {
    output_rules rules;
    // Each argument comes after the name of the program that it is for, or after "" if for all.
    word_list validator_arguments, checker_arguments;
} test_group;

typedef struct {
    char *input, *answer; // paths; the answer may be NULL
    char *saved_in;       // unless NULL, the file that held both, and they are the texts themselves
    uint64_t bytes;
    size_t group;
} fixed_case;

// Starts from {0}.
typedef struct {
    buffer path; // empty if there is no folder
    buffer name; // as the user knows it
    buffer title, link, statement_path;
    word_list settings_paths;
    word_list models; // right functions that are read for their types, whether or not they are run
    const struct home_judge *home;
    uint32_t milliseconds, megabytes; // 0 if it states none
    bool in_collection;               // so that its helpers are someone else's
    bool is_verified;   // a package, or testcase.ac's: its tests have been through its helpers
    bool kattis;        // a package, which is judged on its own tests alone
    bool is_function;   // its statement is known to be a function's
    bool without_input; // its one case is the empty input
    bool needs_checker; // since it has several right answers

    helper_file *helpers; // by role
    fixed_case *fixed;
    test_group *groups; // the first holds for all that is generated
    size_t helper_count, helper_capacity, fixed_count, fixed_capacity, group_count, group_capacity;
    word_list unusable[HELPER_ROLES]; // helpers in a form that we cannot build
    word_list unused;                 // other files that may have been meant as part of it
} problem_folder;

// Paths are copied. A helper in another language is noted as unusable.
// Returns the entry, which lasts until the next is added, or NULL.
helper_file *folder_add_helper(problem_folder *folder, helper_role role, const char *path);
fixed_case *folder_add_fixed(problem_folder *folder, const char *input, const char *answer);

// Adds a copy of `model`, and returns its number.
size_t folder_add_group(problem_folder *folder, const test_group *model);

// Keeps only the first few helpers of that role.
void folder_drop_helpers(problem_folder *folder, helper_role role, size_t kept);

// Puts the user's files and tolerance in the place of the folder's own.
bool folder_take_parts(problem_folder *folder, const problem_parts *parts, trouble *why);

// The first helper of that role, or NULL.
const helper_file *folder_helper(const problem_folder *folder, helper_role role);
size_t folder_count_helpers(const problem_folder *folder, helper_role role);

// Adds those of a group's arguments that are meant for this helper.
void folder_add_arguments(const word_list *of_group, const helper_file *helper, word_list *out);

// Sets a tolerance for real numbers, absolute or relative. False if the text is not one.
bool rules_take_tolerance(output_rules *rules, const char *text);

// A path as a report shows it: from the folder on, if it lies there.
const char *folder_shorten(const problem_folder *folder, const char *path);

void folder_free(problem_folder *folder);
