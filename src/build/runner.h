// Runs programs, several at a time: program x input -> outcome. A function that fails has said why
// in the runner's trouble.
#pragma once

#include "base/assets.h"
#include "base/outcome.h"
#include "build/toolchain.h"
#include "language/source.h"

// Something that can be run: a built source, or the user's own command.
typedef struct {
    const char *name;     // as the user knows it
    const source *source; // NULL for the user's command, which runs in the user's folder
    file_path folder;     // of its build; empty if it has none
    word_list command;    // empty if it did not build
    word_list server;     // the command for warm runs; empty if it has none
    bool forks;           // that is the program itself, whose runs then take no arguments
    bool sanitized;
    bool confined; // it runs in the sandbox, even where solutions do not
    // It is a function under our driver, which has the input on descriptor 3 and answers on 4.
    // Whatever the solution itself prints then goes to the outcome's `errors`.
    bool side_channel;
} program;

void program_free(program *program);

// A program's folder may lie some levels down in that of its build. Each level has this name.
#define INNER_FOLDER "topple-inner"
file_path program_top_folder(const program *program);

// A pointer may be NULL, unless it is the program. Only that and `message_file` must outlast
// runner_start.
typedef struct {
    const program *program;
    const word_list *arguments;
    const word_list *environment; // more settings, which win over the usual ones
    span input;
    const asset *files; // to put in its working folder, which is otherwise empty
    size_t file_count;
    const char *shown;           // one more file or folder that it may read in the sandbox
    const word_list *also_shown; // and others
    // For a problem's helpers, which trust each other: a folder that holds all their builds. They
    // then share one sandbox a slot, which stays open. Each run is still a process of its own.
    const char *shared_sandbox;
    const char *message_file; // if it writes a file of that name, that is added to its errors
    run_limits limits;
    uint64_t stack_kb;     // or 0 for the usual. A runtime that manages its memory has its own
    uint64_t most_idle_ms; // or 0, to leave that to the wall clock
    bool warm;             // if the program and the request allow it; the outcome says
    bool finds_line;       // a sanitizer is to name the line at fault, which is slow
    bool builds;           // it works in the program's folder, and may write there
} run_request;

// Called often, and at least five times a second. `label` is translated.
typedef void progress_shower(const char *label, uint64_t done, uint64_t total);

typedef struct {
    const program *program;
    const char *message_file;
    bool sandboxed, warm;
} started_run;

typedef struct {
    machine *machine;
    trouble *why;
    pool pool;
    size_t busy; // runs that have started, and that runner_wait has not yet returned

    // What runner_wait shows meanwhile. The caller sets these at any time.
    progress_shower *show_progress; // or NULL
    const char *label;
    bool keeps_label; // while it compiles too
    uint64_t done, total;

    // The rest is this module's own.
    started_run runs[MOST_JOBS];
    buffer errors, fault;
    unsigned folders_made;
} runner;

// For up to `jobs` runs at once. Call it after signals_catch, and while this process is still
// small. Close the runner even if it fails to open; that ends what still runs, and removes every
// build.
bool runner_open(runner *runner, machine *machine, size_t jobs, trouble *why);
void runner_close(runner *runner);

static inline bool runner_has_room(const runner *runner) {
    return runner->busy < runner->pool.count;
}

// Starts a run, for which there must be room, and does not wait. Returns its slot, which is below
// `jobs`, or -1.
int runner_start(runner *runner, const run_request *request);

// Ends a run early. It still comes back from runner_wait, with an outcome that means nothing.
void runner_cancel(runner *runner, int slot);

// Waits for any run to end, and returns its slot, or -1. The outcome's texts end in a NUL, speak of
// the user's file rather than of our copy, and last until the runner next starts or waits.
int runner_wait(runner *runner, outcome *outcome);

// Both at once, in a runner that is idle.
bool runner_run(runner *runner, const run_request *request, outcome *outcome);

// Makes an empty folder that a build may write to, and that lasts until the runner closes.
bool runner_make_folder(runner *runner, file_path *made);
