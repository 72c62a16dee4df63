// The files of a folder, held in memory. Start from {0}.
#pragma once

#include "base/buffer.h"

typedef struct {
    buffer name; // relative to the folder, and ending in a NUL
    buffer content;
} bundle_file;

typedef struct bundle {
    bundle_file *files;
    size_t count, capacity;
} bundle;

// Adds a file, and returns where to write its content until the next one is added.
buffer *bundle_add(bundle *bundle, const char *name_format, ...)
    __attribute__((format(printf, 2, 3)));

void bundle_free(bundle *bundle);
