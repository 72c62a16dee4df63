// Does one piece of work for each of many items, side by side, each in a process of its own, so
// that nothing that happens to one can stop the rest.
#pragma once

#include "base/buffer.h"

typedef struct {
    size_t count, jobs;
    void *context;
    // Runs in a child process. What it adds to `record` goes to `take`.
    void (*work)(void *context, size_t index, buffer *record);
    // Runs here, in the order of the items. `record` is NULL if the child died or ran out of
    // memory. Returning false ends the whole. After a signal, it gets all that have finished.
    bool (*take)(void *context, size_t index, const buffer *record);
    void (*progress)(void *context, size_t done); // at least five times a second
} marking;

// Call it after signals_catch. If it fails for any reason but `take`, errno says why.
bool marking_run(const marking *plan);
