// Tells tests from other files by their names, and pairs each input with its answer: 1.in and
// 1.out, input1.txt and output1.txt, in/1.txt and out/1.txt, 01 and 01.a.
#pragma once

#include "problems/folder/folder.h"

// Adds the tests among these files. An answer without an input is a trouble, and so is a test that
// cannot be read. If some names start with `owner`, as editors save them, the others are left out.
bool test_files_add(problem_folder *folder, const word_list *paths, const char *owner,
                    trouble *why);

// Whether the name marks the file as an input or an answer.
bool is_test_name(const char *name);
