// Whether two answers count as the same.
#pragma once

#include "values/value.h"

// {0} asks for the very same value.
typedef struct {
    bool any_order;         // of an array's items
    bool any_order_in_rows; // and of theirs
    double tolerance;       // of a float, absolute or relative
} value_leeway;

// Each text is one value in the sites' notation. One that is not agrees with nothing.
bool written_values_agree(span expected, span actual, value_leeway leeway);

// Moves both texts on to the first number, word, string or bracket in which they differ, and ends
// them after it. Returns false, and changes neither, if there is none.
bool written_values_part(span *expected, span *actual, value_leeway leeway);
