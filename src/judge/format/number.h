// How a number that was printed relates to the right one. Each is false of any other token.
#pragma once

#include "base/span.h"

// Whether each token of the output is the right one, or relates to it in that way.
bool tokens_differ_only_as(bool (*relates)(span right, span token), span expected, span actual);

// The same value, as far as the shorter one's digits go: 3.0 for 3, or 1.23457e+06 for 1234567.
bool number_is_rewritten(span right, span token);

// An integer that is `by` more than the right one.
bool number_is_off(span right, span token, int by);

// What is left in 32 bits, with or without a sign, of a right integer that is too large for an int.
bool number_is_wrapped(span right, span token);
