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
        if (mkdir(path.text, 0777) == 0)
            chmod(path.text, 0777);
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
bool folder_copy(const char *from, const char *to) {
    buffer names = {0}, bytes = {0};
    bool good = folder_list(from, &names);
    for (size_t at = 0; good && at < names.length; at += strlen(names.bytes + at) + 1) {
        file_path source = path_join(from, names.bytes + at),
                  copy = path_join(to, names.bytes + at);
        struct stat found;
        bytes.length = 0;
        good = lstat(source.text, &found) == 0;
        if (good && S_ISDIR(found.st_mode))
            good = mkdir(copy.text, 0755) == 0 && folder_copy(source.text, copy.text);
        else if (good && S_ISREG(found.st_mode))
            good = file_read(source.text, SIZE_MAX - 1, &bytes) &&
                   file_write(to, names.bytes + at, bytes.bytes, bytes.length);
        good = good && (S_ISLNK(found.st_mode) || chmod(copy.text, 0755) == 0);
    }
    buffer_free(&names);
    buffer_free(&bytes);
    return good;
}

void folder_remove(const char *path) {
    path_remove(path);
    cleanup_forget(path);
}
