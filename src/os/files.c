#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/cleanup.h"

file_path path_join(const char *folder, const char *name) {
    file_path path;
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] == '/' ? "" : "/";
    if (length == 0 || snprintf(path.text, PATH_MAX, "%s%s%s", folder, slash, name) >= PATH_MAX)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

file_path path_folder(const char *path) {
    file_path folder;
    int length = (int)(path_name(path) - path);
    snprintf(folder.text, sizeof folder.text, "%.*s", length ? length : 2, length ? path : "./");
    return folder;
}

bool path_lies_in(const char *path, const char *folder) {
    file_path real, top;
    if (!realpath(path, real.text) || !realpath(folder, top.text))
        return false;
    top = path_join(top.text, "");
    return strncmp(real.text, top.text, strlen(top.text)) == 0;
}

bool paths_are_one(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool path_is_file(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

bool write_whole(int descriptor, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool read_whole(int descriptor, void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t got = read(descriptor, (char *)bytes + done, length - done);
        if (got == 0)
            errno = EPIPE;
        if (got > 0)
            done += (size_t)got;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool read_into(int descriptor, size_t length, buffer *out) {
    if (!read_whole(descriptor, buffer_reserve(out, length + 1), length))
        return false;
    out->length += length;
    return true;
}

bool pipe_open(int ends[2]) {
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

uint64_t file_stamp(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return 0;
#ifdef __APPLE__
    struct timespec changed = facts.st_ctimespec;
#else
    struct timespec changed = facts.st_ctim;
#endif
    uint64_t nanoseconds = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
    return nanoseconds ^ (uint64_t)facts.st_ino << 40 ^ (uint64_t)facts.st_size << 20;
}

bool file_read(const char *path, size_t most, buffer *out) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    struct stat found;
    bool good = fstat(descriptor, &found) == 0;
    if (good && (!S_ISREG(found.st_mode) || (uint64_t)found.st_size > most)) {
        errno = S_ISREG(found.st_mode) ? EFBIG : EINVAL;
        good = false;
    }
    good = good && read_into(descriptor, (size_t)found.st_size, out);
    close(descriptor);
    return good;
}

bool file_write(const char *folder, const char *name, const char *bytes, size_t length) {
    file_path path = path_join(folder, name);
    for (char *at = *path.text ? path.text + strlen(folder) : path.text; *at; at++) {
        if (*at != '/')
            continue;
        *at = '\0';
        folder_make_open(path.text);
        *at = '/';
    }
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (descriptor < 0)
        return false;
    bool good = fchmod(descriptor, 0644) == 0 && write_whole(descriptor, bytes, length);
    return close(descriptor) == 0 && good;
}

const char *folder_for_temporary(void) {
    const char *wanted = getenv("TMPDIR");
    return wanted && *wanted ? wanted : "/tmp";
}

bool folder_make_in(const char *parent, const char *pattern, file_path *made) {
    *made = path_join(parent, pattern);
    if (!mkdtemp(made->text))
        return false;
    cleanup_add(made->text);
    return true;
}

bool folder_make_temporary(file_path *made) {
    file_path parent;
    return realpath(folder_for_temporary(), parent.text) &&
           folder_make_in(parent.text, "topple-XXXXXX", made);
}

bool folder_list(const char *path, buffer *names) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (*entries[i]->d_name != '.')
            buffer_add(names, entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    else if (errno == ENOMEM)
        memory_exhausted();
    return count >= 0;
}

// NOLINTNEXTLINE(misc-no-recursion): PATH_MAX bounds the depth
static bool list_files_in(const char *top, const char *inner, buffer *paths) {
    buffer names = {0};
    bool good = folder_list(path_join(top, inner).text, &names);
    for (size_t at = 0; good && at < names.length; at += strlen(names.bytes + at) + 1) {
        file_path joined = path_join(inner, names.bytes + at);
        const char *path = *inner ? joined.text : names.bytes + at;
        struct stat found;
        good = lstat(path_join(top, path).text, &found) == 0;
        if (good && S_ISDIR(found.st_mode))
            good = list_files_in(top, path, paths);
        else if (good && S_ISREG(found.st_mode))
            buffer_add(paths, path, strlen(path) + 1);
    }
    buffer_free(&names);
    return good;
}

bool folder_list_files(const char *path, buffer *names) {
    return list_files_in(path, "", names);
}

// Each file is its name, a NUL, its length and its bytes.
bool folder_pack(const char *path, buffer *packed) {
    buffer names = {0};
    bool good = folder_list_files(path, &names);
    for (size_t at = 0; good && at < names.length; at += strlen(names.bytes + at) + 1) {
        buffer_add(packed, names.bytes + at, strlen(names.bytes + at) + 1);
        buffer_repeat(packed, 0, sizeof(size_t));
        size_t start = packed->length;
        good = file_read(path_join(path, names.bytes + at).text, SIZE_MAX - 1, packed);
        memcpy(packed->bytes + start - sizeof start, &(size_t){packed->length - start},
               sizeof start);
    }
    buffer_free(&names);
    return good;
}

bool folder_unpack(const buffer *packed, const char *path) {
    bool good = true;
    for (size_t at = 0, length; good && at < packed->length; at += length) {
        const char *name = packed->bytes + at;
        at += strlen(name) + 1;
        memcpy(&length, packed->bytes + at, sizeof length);
        at += sizeof length;
        good = file_write(path, name, packed->bytes + at, length) &&
               chmod(path_join(path, name).text, 0755) == 0;
    }
    return good;
}

bool folder_make_open(const char *path) {
    return mkdir(path, 0777) == 0 && chmod(path, 0777) == 0;
}

void folder_remove(const char *path) {
    path_remove(path);
    cleanup_forget(path);
}
