// Brings along the files that a source uses. They are copied into each of its builds, so that it
// needs nothing else of the user's, in the sandbox or out of it.
#pragma once

#include "build/loading.h"
#include "os/files.h"

// Adds the files that the source uses, and those that they use.
//
// Unless `root` is NULL, there may be others' work around. A file is then withheld if it lies
// outside that folder (as all do, if it is ""), or if it is a solution by itself.
void companions_gather(source *source, const char *root);

// Adds all the files in a folder, as if they lay beside the source. Its main may be among them.
bool companions_add_folder(source *source, const char *folder, trouble *why);

// Where a companion was found.
file_path companion_origin(const source *source, const char *path);
