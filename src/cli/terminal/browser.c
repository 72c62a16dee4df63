#include "cli/terminal/browser.h"

#include <ctype.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/terminal/terminal.h"

#ifdef __APPLE__
extern char **environ;
#endif

static const char *desktop_opener(void) {
#ifdef __APPLE__
    return "open";
#else
    return environment_setting("DISPLAY") || environment_setting("WAYLAND_DISPLAY") ? "xdg-open"
                                                                                    : NULL;
#endif
}

bool browser_is_likely(void) {
    return environment_setting("BROWSER") || desktop_opener();
}

// Some openers return at once and some stay until the browser is closed, so one that is still
// there after a while has succeeded.
static bool succeeds(pid_t opener) {
    enum { PATIENCE_MS = 2000, PAUSE_MS = 10 };
    for (int waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
        int status;
        if (waitpid(opener, &status, WNOHANG) == opener)
            return WIFEXITED(status) && WEXITSTATUS(status) == 0;
        poll(NULL, 0, PAUSE_MS);
    }
    return true;
}

// The browser outlives us, so it gets none of our streams: it would hold a pipe open.
static bool open_with(const char *program, const char *address) {
    posix_spawn_file_actions_t actions;
    if (!program || posix_spawn_file_actions_init(&actions) != 0)
        return false;
    int error = 0;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO && !error; stream++)
        error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    pid_t opener;
    char *const words[] = {(char *)program, (char *)address, NULL};
    if (!error)
        error = posix_spawnp(&opener, program, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return !error && succeeds(opener);
}

bool browser_open(const char *address) {
    return open_with(environment_setting("BROWSER"), address) ||
           open_with(desktop_opener(), address);
}

void browser_escape(buffer *out, const char *text) {
    for (; *text; text++) {
        if (isalnum((uint8_t)*text) || strchr("-._/", *text))
            buffer_add_char(out, *text);
        else
            buffer_printf(out, "%%%02X", (uint8_t)*text);
    }
}
