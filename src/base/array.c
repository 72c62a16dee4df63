#include "base/array.h"

#include <stdlib.h>

#include "base/memory.h"

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / item_size)
        memory_exhausted();
    *capacity = larger(larger(needed, 16), *capacity + *capacity / 2);
    return memory_require(realloc(items, *capacity * item_size));
}
