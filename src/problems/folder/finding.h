// Finds a problem's folder, by its path or by its number in a collection. The collections are the
// folders in TOPPLE_PROBLEMS, and those under $XDG_DATA_HOME/topple/problems.
#pragma once

#include "os/files.h"
#include "problems/folder/folder.h"

// False if there is no such folder.
bool folder_find(const char *name, file_path *found);

// The same, in the collections alone.
bool folder_find_collected(const char *name, file_path *found);

bool folder_find_leetcode_clone(file_path *found);
void folder_list_collections(word_list *collections);

// Whether it has tests, helpers or metadata. `solution` is as in problem_parts.
bool folder_holds_a_problem(const char *path, const char *solution);

// `name` is what the user called it; without one, there is no folder to read. `solution` is as in
// problem_parts. Free the folder even after a failure.
bool folder_read(problem_folder *folder, const char *name, const char *path, const char *solution,
                 trouble *why);

// Whether it could be a number in a collection, such as 1158 or boj/1158.
bool is_problem_number(const char *name);

// Adds the commands that would bring that number's folder, each on a line.
void folder_tell_how_to_get(const char *number, buffer *out);

// testlib.h, beside the helper or in the collection that it belongs to, or else in any. False if
// there is none.
bool folder_find_testlib(const char *helper_path, file_path *found);
