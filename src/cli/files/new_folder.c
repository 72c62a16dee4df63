#include "cli/files/new_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/files.h"

// Here a function returns 0 or an errno value. `made` lists the paths created so far, each ending
// in a NUL.

static int check_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    int error = 0;
    for (const struct dirent *entry; !error && (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            error = ENOTEMPTY;
    closedir(folder);
    return error;
}

// Lists a path that has just been created, or removes it again.
static int remember(buffer *made, const char *path) {
    buffer_add(made, path, strlen(path) + 1);
    if (!made->failed)
        return 0;
    remove(path);
    return ENOMEM;
}

// Latest first, so that each folder is empty when its turn comes.
static void take_back(const buffer *made) {
    for (size_t start = made->length; start-- > 0;)
        if (start == 0 || made->bytes[start - 1] == '\0')
            remove(made->bytes + start);
}

static int make_folders_above(file_path path, buffer *made) {
    int error = 0;
    for (char *slash = path.text; !error && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (access(path.text, F_OK) != 0)
            error = mkdir(path.text, 0777) == 0 ? remember(made, path.text) : errno;
    }
    return error;
}

static int write_file(const char *root, const bundle_file *file, buffer *made) {
    file_path path = path_join(root, file->name.bytes);
    int error = *path.text ? make_folders_above(path, made) : ENAMETOOLONG;
    if (error)
        return error;
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    error = remember(made, path.text);
    if (!error && !write_whole(descriptor, file->content.bytes, file->content.length))
        error = errno;
    // Some file systems report a full disk only now.
    return close(descriptor) != 0 && !error ? errno : error;
}

static int write_files(const char *root, const bundle *bundle, buffer *made) {
    int error = 0;
    for (size_t i = 0; i < bundle->count && !error; i++)
        error = write_file(root, &bundle->files[i], made);
    return error;
}

// The folder gets its name last, so that not even SIGKILL leaves a part of it under that name.
static int write_and_rename(const char *path, const bundle *bundle, buffer *made) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    file_path draft;
    if (snprintf(draft.text, sizeof draft.text, "%.*s.unfinished-%ld", (int)length, path,
                 (long)getpid()) >= (int)sizeof draft.text)
        return ENAMETOOLONG;
    int error = access(draft.text, F_OK) == 0 ? EEXIST : write_files(draft.text, bundle, made);
    return !error && rename(draft.text, path) != 0 ? errno : error;
}

exit_status new_folder_write(const char *path, const bundle *bundle, locale_id locale) {
    int error = check_empty(path);
    if (error == ENOTEMPTY || error == ENOTDIR || !*path)
        return complain(EXIT_USAGE,
                        error == ENOTEMPTY
                            ? tr(locale, "'%s' is not empty; expected a new or empty folder")
                            : tr(locale, "'%s' is not a folder; expected a new or empty folder"),
                        path);

    sigset_t all, earlier;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier);
    buffer made = {0};
    if (error == ENOENT)
        error = write_and_rename(path, bundle, &made);
    else if (!error) // it keeps its owner and mode, and may be a mount point or the current folder
        error = write_files(path, bundle, &made);
    if (error)
        take_back(&made);
    buffer_free(&made);
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return error ? complain(EXIT_MACHINE, tr(locale, "cannot write %s: %s"), path,
                            error_reason(locale, error))
                 : EXIT_DONE;
}
