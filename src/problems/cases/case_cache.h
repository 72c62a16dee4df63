// Keeps what the helpers made of a case, from one check to the next.
#pragma once

#include "problems/cases/folder_case.h"

// Sets the case's key from all that its helpers will be given. Then fills in the case and the
// remark, and returns true, if the cache has them.
bool case_recall(case_maker *maker, problem_case *made, buffer *remark);

void case_remember(case_maker *maker, const problem_case *made, const buffer *remark);
