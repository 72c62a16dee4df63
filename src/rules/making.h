// Makes one input: first the lengths, then the numbers and letters, each within what the rules
// leave for it. That may lead nowhere, so an attempt can fail. One that succeeds has been checked.
#pragma once

#include "rules/picking.h"

enum { MOST_MADE_LENGTH = 1000000 };

typedef struct {
    size_t size;  // a length is at most so much above its least
    bool is_full; // and is as great as that allows
    uint64_t width;
    pick_kind picks[MOST_PARAMETERS];
    tree_form trees;
} input_style;

// A cell or a length for which the rules give no bound, or no letters.
typedef struct {
    unsigned argument, depth;
    bool is_length;
    uint32_t path[MOST_STEPS];
    bool lacks_low, lacks_high;
} rule_gap;

static inline bool gap_is_found(const rule_gap *gap) {
    return gap->lacks_low || gap->lacks_high;
}

typedef struct {
    value arguments[MOST_PARAMETERS];
    bool at_limits;
    bool degenerate; // its arrays are as short as they may be
    // After a failure:
    const rule *broken; // or NULL
    rule_gap gap;
    bool is_too_large;
} made_input;

// Free the arguments after a success.
bool input_make(const rule_set *set, const input_style *style, dice *dice, made_input *made);
