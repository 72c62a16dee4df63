// The work that comes before a suite. Only what that suite needs is done, and each step once.
#pragma once

#include "problems/cases/folder_problem.h"

// The problem's `prepare`, and its `make` for SUITE_PREVIEW.
uint64_t preparing_plan(problem *problem, const suite_request *request);
work_state preparing_advance(folder_problem *self, uint64_t number, problem_case *made, work *work);

// How many cases SUITE_VERDICT has in the first round that goes beyond `passed`.
uint64_t preparing_count_tests(const folder_problem *self, uint64_t passed);

// The roles that a whole search may need.
unsigned preparing_all_roles(const folder_problem *self);
