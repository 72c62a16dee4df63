// Sees to the rules that speak of a whole array, in the argument where the draft's work is.
#pragma once

#include "rules/picking.h"

// Before its rows are filled: if its graph must be connected, makes the first rows a tree on all
// the vertices. False if there are too few rows.
bool arrange_spanning_tree(draft *draft, dice *dice, tree_form form);

// Turns an edge to point forwards in an order of the vertices that `salt` chooses. False for a
// loop.
bool arrange_direction(value *edge, uint64_t salt);

// Once it is filled: hides that tree among the other edges, and sorts what must be sorted.
void arrange_order(draft *draft, dice *dice);
