// What one cell of a half-made input may hold, given the cells that are decided.
#pragma once

#include "rules/evaluate.h"

// A place that a rule speaks of.
typedef struct {
    const rule *rule;
    const place *place;
} mention;

// An input that is being made. Start from {set}, and call draft_start.
typedef struct {
    const rule_set *set;
    mention *mentions;
    size_t mention_count, mention_capacity;
    call_cells call;
    // Where the work is:
    unsigned argument, depth;
    uint32_t path[MOST_STEPS];
    size_t peers; // the product of the lengths along that path
} draft;

void draft_start(draft *draft);
void draft_free(draft *draft);

// Whether the mention is of where the work is. If so, `view` has the indices that make it so.
bool draft_is_at(const draft *draft, const mention *mention, bool is_length, viewpoint *view);

enum { MOST_OPEN = 12, FLOAT_PARTS = 8 }; // a float is chosen as so many eighths

// No rule bounds a cell that may come to this, or to its negative.
#define NO_BOUND ((int64_t)1 << 62)

typedef struct {
    int64_t low, high;
    bool is_float;
    const rule *listed; // the RULE_CHOICE or RULE_AMONG to pick from, or NULL
    // Rules that may also forbid something between the two ends.
    struct {
        const rule *rule;
        viewpoint view;
    } open[MOST_OPEN];
    size_t open_count;
} cell_options;

// For the cell where the work is, or for its length. False if nothing will do.
bool options_find(const draft *draft, const value *cell, bool is_length, cell_options *found);

bool options_allow(cell_options *options, int64_t number);

// Moves the number up, or else down, to one that is allowed.
bool options_find_nearest(cell_options *options, int64_t *number);
