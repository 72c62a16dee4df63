// What the languages share in writing starters and drivers.
#pragma once

#include "language/calls/calling.h"

// How a language writes types. An array is its items between `open` and `close`.
typedef struct {
    const char *bases[TYPE_TREE_NODE + 1];
    const char *open, *close;
} type_spelling;

void spell_type(const type_spelling *spelling, value_type type, buffer *out);

// Adds each parameter's name, with commas between.
void write_names(const signature *signature, buffer *out);

// Whether the source needs LeetCode's class of that name, since it has none of its own.
bool call_needs_class(const call_site *call, const char *name);

// For C and C++: the name of a topple_kind; the macros of topple_main.h; and the solution itself.
const char *native_kind_name(base_type base);
void native_write_settings(const call_site *call, buffer *out);
void native_write_solution(const call_site *call, buffer *out);
