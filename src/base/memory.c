#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *memory_new(size_t count, size_t item_size) {
    void *items = calloc(count ? count : 1, item_size);
    if (!items)
        memory_exhausted();
    return items;
}

char *memory_copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}

void memory_exhausted(void) {
    enum { MACHINE_TROUBLE = 3 };
    _Exit(MACHINE_TROUBLE);
}
