// What a statement may promise of a graph. An edge is a row that starts with its two ends.
#pragma once

#include "rules/cells.h"

// Whether the edges join all the vertices from `first` to `last`, whichever way they point.
bool graph_is_connected(const cell_list *edges, quantity first, quantity last);

// Whether no path along the edges' direction comes back to its start.
bool graph_is_acyclic(const cell_list *edges);

// Whether every vertex but 0 has a parent, and so leads up to 0.
bool parents_form_tree(const cell_list *parents);
