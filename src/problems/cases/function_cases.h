// What a function problem adds to the search of a folder.
#pragma once

#include "problems/cases/folder_problem.h"

// Lists the inputs that the rules make: tiny ones, random ones and corners.
void function_list_inputs(folder_problem *self);

// Sets a case aside if its answer shows that the input lies outside the problem.
void function_vet_answer(folder_problem *self, problem_case *made);

// As those of doubts.h. The second is of a wrong answer alone.
bool function_doubts_input(const folder_problem *self, const problem_case *asked, buffer *out);
bool function_doubts_answer(const folder_problem *self, buffer *out);

// Doubts a wrong answer that may be only another right one, and writes the inputs as the site does.
void function_conclude(const folder_problem *self, judge_result *result);
