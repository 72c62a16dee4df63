// Works out a term by interval arithmetic. So the same code says whether a whole input obeys a
// formula, and whether one that is half made still can.
#pragma once

#include "rules/cells.h"

enum { UNBOUND = -1 };

// Start from viewpoint_of().
typedef struct {
    const rule_set *set;
    const call_cells *call;
    int64_t indices[MOST_INDICES];
    // One undecided cell, or the length of one undecided array, is supposed to lie in an interval.
    const value *supposed_cell;
    interval supposed;
    size_t peers;        // about how many cells like it its argument has
    bool is_off_the_end; // a step has led out of its array, so the formula says nothing here
} viewpoint;

viewpoint viewpoint_of(const rule_set *set, const call_cells *call);

// All that the term may come to.
interval term_evaluate(viewpoint *view, term_id id);

// Whether the formula holds, or may yet hold.
bool formula_may_hold(viewpoint *view, term_id formula);

// What the first `depth` steps of a place lead to; NULL if that is not known, or is nothing.
const value *place_find(viewpoint *view, const place *place, unsigned depth);

// Adds an operation, or its result if its operands are numbers.
term_id rules_add_operation(rule_set *set, term_kind kind, term_id left, term_id right);

// Two rules that no input can obey together. They may be the same rule.
typedef struct {
    const rule *one, *other;
} contradiction;

// Works out the bounds of every place anew. Returns {0}, unless a place is left with none.
contradiction rules_find_bounds(rule_set *set);
