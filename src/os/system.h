// What differs between systems. Linux can follow a program's every descendant; elsewhere only its
// process group is reached, and its memory is known only once it has ended.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
    uint64_t microseconds;
    uint64_t largest_kilobytes; // of one process
    uint64_t total_kilobytes;   // in which pages that they share count many times over
    unsigned processes;
    pid_t program; // the first process below the wrappers, or 0
    bool runnable; // one of them is running, or waits only for a processor or a disk
} tree_usage;

// From a clock that never goes back.
uint64_t system_milliseconds(void);

// How many processors this process may use.
unsigned system_processors(void);

// Moves `kept` to 3, 4 and so on, to be closed on exec, and closes every descriptor above them.
bool system_keep_descriptors(const int *kept, int count);

// Sets a resource limit, as far as it may be. Unless it is `firm`, a program may raise it again.
void system_set_limit(int resource, rlim_t value, bool firm);

// Makes a pipe hold much at once, for programs that exit without waiting for it.
void system_widen_pipe(int descriptor);

// Closes a file, and returns a copy that nobody can change, open for reading; or -1.
int system_seal_copy(int file);

// Whether the folder's file system lets programs run.
bool system_allows_programs(const char *folder);

// From now on, a descendant that loses its parent becomes this process's child.
void system_adopt_orphans(void);

// Has SIGTERM sent to this process when its parent dies.
void system_follow_parent(void);

// What this process's descendants, of which `eldest` was started first, use at this moment. The
// first `wrappers` generations are not candidates for the largest.
tree_usage system_measure_descendants(pid_t eldest, unsigned wrappers);

// Sends the signal to every child. Returns whether it found any.
bool system_signal_children(int number);

uint64_t system_peak_kilobytes(const struct rusage *usage);
