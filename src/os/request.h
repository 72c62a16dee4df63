// What the pool asks of a launcher, and what it is told.
#pragma once

#include "os/words.h"

// A launcher's descriptors: requests and replies, then files for what the program writes.
enum { LAUNCHER_SOCKET = 3, LAUNCHER_OUTPUT, LAUNCHER_ERRORS };

// A warm server's descriptors, beyond those of any program; see server.h.
enum { SERVER_REQUESTS = 5, SERVER_REPLIES };

enum {
    MOST_PROCESSES = 64,        // of one program at one time
    MOST_FILE_BYTES = 80 << 20, // in its output, and in any one file that it writes
    MOST_BUILT_BYTES = 1 << 30, // likewise, for a compiler
    USUAL_STACK_KB = 256 << 10, // judges allow deep recursion
};

typedef struct {
    uint64_t cpu_ms;
    uint64_t wall_ms; // working or idle; waiting for a processor on a busy machine does not count
    uint64_t memory_kb;
    size_t output_bytes;
} run_limits;

enum {
    LIST_PLACES,  // the working folder and the input file
    LIST_COMMAND, // its first word is a path
    LIST_ENVIRONMENT,
    LIST_ARGUMENTS, // of a warm run
    LIST_COUNT
};

// Followed by those word lists. A request without them cancels the one being served, if any.
typedef struct {
    run_limits limits;
    uint64_t most_idle_ms; // or 0, to leave that to the wall clock
    uint64_t stack_kb;     // or 0 for USUAL_STACK_KB
    unsigned wrappers; // generations of processes above the program, whose memory is not its own
    // The input comes on descriptor 3 and the answers go to 4. Standard input is empty, and
    // standard output joins standard error.
    bool side_channel;
    bool builds;      // it is a compiler
    bool seals_input; // against any change; not for a warm run
    bool warm;        // the command starts a server, which is kept for later runs
    size_t lengths[LIST_COUNT];
} launcher_request;

typedef enum {
    ENDED_BY_ITSELF, // see `code` and `signal`
    ENDED_TIME,
    ENDED_MEMORY,
    ENDED_OUTPUT,
    ENDED_PROCESSES,
    ENDED_CANCELLED,
    ENDED_UNSTARTED, // `code` is an errno value
    ENDED_TROUBLE,   // of the launcher's own; `code` is an errno value
} launcher_ending;

typedef struct {
    launcher_ending ending;
    int code, signal;
    uint64_t microseconds, idle_ms, kilobytes;
    size_t output_length, errors_length;
} launcher_reply;
