// Makes a problem's helper its own server for warm runs (os/server.h), which take no arguments.
// Each run is a copy of the process from before any of the helper's code, so it is as good as
// fresh, and costs a third as much.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Returns in each copy, and at once in a process that was not started as a server.
__attribute__((constructor(101))) static void serve_by_forking(void) {
    enum { REQUESTS = 5, REPLIES };
    if (!getenv("TOPPLE_FORKS") || write(REPLIES, "0 0\n", 4) < 0)
        return;
    for (char request[16]; read(REQUESTS, request, sizeof request) > 0;) {
        int status;
        pid_t copy = fork();
        if (copy == 0) {
            close(REQUESTS);
            close(REPLIES);
            return;
        }
        if (copy < 0 || waitpid(copy, &status, 0) < 0)
            break;
        char reply[32];
        int length = snprintf(reply, sizeof reply, "%d 0\n",
                              WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
        if (write(REPLIES, reply, (size_t)length) < 0)
            break;
    }
    _exit(1);
}
