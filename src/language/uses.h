// The other files that a source uses: headers, modules and classes.
#pragma once

#include "base/buffer.h"

struct source;

typedef enum {
    USE_READ = 1, // the compiler or the runtime finds it by itself
    USE_LINKED    // it is given to the compiler beside the source
} use_kind;

// Adds a file that may not exist: a byte for its kind, its path from the main source's folder, and
// a NUL.
void uses_add(buffer *uses, use_kind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Any member may be 0.
typedef struct {
    // `place` leads from the main source's folder to this one's. It is empty, or ends in a slash.
    void (*find)(const struct source *source, const char *place, buffer *uses);
    // For a language in which a file's name need not tell: whether one source uses its neighbour.
    bool (*needs_neighbour)(const struct source *source, const struct source *neighbour);
    bool links;                // a program's several sources must all be given to the compiler
    bool allows_several_mains; // among them
    // A source is first built alone, as its judge would build it. A file beside it that is called
    // Stack.java may otherwise hide the library's class.
    bool builds_alone_first;
} file_uses;
