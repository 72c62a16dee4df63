// Changes an input a little, knowing nothing of its format. Many results are illegal, so each must
// go to a validator. Those that pass are often the cases that a generator's author forgot.
#pragma once

#include "base/random.h"
#include "base/span.h"

// Adds the text with a token, a letter or a line dropped, repeated, swapped or nudged.
void near_miss_write(span text, random_source *random, buffer *out);
