// The ways in which other people lay a problem out. Each fills in a folder whose path is set.
#pragma once

#include "os/files.h"
#include "problems/folder/folder.h"

// testcase.ac's: every file side by side, known by its name. The tests that oj and editors save are
// a part of that. `solution` is as in problem_parts.
bool flat_layout_read(problem_folder *folder, const char *solution, trouble *why);

// Whether a source of that name is a generator, a validator, a checker or the usual reference:
// gen.py and correct_2.py, but not check_prime.py or brute.py, which may be someone's solution.
bool is_name_of_helper(const char *name);

// A Kattis package, in the legacy format or that of 2025-09.
bool kattis_layout_fits(const char *path);
bool kattis_layout_read(problem_folder *folder, trouble *why);

// A problem in a clone of doocs/leetcode. Its name is leetcode/N; any other has the number 0.
unsigned leetcode_number(const char *name);
bool leetcode_is_clone(const char *path);
bool leetcode_find(const char *clone, unsigned number, file_path *found);
bool leetcode_layout_fits(const char *path);
void leetcode_layout_read(problem_folder *folder);

// The tests that CPH, an editor's plug-in, keeps for a solution in the folder.
bool cph_tests_read(problem_folder *folder, const char *solution, trouble *why);

// Finds the one entry of a folder that has any of these names, in any letter case; spaces separate
// them. `found` is empty if there is none, and two are a trouble.
bool find_entry(const char *place, const char *names, file_path *found, trouble *why);

// Says that the problem is of a kind that we cannot judge, and returns false.
bool refuse_interactive(const char *path, trouble *why);
