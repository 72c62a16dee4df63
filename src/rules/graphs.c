#include "rules/graphs.h"

#include <stdlib.h>

#include "base/memory.h"

// Disjoint sets of vertices. A vertex holds its leader plus 1, or 0 if it leads itself.
static size_t find_leader(size_t *leaders, size_t vertex) {
    for (; leaders[vertex] != 0; vertex = leaders[vertex] - 1)
        if (leaders[leaders[vertex] - 1] != 0)
            leaders[vertex] = leaders[leaders[vertex] - 1];
    return vertex;
}

// Returns whether they were apart.
static bool join(size_t *leaders, size_t a, size_t b) {
    a = find_leader(leaders, a);
    b = find_leader(leaders, b);
    if (a != b)
        leaders[a] = b + 1;
    return a != b;
}

static bool has_ends_within(const value *edge, quantity first, quantity last) {
    bool good = edge->kind == VALUE_ARRAY && edge->count >= 2;
    for (size_t i = 0; good && i < 2; i++)
        good = edge->items[i].integer >= first && edge->items[i].integer <= last;
    return good;
}

bool graph_is_connected(const cell_list *edges, quantity first, quantity last) {
    if (last < first || last - first > edges->count)
        return false;
    size_t parts = (size_t)(last - first) + 1, *leaders = memory_new(parts, sizeof *leaders);
    bool good = true;
    for (size_t i = 0; good && i < edges->count; i++) {
        const value *edge = edges->items[i];
        if ((good = has_ends_within(edge, first, last)))
            parts -= join(leaders, (size_t)(edge->items[0].integer - first),
                          (size_t)(edge->items[1].integer - first));
    }
    free(leaders);
    return good && parts == 1;
}

// Takes away vertices that no edge enters, with their edges, for as long as there are any.
bool graph_is_acyclic(const cell_list *edges) {
    enum { LAST_VERTEX = 2000000 };
    size_t count = 0;
    for (size_t i = 0; i < edges->count; i++) {
        if (!has_ends_within(edges->items[i], 0, LAST_VERTEX))
            return false;
        for (size_t end = 0; end < 2; end++)
            if ((size_t)edges->items[i]->items[end].integer >= count)
                count = (size_t)edges->items[i]->items[end].integer + 1;
    }
    struct vertex {
        size_t entering, first_edge; // edges are counted from 1 here
    } *vertices = memory_new(count, sizeof *vertices);
    size_t *next_edge = memory_new(edges->count + 1, sizeof *next_edge);
    size_t *taken = memory_new(count, sizeof *taken), taken_count = 0;
    for (size_t i = 0; i < edges->count; i++) {
        const value *ends = edges->items[i]->items;
        next_edge[i + 1] = vertices[ends[0].integer].first_edge;
        vertices[ends[0].integer].first_edge = i + 1;
        vertices[ends[1].integer].entering++;
    }
    for (size_t i = 0; i < count; i++)
        if (vertices[i].entering == 0)
            taken[taken_count++] = i;
    for (size_t i = 0; i < taken_count; i++) {
        for (size_t edge = vertices[taken[i]].first_edge; edge != 0; edge = next_edge[edge]) {
            size_t to = (size_t)edges->items[edge - 1]->items[1].integer;
            if (--vertices[to].entering == 0)
                taken[taken_count++] = to;
        }
    }
    free(taken);
    free(next_edge);
    free(vertices);
    return taken_count == count;
}

bool parents_form_tree(const cell_list *parents) {
    size_t *leaders = memory_new(parents->count, sizeof *leaders);
    bool good = parents->count == 0 || parents->items[0]->integer == -1;
    for (size_t i = 1; good && i < parents->count; i++) {
        uint64_t parent = (uint64_t)parents->items[i]->integer;
        good = parent < parents->count && join(leaders, i, (size_t)parent);
    }
    free(leaders);
    return good;
}
