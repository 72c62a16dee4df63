// Memory for large arrays that are read in random order.
#pragma once

#include <stddef.h>

// Room for count items, aligned to a cache line and on huge pages where the system has them.
// Release it with free(). NULL if there is none, or if the size overflows.
void *topple_pages_allocate(size_t count, size_t item_size);
