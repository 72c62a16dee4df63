// Lets long work say how far it has come, without knowing who is watching.
#pragma once

#include <stdint.h>

typedef struct {
    void (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} watcher;

// `watching` may be NULL.
static inline void watcher_report(const watcher *watching, uint64_t done, uint64_t total) {
    if (watching)
        watching->report(watching->context, done, total);
}
