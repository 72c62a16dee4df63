// Linked into a copy of the command, in front of its allocations and writes.
//
// With FAIL_ALLOCATION=N or FAIL_WRITE=N, the Nth such call fails. The file COUNTS_FILE receives
// how many of each there were. With FAIL_IN_CHILD=N, the Nth allocation of each child fails.
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static unsigned long allocations, writes, child_allocations;
static pid_t first_process;

static void start_child(void) {
    child_allocations = 0;
}

__attribute__((constructor)) static void note_process(void) {
    pthread_atfork(NULL, NULL, start_child);
    first_process = getpid();
}

__attribute__((destructor)) static void report_counts(void) {
    const char *path = getenv("COUNTS_FILE");
    FILE *file = path && getpid() == first_process ? fopen(path, "w") : NULL;
    if (file) {
        fprintf(file, "%lu %lu\n", allocations, writes);
        fclose(file);
    }
}

static bool is_due(const char *variable, unsigned long *calls, int error) {
    const char *due = getenv(variable);
    if (++*calls != (due ? strtoul(due, NULL, 10) : 0))
        return false;
    errno = error;
    return true;
}

#define WRAP(result, name, parameters, arguments, due, failure)                                    \
    result __real_##name parameters;                                                               \
    result __wrap_##name parameters;                                                               \
    result __wrap_##name parameters {                                                              \
        return (due) ? (failure) : __real_##name arguments;                                        \
    }

#define ALLOCATION_DUE                                                                             \
    (getpid() == first_process ? is_due("FAIL_ALLOCATION", &allocations, ENOMEM)                   \
                               : is_due("FAIL_IN_CHILD", &child_allocations, ENOMEM))

// A full disk does not stop the pipes to a solution.
static bool is_stored(int descriptor) {
    struct stat found;
    return descriptor == STDOUT_FILENO ||
           (fstat(descriptor, &found) == 0 && S_ISREG(found.st_mode));
}

WRAP(void *, malloc, (size_t size), (size), ALLOCATION_DUE, NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), ALLOCATION_DUE, NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), ALLOCATION_DUE, NULL)
WRAP(char *, strdup, (const char *text), (text), ALLOCATION_DUE, NULL)
WRAP(int, posix_memalign, (void **memory, size_t alignment, size_t size), (memory, alignment, size),
     ALLOCATION_DUE, ENOMEM)
WRAP(ssize_t, write, (int descriptor, const void *bytes, size_t size), (descriptor, bytes, size),
     getpid() == first_process && is_stored(descriptor) && is_due("FAIL_WRITE", &writes, ENOSPC),
     -1)
