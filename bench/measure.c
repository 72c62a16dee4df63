// Usage: measure PROGRAM [ARGUMENT...] < INPUT
// Prints one run's seconds and peak kilobytes, and discards its output. It is a program of its own
// because a child's peak memory starts from its parent's.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    struct rusage usage;
    double start = now();
    if (count < 2 || posix_spawn(&child, words[1], &actions, NULL, words + 1, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || status != 0)
        return 1;
    printf("%.7f %ld\n", now() - start, usage.ru_maxrss);
    return 0;
}
