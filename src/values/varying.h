// Small random changes to a value.
#pragma once

#include "base/random.h"
#include "values/value.h"

// Moves a number a little; or drops, repeats, swaps or copies one item or letter, at any depth.
void value_vary(value *changed, random_source *random);
