#pragma once

#include <topple/topple.h>

#include "base/watcher.h"

// The popping order, by turning a deque. No note is 0.
void balloons_textbook(const int32_t *notes, size_t count, uint32_t *order, const watcher *watcher);
