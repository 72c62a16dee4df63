#include "cli/files/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal/progress.h"
#include "puzzles/pasted.h"
#include "puzzles/story.h"

// What is held in memory whole is refused here, rather than after gigabytes.
enum { MOST_MEGABYTES = 16, MOST_INSTANCES = 100000 };

static bool is_too_long(const input *in) {
    const uint64_t most = MOST_MEGABYTES << 20;
    return in->held &&
           (in->size > most || in->bytes_read > most || in->held->count > MOST_INSTANCES);
}

static void show_progress(input *in) {
    // A bar would land in the middle of what is being typed or printed.
    if (!in->on_terminal && !(in->answers && in->answers->on_terminal && in->answers->text.bytes))
        progress_show(tr(in->text.locale, "Reading"), in->bytes_read, in->size);
}

ptrdiff_t input_read_bytes(void *context, char *bytes, size_t room) {
    input *in = context;
    if (is_too_long(in))
        return -1;
    if (in->on_terminal && in->answers)
        buffer_flush(&in->answers->text);
    for (;;) {
        ssize_t length = read(in->descriptor, bytes, room);
        if (length >= 0) {
            in->bytes_read += (uint64_t)length;
            show_progress(in);
            return length;
        }
        if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = in->descriptor, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            in->error = errno;
            return -1;
        }
    }
}

static exit_status complain_of_reading(locale_id locale, const char *name, int error) {
    return complain(error == ENOMEM ? EXIT_MACHINE : EXIT_USAGE, tr(locale, "cannot read %s: %s"),
                    name, error_reason(locale, error));
}

static exit_status complain_of_opening(const command_call *call, const char *path, int error) {
    if (error == ENOENT && call->puzzle && option_is_offered(call, "example") &&
        format_is_bare_instance(call->puzzle->format, path))
        return complain(EXIT_USAGE,
                        tr(call->locale, "there is no file '%s'; if that is the input itself, put "
                                         "-e before it"),
                        path);
    return complain_of_reading(call->locale, path, error);
}

static exit_status open_example(input *in, const command_call *call, const char *path) {
    if (path)
        return complain(EXIT_USAGE,
                        tr(call->locale, "both -e and the file '%s' were given; expected one "
                                         "input, in quotes if it has spaces"),
                        path);
    const char *example = option_value(call, "example");
    *in = (input){.name = "-e", .descriptor = -1};
    if (call->puzzle &&
        pasted_open(&in->text, call->puzzle->format, span_of_text(example), true, call->locale))
        complain(EXIT_DONE, "%s",
                 tr(call->locale,
                    "every number after -e was read as a value; if the first is a count, "
                    "leave it out, or put it on a line of its own"));
    return EXIT_DONE;
}

exit_status input_open(input *in, const command_call *call, const char *path) {
    if (option_value(call, "example"))
        return open_example(in, call, path);
    bool standard = !path || strcmp(path, "-") == 0;
    *in = (input){.name = standard ? "<stdin>" : path};
    in->descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (in->descriptor < 0)
        return complain_of_opening(call, in->name, errno);

    struct stat found;
    if (fstat(in->descriptor, &found) == 0 && S_ISREG(found.st_mode))
        in->size = (uint64_t)found.st_size;
    else
        in->on_terminal = isatty(in->descriptor);
    if (in->on_terminal)
        complain(EXIT_DONE, "%s",
                 tr(call->locale, "waiting for input; type or paste it, then press Ctrl-D (see "
                                  "--help for other ways)"));
    in->decoder = (decoder){.source = input_read_bytes, .context = in};
    scanner_open(&in->text, decoder_read, &in->decoder, call->locale);
    return EXIT_DONE;
}

static exit_status complain_of_text(const input *in) {
    buffer message = {0};
    scanner_describe_error(&in->text, in->name, &message);
    progress_clear();
    fprintf(stderr, "topple: %s", buffer_text(&message));
    buffer_free(&message);
    return EXIT_USAGE;
}

exit_status input_close(input *in) {
    exit_status status = EXIT_DONE;
    if (in->error)
        status = complain_of_reading(in->text.locale, in->name, in->error);
    else if (is_too_long(in))
        status = complain(EXIT_USAGE,
                          tr(in->text.locale, "%s is too long; expected at most %d MB and %d "
                                              "instances ('topple solve' takes more)"),
                          in->name, MOST_MEGABYTES, MOST_INSTANCES);
    else if (in->text.state == SCAN_BAD_INPUT)
        status = complain_of_text(in);
    scanner_close(&in->text);
    decoder_free(&in->decoder);
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
    return status;
}

exit_status input_read_instances(const command_call *call, const char *path, instance_list *list) {
    input in;
    exit_status status = input_open(&in, call, path);
    if (status != EXIT_DONE)
        return status;
    in.held = list;
    format_read(call->puzzle->format, &in.text, list);
    return input_close(&in);
}

exit_status input_read_story(const command_call *call, const char *path, size_t drawn,
                             instance_list *list) {
    exit_status status = input_read_instances(call, path, list);
    size_t largest = call->puzzle->story->largest_size;
    for (size_t i = 0; status == EXIT_DONE && i < drawn && i < list->count; i++)
        if (list->items[i].size > largest)
            status = complain(EXIT_USAGE,
                              tr(call->locale,
                                 "an instance of size %zu is too large to explain; expected at "
                                 "most %zu ('topple solve' takes more)"),
                              list->items[i].size, largest);
    return status;
}
