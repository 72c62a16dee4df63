// Small helpers for plain C arrays.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline size_t smaller(uint64_t a, uint64_t b) {
    return (size_t)(a < b ? a : b);
}

static inline size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

// Returns items, perhaps moved, with room for at least `needed`, and updates *capacity.
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));
