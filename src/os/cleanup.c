#include "os/cleanup.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/removal.h"
#include "os/system.h"
#include "os/words.h"

static word_list paths;
static const char *being_added; // since adding it may be what exhausts the memory
static void *reserve;           // to be freed first, since reading a folder takes some

void cleanup_add(const char *path) {
    enum { RESERVE_BYTES = 100 << 10 };
    being_added = path;
    if (!reserve)
        reserve = memory_require(malloc(RESERVE_BYTES));
    words_add(&paths, path);
    being_added = NULL;
}

void cleanup_forget(const char *path) {
    words_remove(&paths, path);
}

void cleanup_forget_all(void) {
    paths.length = 0;
}

// A launcher leaves when its socket closes, and any other child of ours on SIGTERM. Each cleans up
// after itself.
static void end_children(void) {
    enum { PATIENCE_MS = 5000, TICK_MICROSECONDS = 2000 };
    signal(SIGCHLD, SIG_DFL);
    system_keep_descriptors(NULL, 0);
    system_signal_children(SIGTERM);
    uint64_t deadline = system_milliseconds() + PATIENCE_MS;
    while (waitpid(-1, NULL, WNOHANG) >= 0 && system_milliseconds() < deadline)
        usleep(TICK_MICROSECONDS);
    while (system_signal_children(SIGKILL))
        wait(NULL);
}

void cleanup_everything(void) {
    free(reserve);
    end_children();
    if (being_added)
        path_remove(being_added);
    for (const char *path = NULL; (path = words_next(&paths, path));)
        path_remove(path);
}
