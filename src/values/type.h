// The types that a function's arguments and result may have.
#pragma once

#include "base/buffer.h"

typedef enum {
    TYPE_UNKNOWN, // as in a source without annotations
    TYPE_NOTHING, // void
    TYPE_INT,     // of 32 bits
    TYPE_LONG,    // of 64
    TYPE_FLOAT,
    TYPE_BOOLEAN,
    TYPE_CHARACTER,
    TYPE_STRING,
    TYPE_LIST_NODE,
    TYPE_TREE_NODE
} base_type;

enum { MOST_TYPE_DEPTH = 4 };

// So many arrays or lists around a base: int[][] is {TYPE_INT, 2}. {0} is any type at all.
typedef struct {
    base_type base;
    unsigned depth;
} value_type;

static inline bool type_is_known(value_type type) {
    return type.base != TYPE_UNKNOWN;
}

static inline value_type type_of_items(value_type array) {
    return (value_type){array.base, array.depth - 1};
}

// Whether values of one can be read as the other. All numbers can, and so can characters and
// strings, a string and an array of characters, and an unknown type and any that is as deep.
bool types_agree(value_type a, value_type b);

// Adds "int[][]", "long", "double", "boolean", "char", "string", "ListNode", "void" or "?".
void type_write(buffer *out, value_type type);
