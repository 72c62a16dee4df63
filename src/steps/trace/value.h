// One value, as a tracer gave it or as an expression works out.
#pragma once

#include "base/span.h"

typedef enum {
    VALUE_UNKNOWN,
    VALUE_INTEGER,
    VALUE_CHARACTER,
    VALUE_BOOLEAN,
    VALUE_REAL,
    VALUE_NULL,
    VALUE_STRING,
    VALUE_OTHER, // it can be shown, but not worked with
    VALUE_OBJECT
} value_kind;

typedef struct {
    value_kind kind;
    bool is_unsigned, is_boxed;
    bool is_cut;    // only the start of the string is known
    int64_t number; // also a character's code, a truth, or an object's number
    span text;      // with %20 for a space
} value;

// A token of a trace ends at the next blank. NULL stands for one that is not known.
bool tokens_equal(const char *a, const char *b);
value value_of_token(const char *token);

static inline value value_integer(int64_t number) {
    return (value){VALUE_INTEGER, .number = number};
}

static inline value value_boolean(bool truth) {
    return (value){VALUE_BOOLEAN, .number = truth};
}

// Takes one byte off a value's text.
char take_text_byte(span *text);

// A variable's or a function's name, without what tells it from others of that name.
span name_of_token(const char *token);
