// Shortens a container or a long string around the place where it changed.
#pragma once

#include "base/span.h"

// Adds `value` in about `room` bytes, as in [..., 7, 9, 8, ...]. `before` may be empty.
void shorten_value(span value, span before, size_t room, buffer *out);
