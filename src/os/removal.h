// Removes all that a folder holds, following no link and whatever the permissions.
#pragma once

void folder_clear(const char *path);

// The folder too; or a file.
void path_remove(const char *path);
