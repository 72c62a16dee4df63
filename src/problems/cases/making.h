// Makes one case of a folder. Its input comes from a file or a helper, every validator sees it, and
// every reference answers it. A whole program as a reference always runs in a fresh process, since
// nothing checks it.
#pragma once

#include "problems/cases/staff.h"

// The problem's `make`, for a case whose content is set and whose helpers are built. Its input is
// set too, unless a file or a helper gives that. For an illegal input, the remark has the
// validator's words.
work_state making_advance(case_maker *maker, problem_case *made, work *work);

// The file or the reference that its expected answer came from; "" if it has none.
const char *making_answer_source(const problem_folder *folder, const folder_case *content);

// Ends a remark on what is broken with the case that showed it, and returns WORK_FAULT.
work_state making_blame(const case_maker *maker, const problem_case *made, work *work);
