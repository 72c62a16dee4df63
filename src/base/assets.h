// Files compiled into the program: each assets/ folder becomes one asset_folder.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; // relative to the folder
    const char *text; // followed by a NUL
    size_t length;
} asset;

typedef struct {
    const asset *files; // sorted by name
    size_t count;
} asset_folder;

// NULL if the folder has no such file.
const asset *asset_find(const asset_folder *folder, const char *name);
