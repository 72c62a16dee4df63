// What a hasty maker leaves out of a case. That is made up for if the solution fails on the case.
#pragma once

#include "problems/cases/folder_case.h"

bool haste_skips_validator(const case_maker *maker, case_origin origin);
bool haste_skips_description(const case_maker *maker, case_origin origin);

// Either, which makes the case provisional.
bool haste_skips_a_stage(const case_maker *maker, case_origin origin);
