#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/array.h"
#include "os/cleanup.h"
#include "os/files.h"
#include "os/system.h"

static const int caught[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier[COUNT_OF(caught)];
static volatile sig_atomic_t ending;
static int wakeup[2];

static void note_signal(int number) {
    int error = errno;
    if (number != SIGCHLD)
        ending = number;
    write_whole(wakeup[1], "", 1); // a full pipe has woken its reader already
    errno = error;
}

static bool open_wakeup(void) {
    if (!pipe_open(wakeup))
        return false;
    fcntl(wakeup[0], F_SETFL, O_NONBLOCK);
    fcntl(wakeup[1], F_SETFL, O_NONBLOCK);
    return true;
}

bool signals_catch(void) {
    if (!open_wakeup())
        return false;
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], NULL, &earlier[i]);
        // Under nohup, a hang-up stays ignored.
        if (caught[i] == SIGCHLD || earlier[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, NULL);
    }
    return true;
}

int signals_descriptor(void) {
    return wakeup[0];
}

void signals_clear(void) {
    char bytes[64];
    while (read(wakeup[0], bytes, sizeof bytes) == sizeof bytes)
        continue;
}

bool signals_ending(void) {
    return ending != 0;
}

void signals_release(void) {
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &earlier[i], NULL);
    close(wakeup[0]);
    close(wakeup[1]);
    if (ending)
        raise(ending);
}

int signals_fork(const int *kept, int count) {
    // No handler may run in the child while `wakeup` names descriptors that are no longer its own.
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    pid_t child = fork();
    if (child == 0) {
        cleanup_forget_all();
        if (!system_keep_descriptors(kept, count) || !open_wakeup())
            _exit(1);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return child;
}
