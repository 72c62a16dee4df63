// Wraps commands in bubblewrap. Each start gets a new sandbox, with an empty /tmp to work in.
#pragma once

#include "os/tools.h"

// Bubblewrap's own two processes stand between us and the program.
enum { SANDBOX_WRAPPERS = 2 };

// Start from {0}, and free it even after a failure.
typedef struct {
    word_list shown; // files and folders, read-only, each at its own path
    file_path bubblewrap, prlimit, setpriv;
    bool is_open;
    bool has_size; // bubblewrap 0.6 cannot bound /tmp
} sandbox;

// Shows the system's programs and libraries, and proves that a sandbox can start.
bool sandbox_open(sandbox *sandbox, pool *pool, trouble *why);
void sandbox_free(sandbox *sandbox);

// Shows a program, and if it stands in a bin folder, the libraries that were installed with it.
void sandbox_show_program(sandbox *sandbox, const char *path);

// Shows one file, by its whole path.
void sandbox_show_file(sandbox *sandbox, const char *path);

// The shown folder in which `path` lies, or NULL.
const char *sandbox_exposes(const sandbox *sandbox, const char *path);

// What one sandbox has beyond what all are shown.
typedef struct {
    const char *folder;     // or NULL
    const char *works_in;   // a folder within that, which it may then write to; or NULL for /tmp
    const word_list *shown; // more files or folders, or NULL
    const char *scratch;    // the folder that holds `files`
    const word_list *files; // which appear in /tmp; or NULL
    bool links_input;       // as dev/stdin, to whatever standard input holds
    bool lasts;  // from run to run, so its threads must not count against those of others
    pid_t owner; // sandboxes that run at one time have different owners
} sandbox_visit;

// Adds the words that go before a command.
void sandbox_wrap(const sandbox *sandbox, const sandbox_visit *visit, word_list *command);
