#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void (*ending)(void);

void *memory_new(size_t count, size_t item_size) {
    return memory_require(calloc(count ? count : 1, item_size));
}

char *memory_copy_text(const char *text) {
    return memory_require(strdup(text));
}

void *memory_require(void *allocated) {
    if (!allocated)
        memory_exhausted();
    return allocated;
}

topple_status memory_require_status(topple_status status) {
    if (status == TOPPLE_NO_MEMORY)
        memory_exhausted();
    return status;
}

void memory_exhausted(void) {
    if (ending)
        ending();
    abort();
}

void memory_on_exhaustion(void (*end_program)(void)) {
    ending = end_program;
}
