// Makes an input smaller by its layout: lowers a counter, and drops as many items from every list
// that it counts. Numbers that may be indices into those lists, such as vertices, can follow.
#pragma once

#include "judge/inputs/layout.h"

typedef struct {
    size_t counter;
    bool joint;          // with every other counter of the same value
    size_t start, count; // of the items that go
    enum {
        INDICES_STAY,
        INDICES_SHIFT,     // those of dropped items move to a neighbour
        INDICES_DROP_ROWS, // or the lines that hold them go
        INDICES_MERGED,    // the two ends of a tree's dropped edge become one
        INDICES_RANKED     // those that are left are numbered afresh, in their order
    } indices;
} list_cut;

// Starts from {0}. Free `items`.
typedef struct {
    list_cut *items;
    size_t count, capacity;
} cut_list;

// Replaces the list with the cuts that are worth trying, boldest first.
void cuts_plan(const layout *layout, cut_list *cuts);

void cut_apply(const layout *layout, const list_cut *cut, buffer *out);
