#include "os/removal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A folder's contents move up into `top` instead of being entered, so no depth is too great.
static bool remove_entry(int top, const char *name, unsigned long *moved) {
    if (unlinkat(top, name, 0) == 0 || unlinkat(top, name, AT_REMOVEDIR) == 0)
        return true;
    if (errno != ENOTEMPTY && errno != EEXIST)
        return false;
    fchmodat(top, name, 0700, 0);
    DIR *inner = fdopendir(openat(top, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!inner)
        return false;
    bool changed = false;
    for (const struct dirent *entry; (entry = readdir(inner));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        char fresh[32];
        snprintf(fresh, sizeof fresh, ".topple-%lu", (*moved)++);
        fchmodat(dirfd(inner), entry->d_name, 0700, AT_SYMLINK_NOFOLLOW);
        changed |= renameat(dirfd(inner), entry->d_name, top, fresh) == 0;
    }
    closedir(inner);
    return changed;
}

void folder_clear(const char *path) {
    DIR *folder = fdopendir(open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!folder)
        return;
    unsigned long moved = 0;
    for (bool changed = true; changed; rewinddir(folder)) {
        changed = false;
        for (const struct dirent *entry; (entry = readdir(folder));)
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
                changed |= remove_entry(dirfd(folder), entry->d_name, &moved);
    }
    closedir(folder);
}

void path_remove(const char *path) {
    folder_clear(path);
    remove(path);
}
