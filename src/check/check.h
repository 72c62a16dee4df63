// Checks solutions: builds each, and runs it for the judge.
#pragma once

#include "check/options.h"

// A source file, or a command that is ready to run.
typedef struct solution {
    const char *name; // the file's path, or the command as the user would type it
    char **command;   // ends with NULL; NULL for a file
    const char *root; // of the files that it may use, as in build/companions.h
} solution;

// What all the solutions of one check share.
typedef struct {
    check_options options;
    machine machine;
    word_list command;
    bool catching;
} check;

// Finds the tools that these solutions need. From here until check_close, which must follow even a
// failure, a signal such as Ctrl-C makes every call fail promptly.
// If the options have no problem, each solution is to get its own from check_take_problem.
bool check_open(check *check, const check_options *options, const solution *solutions, size_t count,
                trouble *why);

// Readies a problem's helpers: all at once, or else each when it is needed. Drop the problem even
// after a failure; it stays the caller's.
bool check_take_problem(check *check, problem *problem, bool builds_all, trouble *why);
void check_drop_problem(check *check);

// After such a signal, the process dies of it here.
void check_close(check *check);

// NULL for a command, or for a file of no known language.
const language *solution_language(const solution *solution);

// Adds the path of its source, and then those of the files that it uses.
void solution_list_files(const solution *solution, const char *function_name, word_list *paths);

// Runs up to `jobs` programs at once. The caller frees `result`, even after a failure.
bool check_solution(check *check, const solution *solution, size_t jobs, judge_result *result,
                    trouble *why);
