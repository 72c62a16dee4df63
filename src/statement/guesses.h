// Rules that the examples suggest. They keep our own inputs on the safe side, and never refuse one
// of the user's.
#pragma once

#include "rules/making.h"
#include "statement/phrases.h"

// Tries a meaning in the notation on each argument $n, or on each pair $m and $n, and keeps it
// wherever the examples obey it.
void guess_of_arguments(phrase_reader *in, const char *meaning);

// Keeps rows as long as each other if they are so in all the examples. While something is in doubt,
// it keeps much else that they share, since that may be what was not understood.
void guess_what_is_shared(phrase_reader *in);

// Bounds all that is still unbounded by what the examples have. False if no input can be made.
bool guess_missing_bounds(phrase_reader *in, made_input *failure);
