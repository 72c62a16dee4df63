// Where a result goes: standard output, or a file that is replaced whole or not at all.
#pragma once

#include "cli/files/replace.h"
#include "cli/options/command.h"

typedef struct {
    buffer text; // write the result here
    int descriptor;
    bool on_terminal, color;
    size_t columns;
    bool keeps_old; // a file that it replaces is copied first; set at first for a source file

    // The rest is this module's own.
    locale_id locale;
    const char *path;
    replacement file;
    int error;
} output;

// `path` is NULL or "-" for standard output. Prints the error if it fails; only an output that
// opened is closed. It must not move while it is open, and one file is open at a time.
exit_status output_open(output *out, const command_call *call, const char *path);

// Finishes the output of work that ended in `status`; a file is kept only after EXIT_DONE or
// EXIT_WRONG. Returns `status`, or prints why out->text failed and returns EXIT_MACHINE. A reader
// that has closed the pipe is no error.
exit_status output_close(output *out, exit_status status);
