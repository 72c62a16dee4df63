// An argument or a result, as data.
#pragma once

#include "base/span.h"
#include "values/type.h"

typedef enum {
    VALUE_NULL,
    VALUE_INTEGER,
    VALUE_FLOAT,
    VALUE_BOOLEAN,
    VALUE_STRING, // a character too
    VALUE_ARRAY   // also a linked list; and a tree, level by level, with null for a missing child
} value_kind;

// It owns what it points to. {0} is null.
typedef struct value {
    value_kind kind;
    uint32_t count, capacity; // of an array's items, or a string's bytes
    union {
        int64_t integer;
        double real;
        bool truth;
        char *text; // UTF-8, followed by a NUL
        struct value *items;
    };
} value;

static inline value value_integer(int64_t integer) {
    return (value){VALUE_INTEGER, .integer = integer};
}

static inline value value_float(double real) {
    return (value){VALUE_FLOAT, .real = real};
}

static inline value value_boolean(bool truth) {
    return (value){VALUE_BOOLEAN, .truth = truth};
}

// An empty one.
static inline value value_array(void) {
    return (value){.kind = VALUE_ARRAY};
}

value value_string(span text);

// The array takes the item over.
void value_append(value *array, value item);

value value_copy(const value *original);

// Each leaves null behind.
void value_free(value *gone);
void values_free(value *gone, size_t count);

// A total order, as for qsort. An integer and a float are compared as numbers.
int value_compare(const value *a, const value *b);

// Makes *type the narrowest type that has this value and all that it had before: start from {0},
// and call it with each example. Lists and trees come out as arrays, unless *type says otherwise or
// there is a null among integers; characters come out as strings. False if there is no such type.
bool value_widen_type(const value *example, value_type *type);
