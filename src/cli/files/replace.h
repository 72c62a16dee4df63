// Replaces a file whole or not at all: the new content goes to a draft beside it first.
#pragma once

#include "os/files.h"

typedef struct {
    file_path target, draft;
    file_path backup; // where the old content was kept, or ""
    bool in_place;    // a rename would lose the target's owner or its other hard links
} replacement;

// Returns the draft's descriptor, or -1 with errno set. A signal that ends the program removes the
// draft. One replacement is open at a time, and it must not move.
int replacement_open(replacement *replacement, const char *path);

// Once the draft is closed, one of these follows. With `keep_old`, what the target held is first
// copied to NAME.bak, NAME.bak2 or the like, unless nothing would be lost. False with errno set.
bool replacement_commit(replacement *replacement, bool keep_old);
void replacement_cancel(replacement *replacement);
