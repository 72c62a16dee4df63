// Rules that the examples suggest. They keep our own inputs on the safe side, and never refuse one
// of the user's.
#pragma once

#include "statement/phrases.h"

// Tries a meaning in the notation on each argument $n that has a bit in `arguments`, or on each
// such pair $m and $n. It is kept wherever the examples obey it. Returns whether they ever did.
bool guess_of_arguments(phrase_reader *in, span meaning, unsigned arguments);

// Keeps rows as long as each other if they are so in all the examples. While something is in doubt,
// it keeps much else that they share, since that may be what was not understood.
void guess_what_is_shared(phrase_reader *in);
