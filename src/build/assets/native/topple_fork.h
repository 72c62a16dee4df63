// Makes the program its own server for warm runs (os/server.h), which take no arguments. Each run
// is a copy of the process from before any of the program's code, and costs a third of a fresh one.
//
// Many a program has a read() or a write() of its own, so this calls neither. And it leaves heap
// and stack as it found them, for programs that read memory which they never set.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 5, REPLIES };

static void reply(int status, const struct rusage *usage) {
#ifdef __APPLE__
    long kilobytes = usage->ru_maxrss / 1024;
#else
    long kilobytes = usage->ru_maxrss;
#endif
    long microseconds = (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000 +
                        usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
    char text[64];
    int length = snprintf(text, sizeof text, "%d %ld %ld\n", status, kilobytes, microseconds);
    struct iovec line = {text, (size_t)length};
    if (writev(REPLIES, &line, 1) < 0)
        _exit(1);
}

// Returns only in a copy.
__attribute__((noinline)) static void serve(void) {
    static struct rusage usage;
    char text[16];
    struct iovec request = {text, sizeof text};
    unsetenv("TOPPLE_FORKS");
    reply(0, &usage);
    while (readv(REQUESTS, &request, 1) > 0) {
        pid_t copy = fork();
        if (copy == 0) {
            close(REQUESTS);
            close(REPLIES);
            return;
        }
        int status;
        if (copy < 0 || wait4(copy, &status, 0, &usage) < 0)
            break;
        reply(WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), &usage);
    }
    _exit(1);
}

__attribute__((noinline)) static void wipe_stack(void) {
    volatile long used[512];
    for (unsigned i = 0; i < sizeof used / sizeof *used; i++)
        used[i] = 0;
}

// So deep in the stack, a fresh process has nothing but zeros.
__attribute__((noinline)) static void serve_further_down(void) {
    char untouched[64 << 10];
    serve();
    wipe_stack();
    __asm__ volatile("" : : "r"(untouched));
}

__attribute__((constructor(101))) static void serve_if_asked(void) {
    if (getenv("TOPPLE_FORKS"))
        serve_further_down();
}
