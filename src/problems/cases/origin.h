// Where a case of a folder comes from.
#pragma once

#include "problems/folder/folder.h"

typedef enum {
    FROM_FILE,
    FROM_HELPER, // a generator of either kind
    FROM_USER,
    FROM_NOTHING, // the problem takes no input
    // We make up the rest.
    FROM_EARLIER, // the last check
    FROM_TINY,
    FROM_RANDOM, // by the rules of a function
    FROM_CORNER,
    FROM_NEAR_MISS,
    FROM_LARGE,
    ORIGIN_KINDS
} origin_kind;

typedef struct {
    origin_kind kind;
    size_t number; // of that fixed case, helper or large input; or the size of a random one
    uint64_t seed;
    bool shrunk;
} case_origin;

// Whether it owes nothing to the problem's own inputs but their form.
static inline bool origin_is_made_up(case_origin origin) {
    return origin.kind >= FROM_EARLIER;
}

// Whether we made the input ourselves. A reference that fails on such a one proves only that the
// validator allows too much.
static inline bool origin_is_ours(case_origin origin) {
    return origin.shrunk || origin_is_made_up(origin);
}

const test_group *origin_group(const problem_folder *folder, case_origin origin);

// "generator_small.py, seed 4"
void origin_tell(const problem_folder *folder, case_origin origin, locale_id locale, buffer *out);
