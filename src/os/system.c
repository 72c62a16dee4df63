#include "os/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#endif

enum { FIRST_FREE = 3, MOST_KEPT = 8 };

uint64_t system_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

unsigned system_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

static void close_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    enum { HIGHEST_LIKELY = 4096 };
    for (int descriptor = first; descriptor < HIGHEST_LIKELY; descriptor++)
        close(descriptor);
}

bool system_keep_descriptors(const int *kept, int count) {
    // By way of copies, since a descriptor may stand where another is to go.
    int copies[MOST_KEPT];
    for (int i = 0; i < count; i++)
        copies[i] = fcntl(kept[i], F_DUPFD, FIRST_FREE + count);
    for (int i = 0; i < count; i++)
        if (dup2(copies[i], FIRST_FREE + i) < 0 || fcntl(FIRST_FREE + i, F_SETFD, FD_CLOEXEC) < 0)
            return false;
    close_from(FIRST_FREE + count);
    return true;
}

void system_set_limit(int resource, rlim_t value, bool firm) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        limit.rlim_max = firm ? limit.rlim_cur : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

void system_widen_pipe(int descriptor) {
#ifdef __linux__
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
    (void)descriptor;
}

int system_seal_copy(int file) {
#ifdef __linux__
    int copy = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    ssize_t moved;
    while ((moved = sendfile(copy, file, NULL, 1 << 30)) > 0)
        continue;
    close(file);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", copy);
    bool sealed =
        moved == 0 && fcntl(copy, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW) == 0;
    file = sealed ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    close(copy);
#endif
    return file;
}

bool system_allows_programs(const char *folder) {
#ifdef ST_NOEXEC
    struct statvfs found;
    return statvfs(folder, &found) != 0 || !(found.f_flag & ST_NOEXEC);
#else
    return folder != NULL;
#endif
}

void system_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void system_follow_parent(void) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

uint64_t system_peak_kilobytes(const struct rusage *usage) {
#ifdef __APPLE__
    return (uint64_t)usage->ru_maxrss / 1024;
#else
    return (uint64_t)usage->ru_maxrss;
#endif
}

// The rest reads Linux's /proc. Where there is none, it finds no process.

// The fields of /proc/PID/stat, numbered as in proc(5).
enum { STATE = 3, PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };

typedef struct {
    char state;
    long long field[RESIDENT_PAGES + 1];
} process_facts;

// Returns where the text of a small file goes on after the last `mark`, or NULL.
static char *read_after(const char *path, char mark, char *text, size_t room) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    ssize_t length = read(descriptor, text, room - 1);
    close(descriptor);
    text[length > 0 ? length : 0] = '\0';
    char *found = strrchr(text, mark);
    return found ? found + 1 : NULL;
}

static bool read_facts(long long id, process_facts *facts) {
    char path[64], text[1024];
    snprintf(path, sizeof path, "/proc/%lld/stat", id);
    char *at = read_after(path, ')', text, sizeof text);
    if (!at || strlen(at) < 2)
        return false;
    facts->state = at[1];
    at += 2;
    for (int i = STATE + 1; i <= RESIDENT_PAGES; i++)
        facts->field[i] = strtoll(at, &at, 10);
    return true;
}

// The next process's id, or 0.
static pid_t next_process(DIR *all) {
    for (const struct dirent *entry; all && (entry = readdir(all));) {
        long id = strtol(entry->d_name, NULL, 10);
        if (id > 0)
            return (pid_t)id;
    }
    return 0;
}

// Ids are handed out in a circle.
static bool lies_between(long long id, long long first, long long last) {
    return first <= last ? id >= first && id <= last : id >= first || id <= last;
}

// 1 for a child, 2 for a grandchild; 0 for a process that does not descend from this one.
static unsigned generation_of(process_facts facts, pid_t eldest, long long newest) {
    unsigned generation = 1;
    for (; facts.field[PARENT] != getpid(); generation++)
        if (!lies_between(facts.field[PARENT], eldest, newest) ||
            !read_facts(facts.field[PARENT], &facts))
            return 0;
    return generation;
}

static bool has_runnable_thread(pid_t id) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", (int)id);
    DIR *threads = opendir(path);
    bool runnable = false;
    process_facts facts;
    for (pid_t thread; !runnable && (thread = next_process(threads));)
        runnable = read_facts(thread, &facts) && (facts.state == 'R' || facts.state == 'D');
    if (threads)
        closedir(threads);
    return runnable;
}

tree_usage system_measure_descendants(pid_t eldest, unsigned wrappers) {
    // Only a process younger than `eldest` can descend from it, which spares reading most.
    char text[128];
    const char *last_field = read_after("/proc/loadavg", ' ', text, sizeof text);
    long long newest = last_field ? strtoll(last_field, NULL, 10) : 0;
    tree_usage usage = {0};
    DIR *all = opendir("/proc");
    for (pid_t id; (id = next_process(all));) {
        process_facts facts;
        bool young = lies_between(id, eldest, newest) && read_facts(id, &facts);
        unsigned generation = young ? generation_of(facts, eldest, newest) : 0;
        if (generation == 0)
            continue;
        for (int i = FIRST_TIME; i <= LAST_TIME; i++)
            usage.microseconds += facts.field[i] * 1000000 / sysconf(_SC_CLK_TCK);
        uint64_t kilobytes = facts.field[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024);
        if (generation > wrappers && kilobytes > usage.largest_kilobytes)
            usage.largest_kilobytes = kilobytes;
        if (generation == wrappers + 1 && !usage.program)
            usage.program = id;
        usage.total_kilobytes += kilobytes;
        usage.runnable = usage.runnable || has_runnable_thread(id);
        usage.processes++;
    }
    if (all)
        closedir(all);
    return usage;
}

bool system_signal_children(int number) {
    bool found = false;
    DIR *all = opendir("/proc");
    for (pid_t id; (id = next_process(all));) {
        process_facts facts;
        // A child keeps its id until we have waited for it, so this cannot hit a stranger.
        if (read_facts(id, &facts) && facts.field[PARENT] == getpid())
            found |= kill(id, number) == 0;
    }
    if (all)
        closedir(all);
    return found;
}
