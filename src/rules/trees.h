// Binary trees as the sites write them: level by level, with null for a missing child.
#pragma once

#include "values/value.h"

typedef struct {
    // How many of a subtree's `count` nodes lie to the left of its root.
    size_t (*split)(void *context, size_t count);
    void *context;
} tree_shaper;

// Its values from left to right, which are sorted in a search tree.
value tree_values_in_order(const value *tree);

// The other way.
value tree_from_values(const value *in_order, const tree_shaper *shaper);

typedef enum { KEEP_NEITHER, KEEP_LEFT, KEEP_RIGHT } kept_child;

// A copy in which the node at that position has given way to one of its children, or to nothing.
value tree_without_node(const value *tree, size_t position, kept_child kept);
