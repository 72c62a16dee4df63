// Asks a folder's checker whether an output is right.
#pragma once

#include "problems/cases/staff.h"

// Whether the output is right without asking: the checker would see the expected one itself, or it
// is within the user's tolerance.
bool grading_is_needless(const case_maker *maker, const problem_case *asked, span actual);

// The problem's `grade`, for a folder with a checker. Its remark says what is wrong with the
// output.
work_state grading_advance(const case_maker *maker, const problem_case *asked, span actual,
                           bool *right, work *work);
