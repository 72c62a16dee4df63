#include "cli/files/watch.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "cli/terminal/errors.h"
#include "cli/terminal/progress.h"
#include "os/files.h"
#include "os/signals.h"
#include "os/system.h"

// Files are looked up by name at each tick, since many editors save by replacing the file.
enum { TICK_MS = 40, CHILD_PIPE = 3 };

typedef struct {
    const command_call *call;
    const word_list *paths;
    watch_round *round;
    void *context;
    buffer memory, incoming;
    pid_t child; // 0 between rounds
    int pipe;    // from it, or -1
    unsigned rounds;
} watch;

// 0 while one of them is missing.
static uint64_t stamp_of(const word_list *paths) {
    uint64_t sum = 0;
    for (const char *path = NULL; (path = words_next(paths, path));) {
        uint64_t stamp = file_stamp(path);
        if (stamp == 0)
            return 0;
        sum += stamp;
    }
    return sum;
}

static _Noreturn void be_round(watch *watch) {
    signals_release();
    system_follow_parent();
    progress_start_again();
    exit_status status = watch->round(watch->context, &watch->memory);
    write_whole(CHILD_PIPE, watch->memory.bytes, watch->memory.length);
    _exit(status);
}

static bool start_round(watch *watch) {
    int ends[2];
    if (!pipe_open(ends))
        return false;
    watch->rounds++;
    watch->incoming.length = 0;
    watch->pipe = ends[0];
    watch->child = signals_fork(&ends[1], 1);
    if (watch->child == 0)
        be_round(watch);
    close(ends[1]);
    return watch->child > 0;
}

// Returns its exit status, or -1 if a signal ended it. Either way it has cleaned up.
static int await_round(watch *watch) {
    int status = 0;
    close(watch->pipe);
    waitpid(watch->child, &status, 0);
    watch->child = 0;
    watch->pipe = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void stop_round(watch *watch) {
    if (watch->child > 0 && kill(watch->child, SIGTERM) == 0)
        await_round(watch);
}

// Takes what the round sends. Returns EXIT_DONE unless it has ended so that watching is no use.
static exit_status follow_round(watch *watch) {
    char bytes[4096];
    ssize_t length = read(watch->pipe, bytes, sizeof bytes);
    if (length > 0) {
        buffer_add(&watch->incoming, bytes, (size_t)length);
        return EXIT_DONE;
    }
    int status = await_round(watch);
    if (watch->rounds == 1 && status > EXIT_WRONG)
        return (exit_status)status;
    if (status >= 0) {
        watch->memory.length = 0;
        buffer_append(&watch->memory, &watch->incoming);
    }
    if (signals_ending())
        return EXIT_DONE;
    return complain(EXIT_DONE, "%s",
                    tr(watch->call->locale, "waiting for the next save; Ctrl-C stops"));
}

static exit_status complain_of_system(const watch *watch) {
    return complain(EXIT_MACHINE, tr(watch->call->locale, "cannot watch for saves: %s"),
                    strerror(errno));
}

static exit_status keep_watching(watch *watch) {
    uint64_t checked = stamp_of(watch->paths), seen = checked, looked = system_milliseconds();
    exit_status status = start_round(watch) ? EXIT_DONE : complain_of_system(watch);
    while (status == EXIT_DONE && !signals_ending()) {
        struct pollfd events[] = {{watch->pipe, POLLIN, 0}, {STDOUT_FILENO, 0, 0}};
        poll(events, COUNT_OF(events), TICK_MS);
        if (events[1].revents & (POLLERR | POLLHUP))
            break;
        if (events[0].revents)
            status = follow_round(watch);
        if (status != EXIT_DONE || system_milliseconds() < looked + TICK_MS)
            continue;
        // A save is over once the files have stayed the same for a tick.
        uint64_t stamp = stamp_of(watch->paths);
        if (stamp != 0 && stamp == seen && stamp != checked) {
            checked = stamp;
            stop_round(watch);
            status = start_round(watch) ? EXIT_DONE : complain_of_system(watch);
        }
        seen = stamp;
        looked = system_milliseconds();
    }
    stop_round(watch);
    return status;
}

exit_status watch_files(const command_call *call, const word_list *paths, watch_round *round,
                        void *context) {
    watch watch = {call, paths, round, context, .pipe = -1};
    if (!signals_catch())
        return complain_of_system(&watch);
    exit_status status = keep_watching(&watch);
    buffer_free(&watch.memory);
    buffer_free(&watch.incoming);
    signals_release();
    return status;
}
