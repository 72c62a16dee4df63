// The numbers in an input.
#pragma once

#include "base/span.h"

// Whether a token is a whole number of up to 18 digits.
bool token_is_number(span token, int64_t *value);
