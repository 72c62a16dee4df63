// The tests of a Kattis package. Each folder under data/ inherits the arguments for validators from
// the one above it, and may override them; so may a single test.
#pragma once

#include "problems/folder/settings.h"

// `problem` is what problem.yaml says. The folder has its helpers already.
bool kattis_tests_add(problem_folder *folder, const settings *problem, trouble *why);
