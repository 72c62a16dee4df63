// A flat folder that a command writes again and again, and whose files the user may edit.
//
// A hidden list in it says what we wrote. Only such files, unchanged, are replaced or removed.
#pragma once

#include "base/bundle.h"
#include "cli/terminal/errors.h"

#define KEPT_FOLDER_LIST ".topple-written"

// Refuses the folder if writing the bundle there would lose something of the user's.
exit_status kept_folder_vet(const char *path, const bundle *bundle, locale_id locale);

// Vets the folder, and writes the files. With `prune`, ours that are no longer among them are
// removed. The list may be added to the bundle. Both functions print their errors.
exit_status kept_folder_write(const char *path, bundle *bundle, bool prune, locale_id locale);
