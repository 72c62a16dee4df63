// Files and folders. A function that returns false has set errno.
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "os/removal.h"

typedef struct {
    char text[PATH_MAX];
} file_path;

// A path that would be too long comes out empty, so that whatever uses it fails.
file_path path_join(const char *folder, const char *name);

// What follows the last slash.
const char *path_name(const char *path);

// What leads up to that, with its slash: "./" if nothing does.
file_path path_folder(const char *path);

// These two follow links. What does not exist lies nowhere.
bool path_lies_in(const char *path, const char *folder);
bool paths_are_one(const char *first, const char *second);

bool path_is_file(const char *path);
bool path_is_folder(const char *path);

// These three move exactly `length` bytes. An end that comes too soon is EPIPE.
bool write_whole(int descriptor, const void *bytes, size_t length);
bool read_whole(int descriptor, void *bytes, size_t length);
bool read_into(int descriptor, size_t length, buffer *out);

// A pipe that the programs we start do not inherit.
bool pipe_open(int ends[2]);

// Adds a regular file of at most `most` bytes to `out`.
bool file_read(const char *path, size_t most, buffer *out);

// A number that changes whenever a regular file is written or replaced. 0 if there is none.
uint64_t file_stamp(const char *path);

// Makes the file, and any folders that `name` passes through, open to the user that a sandbox runs
// as. They lie in a temporary folder, which keeps everyone else out.
bool file_write(const char *folder, const char *name, const char *bytes, size_t length);

// TMPDIR, or /tmp.
const char *folder_for_temporary(void);

// Makes a folder under that one which only this user can enter.
bool folder_make_temporary(file_path *made);

// The same anywhere. `pattern` is a name that ends in XXXXXX.
bool folder_make_in(const char *parent, const char *pattern, file_path *made);

// Adds the names in a folder, sorted, each ending in a NUL. Hidden ones are left out.
bool folder_list(const char *path, buffer *names);

// The same for the regular files at any depth, each by its path from that folder.
bool folder_list_files(const char *path, buffer *names);

// Turns those files into bytes, and back into programs that are open to all.
bool folder_pack(const char *path, buffer *packed);
bool folder_unpack(const buffer *packed, const char *path);

// Makes a folder within a temporary one, open to the user that a sandbox runs as.
bool folder_make_open(const char *path);

// Removes a temporary folder, with all that it holds.
void folder_remove(const char *path);
