#include "problems/cases/haste.h"

// The first large input is validated, since an acceptance up to the limits names its values.
bool haste_skips_validator(const case_maker *maker, case_origin origin) {
    return maker->is_hasty && !origin.shrunk &&
           (origin.kind == FROM_TINY || origin.kind == FROM_CORNER ||
            (origin.kind == FROM_LARGE && origin.number > 0));
}

// A doubt about an input matters only if the solution fails on it.
bool haste_skips_description(const case_maker *maker, case_origin origin) {
    return maker->is_hasty && !origin.shrunk && origin.kind == FROM_NEAR_MISS;
}

bool haste_skips_a_stage(const case_maker *maker, case_origin origin) {
    return haste_skips_validator(maker, origin) || haste_skips_description(maker, origin);
}
