// One program under a launcher, from its start to its end.
#pragma once

#include <sys/types.h>

#include "os/request.h"

enum { ERRORS_KEPT = 16 << 10 }; // from the start of standard error, and as much from its end

#define NOT_MEASURED UINT64_MAX

// Start from {.request}.
typedef struct {
    launcher_request request;
    launcher_reply reply;
    pid_t id;
    pid_t program; // itself, if `id` is a wrapper, as it was last seen; or 0
    bool cancelled;
    int input;
    int output, errors;            // pipes from it; -1 once closed
    int requests[2], replies;      // a server's pipes, or -1
    uint64_t earlier_microseconds; // that a server had used before this run, or NOT_MEASURED
    size_t errors_seen;
    char errors_end[ERRORS_KEPT]; // a ring
} running;

typedef enum {
    RUNNING_OVER,     // it has ended, or must be ended
    RUNNING_REPLIED,  // it is a server, and waits for its next request
    RUNNING_ABANDONED // the launcher is to leave
} running_state;

// Follow it with running_end even if it fails.
bool running_start(running *run, const word_list lists[LIST_COUNT]);

// Holds the program to its limits, and keeps what it writes.
running_state running_watch(running *run);

void running_stop_for(running *run, launcher_ending reason);

// Keeps the rest of what it has written.
void running_drain(running *run);

// Ends the program and all that it started, and completes the reply.
void running_end(running *run);
