#include "os/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/files.h"
#include "os/server.h"
#include "os/system.h"

// Programs would inherit these.
static void restore_signals(void) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
            signal(number, SIG_DFL);
    }
}

static void settle_in(void) {
    setsid(); // away from the terminal, which no program may then open
    umask(022);
    restore_signals();
    system_adopt_orphans();
    system_set_limit(RLIMIT_CORE, 0, true);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    // So that nothing which we pass to a program stands where another descriptor is to go.
    while (nothing >= 0 && nothing < SERVER_REPLIES)
        nothing = fcntl(nothing, F_DUPFD_CLOEXEC, 0);
}

static bool read_lists(const launcher_request *request, word_list lists[LIST_COUNT]) {
    for (size_t i = 0; i < LIST_COUNT; i++) {
        lists[i].length = 0;
        if (!read_into(LAUNCHER_SOCKET, request->lengths[i], &lists[i]))
            return false;
    }
    return true;
}

static running_state run_cold(running *run, const launcher_request *request,
                              const word_list lists[LIST_COUNT]) {
    *run = (running){.request = *request};
    running_state state = running_start(run, lists) ? running_watch(run) : RUNNING_OVER;
    running_end(run);
    return state;
}

void launcher_serve(void) {
    settle_in();
    word_list lists[LIST_COUNT] = {{0}};
    server server = {0}; // the pool gives a launcher only warm runs, or only cold ones
    running *run = &server.running;
    launcher_request request;
    for (bool staying = true; staying && read_whole(LAUNCHER_SOCKET, &request, sizeof request);) {
        if (request.lengths[LIST_PLACES] == 0)
            continue;
        lseek(LAUNCHER_OUTPUT, 0, SEEK_SET);
        lseek(LAUNCHER_ERRORS, 0, SEEK_SET);
        staying = read_lists(&request, lists);
        if (!staying)
            run->reply = (launcher_reply){.ending = ENDED_TROUBLE, .code = errno};
        else if ((request.warm ? server_run(&server, &request, lists)
                               : run_cold(run, &request, lists)) == RUNNING_ABANDONED)
            break;
        staying &= write_whole(LAUNCHER_SOCKET, &run->reply, sizeof run->reply);
    }
    server_end(&server);
    for (size_t i = 0; i < LIST_COUNT; i++)
        buffer_free(&lists[i]);
}
