// Memory for all but the solver library. A lack of it ends the program, so no caller tests for it.
#pragma once

#include <stddef.h>

// Room for `count` items, filled with zeros. Release it with free().
void *memory_new(size_t count, size_t item_size) __attribute__((returns_nonnull));

char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

_Noreturn void memory_exhausted(void);
