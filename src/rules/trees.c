#include "rules/trees.h"

#include <stdlib.h>

#include "base/memory.h"

#define NO_NODE SIZE_MAX

// A node is known by its position in the written tree.
typedef struct {
    size_t left, right;
} children;

static size_t node_at(const value *tree, size_t position) {
    return position < tree->count && tree->items[position].kind != VALUE_NULL ? position : NO_NODE;
}

// free() it.
static children *find_children(const value *tree) {
    children *of = memory_new(tree->count, sizeof *of);
    for (size_t i = 0, next = 1; i < tree->count; i++) {
        of[i] = (children){NO_NODE, NO_NODE};
        if (node_at(tree, i) != NO_NODE && next > i) {
            of[i] = (children){node_at(tree, next), node_at(tree, next + 1)};
            next += 2;
        }
    }
    return of;
}

static value without_last_nulls(value tree) {
    while (tree.count > 0 && tree.items[tree.count - 1].kind == VALUE_NULL)
        tree.count--;
    return tree;
}

value tree_values_in_order(const value *tree) {
    children *of = find_children(tree);
    size_t *above = memory_new(tree->count, sizeof *above), depth = 0;
    value in_order = value_array();
    for (size_t node = node_at(tree, 0); node != NO_NODE || depth > 0; node = of[node].right) {
        for (; node != NO_NODE; node = of[node].left)
            above[depth++] = node;
        node = above[--depth];
        value_append(&in_order, tree->items[node]);
    }
    free(above);
    free(of);
    return in_order;
}

value tree_from_values(const value *in_order, const tree_shaper *shaper) {
    struct subtree {
        size_t first, count;
    } *queue = memory_new(2 * (size_t)in_order->count + 1, sizeof *queue);
    queue[0].count = in_order->count;
    value tree = value_array();
    for (size_t at = 0, end = 1; at < end; at++) {
        struct subtree next = queue[at];
        if (next.count == 0) {
            value_append(&tree, (value){0});
            continue;
        }
        size_t left = shaper->split(shaper->context, next.count);
        value_append(&tree, in_order->items[next.first + left]);
        queue[end++] = (struct subtree){next.first, left};
        queue[end++] = (struct subtree){next.first + left + 1, next.count - left - 1};
    }
    free(queue);
    return without_last_nulls(tree);
}

value tree_without_node(const value *tree, size_t position, kept_child kept) {
    children *of = find_children(tree);
    size_t heirs[] = {NO_NODE, of[position].left, of[position].right};
    size_t *queue = memory_new(2 * (size_t)tree->count + 1, sizeof *queue);
    queue[0] = node_at(tree, 0);
    value rest = value_array();
    for (size_t at = 0, end = 1; at < end; at++) {
        size_t node = queue[at] == position ? heirs[kept] : queue[at];
        value_append(&rest, node == NO_NODE ? (value){0} : tree->items[node]);
        if (node != NO_NODE) {
            queue[end++] = of[node].left;
            queue[end++] = of[node].right;
        }
    }
    free(queue);
    free(of);
    return without_last_nulls(rest);
}
