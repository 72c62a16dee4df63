#include "cli/files/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/span.h"
#include "os/cleanup.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier_actions[COUNT_OF(ending_signals)];
static const char *volatile unfinished_file;

static void restore_signals(void) {
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaction(ending_signals[i], &earlier_actions[i], NULL);
}

static void remove_unfinished_file(int number) {
    unlink(unfinished_file);
    restore_signals();
    raise(number);
}

static void remove_on_signal(const char *path) {
    unfinished_file = path;
    struct sigaction action = {.sa_handler = remove_unfinished_file};
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaction(ending_signals[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
    }
}

static sigset_t block_signals(void) {
    sigset_t all, earlier;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier);
    return earlier;
}

// The file of that name in the same folder as `path`.
static file_path beside(const char *path, const char *name) {
    file_path result;
    int folder_length = *name == '/' ? 0 : (int)(path_name(path) - path);
    if (snprintf(result.text, PATH_MAX, "%.*s%s", folder_length, path, name) >= PATH_MAX)
        result.text[0] = '\0';
    return result;
}

// Renaming onto a symbolic link would replace the link, so find the file behind it.
static file_path follow_links(const char *path) {
    enum { MOST_LINKS = 40 };
    file_path target = beside("", path);
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        file_path link = {""};
        if (readlink(target.text, link.text, PATH_MAX - 1) <= 0)
            break;
        target = beside(target.text, link.text);
    }
    return target;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int replacement_open(replacement *replacement, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT || !*path)
        return -1;
    replacement->target = follow_links(path);
    // Only a rename within one file system is atomic.
    replacement->draft = beside(replacement->target.text, ".topple-XXXXXX");
    sigset_t earlier = block_signals(); // none may fall between making it and arranging its removal
    int descriptor = mkostemp(replacement->draft.text, O_CLOEXEC);
    if (descriptor >= 0) {
        remove_on_signal(replacement->draft.text);
        cleanup_add(replacement->draft.text);
        replacement->in_place =
            exists && (old.st_nlink > 1 || fchown(descriptor, old.st_uid, old.st_gid) != 0);
        if (!replacement->in_place)
            fchmod(descriptor, exists ? old.st_mode & 07777 : new_file_mode());
    }
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return descriptor;
}

// Writes the file `from` over the start of `to`, cuts that off there, and closes it.
static bool copy_file(const char *from, int to) {
    char block[1 << 16];
    int source = to < 0 ? -1 : open(from, O_RDONLY | O_CLOEXEC);
    ssize_t length = -1;
    while (source >= 0 && (length = read(source, block, sizeof block)) > 0)
        if (!write_whole(to, block, (size_t)length))
            break;
    bool copied = length == 0 && ftruncate(to, lseek(to, 0, SEEK_CUR)) == 0;
    if (source >= 0)
        close(source);
    return to >= 0 && close(to) == 0 && copied;
}

static bool hold_the_same(const char *first, const char *second) {
    enum { LARGEST_COMPARED = 1 << 20 };
    buffer a = {0}, b = {0};
    bool same = file_read(first, LARGEST_COMPARED, &a) && file_read(second, LARGEST_COMPARED, &b) &&
                span_equal(span_of(&a), span_of(&b));
    buffer_free(&a);
    buffer_free(&b);
    return same;
}

static bool back_up(replacement *replacement) {
    const char *target = replacement->target.text;
    struct stat old;
    if (stat(target, &old) != 0 || old.st_size == 0 ||
        hold_the_same(target, replacement->draft.text))
        return true;
    file_path backup;
    int descriptor = -1;
    errno = EEXIST;
    for (unsigned number = 1; descriptor < 0 && errno == EEXIST; number++) {
        errno = ENAMETOOLONG;
        if (snprintf(backup.text, PATH_MAX, "%s.bak%.0u", target, number > 1 ? number : 0) <
            PATH_MAX)
            descriptor =
                open(backup.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old.st_mode & 0777);
    }
    if (copy_file(target, descriptor))
        replacement->backup = backup;
    else if (descriptor >= 0)
        unlink(backup.text);
    return *replacement->backup.text;
}

bool replacement_commit(replacement *replacement, bool keep_old) {
    const char *draft = replacement->draft.text, *target = replacement->target.text;
    sigset_t earlier = block_signals();
    // Writing in place can fail halfway, so it too has a copy of the old content until it is done.
    bool done = (!keep_old && !replacement->in_place) || back_up(replacement);
    if (done && replacement->in_place)
        done = copy_file(draft, open(target, O_WRONLY | O_CLOEXEC));
    else if (done)
        done = rename(draft, target) == 0;
    int error = errno;
    if (done && !keep_old && unlink(replacement->backup.text) == 0)
        replacement->backup.text[0] = '\0';
    replacement_cancel(replacement);
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    errno = error;
    return done;
}

void replacement_cancel(replacement *replacement) {
    unlink(replacement->draft.text);
    cleanup_forget(replacement->draft.text);
    restore_signals();
}
