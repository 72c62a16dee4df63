// A warm server is a started runtime that makes run after run of one program, to spare each run the
// start. It has the descriptors of any program, and the input file is rewritten between runs.
//
// It writes a line to SERVER_REPLIES when it is ready, and after each run: the exit status, or
// minus the signal, and then the run's peak kilobytes, or 0, and its microseconds of processor time
// if it knows them. A request is one write to SERVER_REQUESTS: "run" and then the run's arguments,
// each ending in a NUL.
//
// A server that cannot undo what a run has done, or that has grown so large that its memory must be
// measured, exits with that run's status instead. One that passes a limit is ended. Either way the
// next run starts another.
#pragma once

#include "os/running.h"

// Starts from {0}.
typedef struct {
    running running; // its id is 0 while there is no server
    word_list command;
} server;

// Leaves the outcome in server->running.reply. Times leave out the server's start, and may fall
// short by some hundredths of a second.
running_state server_run(server *server, const launcher_request *request,
                         const word_list lists[LIST_COUNT]);

void server_end(server *server);
