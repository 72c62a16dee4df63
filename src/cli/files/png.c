#include "cli/files/png.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/span.h"
#include "os/files.h"

#ifdef __APPLE__
extern char **environ;
#endif

enum { TOOL_FAILED = -1 };

static int run_on_files(char *const words[], FILE *const streams[3]) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions), status = 0;
    if (error)
        return error;
    for (int i = 0; i < 3 && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
    pid_t tool = 0;
    if (!error)
        error = posix_spawnp(&tool, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (!error && waitpid(tool, &status, 0) < 0)
        error = errno;
    return !error && status != 0 ? TOOL_FAILED : error;
}

// Passes `data` through a tool. Returns 0, an errno value, or TOOL_FAILED with its errors in
// `data`.
static int filter(char *const words[], buffer *data) {
    FILE *const streams[3] = {tmpfile(), tmpfile(), tmpfile()};
    bool ready = streams[0] && streams[1] && streams[2] &&
                 write_whole(fileno(streams[0]), data->bytes, data->length) &&
                 lseek(fileno(streams[0]), 0, SEEK_SET) == 0;
    int error = ready ? run_on_files(words, streams) : errno;
    data->length = 0;
    if (ready && error <= 0) {
        int result = fileno(streams[error ? STDERR_FILENO : STDOUT_FILENO]);
        off_t length = lseek(result, 0, SEEK_END);
        if (lseek(result, 0, SEEK_SET) != 0 || !read_into(result, (size_t)length, data))
            error = errno;
    }
    for (int i = 0; i < 3; i++)
        if (streams[i])
            fclose(streams[i]);
    return error;
}

// Without one, rsvg-convert draws boxes and says nothing.
static bool lacks_korean_font(void) {
    buffer fonts = {0};
    bool lacks = filter((char *const[]){"fc-list", ":lang=ko", NULL}, &fonts) == 0 && !fonts.length;
    buffer_free(&fonts);
    return lacks;
}

exit_status png_convert(buffer *picture, locale_id locale) {
    static char *const words[] = {"rsvg-convert", "--zoom=2", NULL}; // to stay sharp on a phone
    static bool font_found;                                          // a lesson has many pictures
    if (locale == LOCALE_KO && !font_found && lacks_korean_font())
        return complain(EXIT_MACHINE, "%s",
                        tr(locale, "a PNG in Korean needs a font with Hangul; install one, such as "
                                   "the package fonts-nanum"));
    font_found = true;
    int error = filter(words, picture);
    if (error == ENOENT)
        return complain(EXIT_MACHINE, "%s",
                        tr(locale, "--png needs rsvg-convert; install the package librsvg2-bin"));
    if (error)
        return complain(EXIT_MACHINE, tr(locale, "rsvg-convert failed: %s"),
                        error == TOOL_FAILED ? buffer_text(picture) : error_reason(locale, error));
    return EXIT_DONE;
}
