// Runs programs side by side, each through a launcher and in a scratch folder of its own.
// A function that fails has set errno; EINTR means that the user asked us to end.
#pragma once

#include "base/span.h"
#include "os/files.h"
#include "os/request.h"

enum {
    MOST_JOBS = 128,
    MOST_SERVERS = 8,              // that a slot keeps; the one that started first makes way
    MOST_WARM_ARGUMENT_BYTES = 500 // any system's pipe takes that much in one write
};

typedef struct {
    pid_t id; // 0 until it is needed
    int socket;
    char input_name[24]; // its own, so that no server can reach the input of another program
    int input_file;
    word_list command; // of its server
} pool_launcher;

typedef struct {
    launcher_reply reply;
    buffer output, errors;
    bool busy;

    // The rest is this module's own.
    pool_launcher cold, warm[MOST_SERVERS];
    size_t servers_started;
    int socket; // of the launcher that has its run
    int output_file, errors_file;
} pool_slot;

typedef struct pool {
    file_path folder; // temporary; removed with all that it holds when the pool closes
    pool_slot *slots;
    size_t count;
} pool;

typedef struct {
    const word_list *command, *environment;
    const char *folder; // to work in
    span input;
    launcher_request request;   // without its lengths
    const word_list *arguments; // of a warm run, or NULL
} pool_run;

// Call it after signals_catch, and early: launchers are copies of this process as it is now.
// Close the pool even if it fails to open.
bool pool_open(pool *pool, size_t count);

// Ends whatever is still running.
void pool_close(pool *pool);

// A slot that is not busy, or NULL.
pool_slot *pool_free_slot(const pool *pool);

// The slot's scratch folder.
file_path pool_scratch(const pool *pool, const pool_slot *slot);

bool pool_start(const pool *pool, pool_slot *slot, const pool_run *run);

// Whether its program ended by itself, with status 0.
bool slot_succeeded(const pool_slot *slot);

// Ends a busy slot's program early. The slot still comes back from pool_wait.
void pool_cancel(const pool_slot *slot);

// Waits for a busy slot to finish, and returns it with its results, which last until it starts
// again. Fails with ETIMEDOUT after `milliseconds`, unless that is negative.
pool_slot *pool_wait(pool *pool, int milliseconds);
