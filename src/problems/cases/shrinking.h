// The inputs that a folder offers as smaller than a failure. With a validator they are the
// reducer's steps, and then the tiny inputs in their order. Without one, they are single tests cut
// from an input of many, and then the folder's own shorter inputs.
#pragma once

#include "problems/cases/folder_problem.h"

uint64_t shrinking_plan(folder_problem *self, const suite_request *request);

// Gives the case its content and its input.
void shrinking_choose(const folder_problem *self, size_t number, problem_case *made);

// Whether a case that was made may take the failure's place: one in doubt must not oust a sure one.
bool shrinking_allows(const folder_problem *self, const problem_case *made);
