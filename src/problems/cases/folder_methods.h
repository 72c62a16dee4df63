// What the judge asks of a folder.
#pragma once

#include "problems/cases/folder_problem.h"

extern const problem_methods folder_methods;

void folder_begin_search(problem *problem, search_choice choice);
