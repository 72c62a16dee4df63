#pragma once

#include <topple/topple.h>

// Whether a ring of legal discs can be separated, by counting the black discs in each lane.
bool flipshift_textbook(const uint8_t *discs, size_t count);
