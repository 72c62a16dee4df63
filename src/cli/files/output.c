#include "cli/files/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal/progress.h"
#include "cli/terminal/terminal.h"
#include "language/language.h"

static bool write_all(void *context, const char *bytes, size_t length) {
    output *out = context;
    if (out->on_terminal)
        progress_clear();
    while (length > 0) {
        ssize_t written = write(out->descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = out->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            out->error = errno;
            return false;
        }
    }
    return true;
}

// The descriptor that `path` stands for, as /dev/stderr does, or -1. Replacing the file behind it
// would take away what others write there.
static int descriptor_named(const char *path) {
    struct stat named, opened;
    int number = STDOUT_FILENO, last = STDERR_FILENO;
    if (strstr(path, "/fd/"))
        number = last = (int)strtol(path_name(path), NULL, 10);
    for (; number <= last; number++)
        if (stat(path, &named) == 0 && fstat(number, &opened) == 0 &&
            named.st_dev == opened.st_dev && named.st_ino == opened.st_ino)
            return number;
    return -1;
}

static int open_file(output *out) {
    int shared = descriptor_named(out->path);
    if (shared >= 0)
        return fcntl(shared, F_DUPFD_CLOEXEC, 0);
    // A device or a pipe cannot be replaced, and holds nothing to damage.
    struct stat found;
    if (stat(out->path, &found) == 0 && !S_ISREG(found.st_mode))
        return open(out->path, O_WRONLY | O_CLOEXEC);
    return replacement_open(&out->file, out->path);
}

static exit_status complain_of_writing(const output *out) {
    return complain(EXIT_MACHINE, tr(out->locale, "cannot write %s: %s"),
                    out->path ? out->path : tr(out->locale, "standard output"),
                    error_reason(out->locale, out->error));
}

exit_status output_open(output *out, const command_call *call, const char *path) {
    bool standard = !path || strcmp(path, "-") == 0;
    *out = (output){.text = {.drain = write_all, .drain_context = out},
                    .keeps_old = !standard && language_of_file(path),
                    .locale = call->locale,
                    .path = standard ? NULL : path};
    out->descriptor = standard ? STDOUT_FILENO : open_file(out);
    if (out->descriptor < 0) {
        out->error = errno;
        return complain_of_writing(out);
    }
    out->on_terminal = isatty(out->descriptor);
    out->color = terminal_wants_color(option_value(call, "color"), out->descriptor);
    out->columns = terminal_width(out->descriptor);
    return EXIT_DONE;
}

static void finish_file(output *out, bool keep) {
    // Some file systems report a full disk only now.
    if (close(out->descriptor) != 0 && !out->error)
        out->error = errno;
    if (!*out->file.draft.text)
        return;
    if (!keep || out->error)
        replacement_cancel(&out->file);
    else if (!replacement_commit(&out->file, out->keeps_old))
        out->error = errno;
    if (*out->file.backup.text)
        complain(EXIT_DONE, tr(out->locale, "what %s held before is now in %s"), out->path,
                 out->file.backup.text);
}

exit_status output_close(output *out, exit_status status) {
    bool succeeded = status == EXIT_DONE || status == EXIT_WRONG;
    progress_clear();
    buffer_flush(&out->text);
    if (out->path)
        finish_file(out, succeeded);
    buffer_free(&out->text);
    return succeeded && out->error && out->error != EPIPE ? complain_of_writing(out) : status;
}
