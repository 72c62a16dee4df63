// Where a puzzle's input comes from: -e TEXT, a file, or standard input.
#pragma once

#include "cli/files/output.h"
#include "os/decoder.h"

typedef struct {
    scanner text;
    const char *name;          // for messages
    output *answers;           // if set, what is there is shown before waiting for more input
    const instance_list *held; // where it is read to, if it is kept whole

    // The rest is this module's own.
    int descriptor;
    uint64_t size, bytes_read; // size is 0 if unknown
    bool on_terminal;
    int error;
    decoder decoder;
} input;

// Takes -e if it was given; otherwise `path`, which is NULL or "-" for standard input. Prints the
// error if it fails; only an input that opened is closed. It must not move while it is open.
exit_status input_open(input *in, const command_call *call, const char *path);

// A scanner_source for an opened file, for a caller that needs the bytes just as they are.
ptrdiff_t input_read_bytes(void *context, char *bytes, size_t room);

// Prints what went wrong while reading, if anything did, and returns the status for it.
exit_status input_close(input *in);

// All of the above at once: adds the input's instances to `list`, which the caller frees. An
// input of over 16 MB is refused.
exit_status input_read_instances(const command_call *call, const char *path, instance_list *list);

// The same, and refuses it if one of the first `drawn` instances is too large for a story.
exit_status input_read_story(const command_call *call, const char *path, size_t drawn,
                             instance_list *list);
