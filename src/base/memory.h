// Memory for all but the solver library. A lack of it ends the program, so no caller tests for it.
#pragma once

#include <stddef.h>
#include <topple/topple.h>

// Room for `count` items, filled with zeros. Release it with free().
void *memory_new(size_t count, size_t item_size) __attribute__((returns_nonnull));

char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

// These pass on what another allocator or the library gave, unless that means "no memory".
void *memory_require(void *allocated) __attribute__((returns_nonnull));
topple_status memory_require_status(topple_status status);

_Noreturn void memory_exhausted(void);

// Sets how the program ends then. Otherwise it aborts, which in WebAssembly throws an exception.
void memory_on_exhaustion(void (*end_program)(void));
