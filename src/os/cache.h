// What is costly to make and worth keeping, in $XDG_CACHE_HOME/topple. An entry is a file or a
// folder, named by the digest of all that went into it. It appears whole or not at all, is
// verified when it is read, and may vanish at any time. A damaged one counts as missing. Without a
// cache nothing is found and nothing is kept, which is no error.
#pragma once

#include "base/digest.h"
#include "os/files.h"

// The cache's own folder, or "" if there is none.
const char *cache_root(void);

// Adds a file's bytes to `out`. False if there is no such entry.
bool cache_read(digest key, buffer *out);
void cache_write(digest key, const span *parts, size_t count);

// Removes what was used longest ago, if the cache is too large. Writes do so now and then.
void cache_trim(void);

// Where a folder is, for reading in place. False if there is no such entry.
bool cache_find_folder(digest key, file_path *found);

// For slow work in the background. False if another process has the turn; it lasts until exit.
bool cache_take_turn(void);

// Makes an empty folder to fill. Then either keep it under a key, or folder_remove it.
bool cache_start_folder(file_path *made);
void cache_keep_folder(digest key, const file_path *made);
