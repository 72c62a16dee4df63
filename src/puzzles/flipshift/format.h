#pragma once

#include "puzzles/format.h"

// Give one of the first two functions. Returning false from it stops the reading.
typedef struct {
    // Gets the answers for the next rings; no disc is stored.
    bool (*take_answers)(void *context, const bool *separable, size_t count);
    // Gets each ring whole, of at most INT32_MAX discs if `bounded`.
    bool (*take_ring)(void *context, const uint8_t *discs, size_t count);
    bool bounded;
    // Optional: told that what it has been given so far were no rings at all.
    void (*withdraw)(void *context);
    void *context;
} ring_receiver;

bool flipshift_read(scanner *in, const ring_receiver *receiver);
