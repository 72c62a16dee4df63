// Ways to cut an input of many tests in two, knowing nothing of its format. Each is a guess, which
// a validator or a reference's answers must bear out.
#pragma once

#include "base/span.h"

// The boldest come first.
size_t split_count(span input);

// How many of the first ones go by a count of tests or a closing line that fits the whole input.
size_t split_count_likely(span input);

// Adds two inputs that together hold all the tests, each with its own count or its own closing
// line. Returns whether the tests of `kept` are the earlier ones.
bool split_apply(span input, size_t number, buffer *kept, buffer *rest);
