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
#include "os/words.h"

// Here a function returns 0 or an errno value. `made` lists the paths created so far.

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

// Memory must not run out while the folder is half made, so the list gets all its room first. Each
// file adds itself, and at most one folder for each slash.
static void reserve_list(word_list *made, const char *root, const bundle *bundle) {
    size_t room = 0;
    for (size_t i = 0; i < bundle->count; i++) {
        file_path path = path_join(root, bundle->files[i].name.bytes);
        size_t paths = 1;
        for (const char *at = path.text; *at; at++)
            paths += *at == '/';
        room += paths * (strlen(path.text) + 1);
    }
    buffer_reserve(made, room);
}

// Latest first, so that each folder is empty when its turn comes.
static void take_back(const word_list *made) {
    for (size_t start = made->length; start-- > 0;)
        if (start == 0 || made->bytes[start - 1] == '\0')
            remove(made->bytes + start);
}

static int make_folders_above(file_path path, word_list *made) {
    int error = 0;
    for (char *slash = path.text; !error && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (access(path.text, F_OK) == 0)
            continue;
        if (mkdir(path.text, 0777) == 0)
            words_add(made, path.text);
        else
            error = errno;
    }
    return error;
}

static int write_file(const char *root, const bundle_file *file, word_list *made) {
    file_path path = path_join(root, file->name.bytes);
    int error = *path.text ? make_folders_above(path, made) : ENAMETOOLONG;
    if (error)
        return error;
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    words_add(made, path.text);
    if (!write_whole(descriptor, file->content.bytes, file->content.length))
        error = errno;
    // Some file systems report a full disk only now.
    return close(descriptor) != 0 && !error ? errno : error;
}

static int write_files(const char *root, const bundle *bundle, word_list *made) {
    reserve_list(made, root, bundle);
    int error = 0;
    for (size_t i = 0; i < bundle->count && !error; i++)
        error = write_file(root, &bundle->files[i], made);
    return error;
}

// The folder gets its name last, so that not even SIGKILL leaves a part of it under that name.
static int write_and_rename(const char *path, const bundle *bundle, word_list *made) {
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
    word_list made = {0};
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
