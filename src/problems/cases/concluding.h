// The problem's `conclude`, for a folder.
#pragma once

#include "problems/cases/folder_problem.h"

work_state folder_conclude(problem *problem, const problem_case *shown, judge_result *result,
                           work *work);
