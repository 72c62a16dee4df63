// A check makes about a thousand short cases. A file for each would be slow to write and slow to
// tidy up, so the cache has one entry with all those of a problem.
#pragma once

#include "base/digest.h"

// Starts from {0}.
typedef struct {
    digest key;
    buffer bytes; // each case's key, its length, and itself
    bool is_loaded, has_grown;
} case_pack;

// As cache_read and cache_write, for the pack of the problem with that digest. A long case gets an
// entry of its own.
bool case_pack_read(case_pack *pack, digest problem, digest key, buffer *out);
void case_pack_write(case_pack *pack, digest key, const span *parts, size_t count);

void case_pack_save(case_pack *pack);
