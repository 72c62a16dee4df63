// Values as people read them.
#pragma once

#include "steps/trace/snapshot.h"

// Adds a value as its language writes it. A container gets about `room` bytes, and is shortened
// around its last change if it needs more. Adds nothing for a value that is not known.
void describe_value(const snapshot *snapshot, value value, size_t room, buffer *out);

// Adds the characters of a string, a character or a text. False for anything else, or if some are
// not known. A text in C ends at its NUL.
bool describe_letters(const snapshot *snapshot, value value, buffer *out);

// Adds the way from a variable of a call to an object, as in grid[2]. False if none is found.
bool describe_path(const snapshot *snapshot, uint32_t call, uint32_t object, buffer *out);
