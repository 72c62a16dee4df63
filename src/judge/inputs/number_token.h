// The numbers in an input.
#pragma once

#include "base/span.h"

// Whether a token is a whole number of up to 18 digits.
bool token_is_number(span token, int64_t *value);

// As take_token, but commas and square brackets part tokens too, as in a function's arguments.
span take_item_token(span *text);
