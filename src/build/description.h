// One build: what is wanted, and what came of it.
#pragma once

#include "build/runner.h"

// In a build's `precompiled` folder.
#define COMPILED_SUPPORT "support.o"

// Fill in what is wanted, of which only `source` is a must, and leave the rest as 0.
typedef struct build {
    const source *source; // must outlast the program
    form form;
    uint64_t memory_kb; // that its runs may use, for a runtime that must be told
    bool sanitized;
    bool warm;                // with a server for warm runs, if its language has one
    bool forks;               // with such a server only if that is the program itself
    bool borrows_server;      // from another build, as server.h arranges
    bool quick_start;         // which fails to link on some systems
    bool quick_link;          // likewise
    bool confined;            // it is built and run in the sandbox, which must be open
    bool asserts;             // even in a language that ignores assertions by default
    bool shifts_clock;        // its time() starts from TOPPLE_CLOCK
    bool lists_reads;         // in `reads`, if its compiler can
    bool splits_header;       // `heavy_header` may be compiled apart, as header_split.h describes
    const char *compile;      // words to take instead of its recipe's; or NULL
    const char *dialect;      // an option such as -std=gnu++20, instead of the language's own
    const word_list *options; // for the compiler; they win over the usual ones
    const asset *files;       // to put beside the source
    size_t file_count;
    const char *heavy_header;  // one of those, worth precompiling; or NULL
    const char *shown;         // one more file or folder that the compiler may read in the sandbox
    const char *folder;        // an empty one to build in, instead of a temporary one
    const struct build *needs; // an earlier one, after whose failure this one is given up

    file_path precompiled; // a folder to look for headers in first, from precompiled.c; or empty

    // What came of it.
    program program;     // without a command if it failed
    buffer messages;     // the compiler's, about the user's file
    const char *reason;  // for a failure that those do not explain, or NULL; translated
    buffer reads;        // the files that the compiler read, as a rule for make
    bool machine_failed; // for a limit or a missing library, and for no fault of the source

    // The rest is for build.c and layout.c.
    bool laid_out, has_spares;
    bool dialect_matters;
    enum { BUILD_DUE, BUILD_RUNNING, BUILD_DONE, BUILD_FAILED } state;
    size_t dialect_index;
    int slot;
} build;

// The options that its sanitizers need, or "". Where they only advise, they look for more.
static inline const char *build_sanitizers(const build *build) {
    form form = source_is_for_programmers(build->source) ? FORM_PROGRAM : build->form;
    const char *options = build->source->language->recipes[form].sanitize;
    return build->sanitized && options ? options : "";
}
