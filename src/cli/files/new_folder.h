// Writes a folder of files, whole or not at all.
#pragma once

#include "base/bundle.h"
#include "cli/terminal/errors.h"

// `path` must be an empty folder, or not exist; any folders on the way to it are made. A failure
// is printed and takes back all that was made. Ctrl-C and its like wait until it has returned.
exit_status new_folder_write(const char *path, const bundle *bundle, locale_id locale);
