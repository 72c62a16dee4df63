// What a report says of a folder itself: what a verdict rests on, and what was left out.
#pragma once

#include "problems/cases/folder_problem.h"

// An acceptance that rests on too little becomes VERDICT_UNSURE. False if the result means nothing,
// since no case was legal; `fault` then says so.
bool remarks_add(const folder_problem *self, judge_result *result, buffer *fault);
