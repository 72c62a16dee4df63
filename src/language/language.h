// The table that each language fills in. Code outside a language's file works through it.
#pragma once

#include "base/messages.h"
#include "base/remedy.h"
#include "base/span.h"
#include "language/lexer.h"
#include "language/symptoms.h"

struct failure;
struct rewriting;
struct scan;

// A solution is a whole program, or a function that our driver calls.
typedef enum { FORM_PROGRAM, FORM_FUNCTION, FORM_COUNT } form;

// A compiler or an interpreter.
typedef struct {
    const char *names;    // to look for on PATH, the best first; NULL if the language needs none
    const char *variable; // that names another, perhaps with options; or NULL
    const char *package;  // Debian's, for the message when it is missing
    // What PATH finds is often a version manager's script, which is slow, and lost in a sandbox.
    // These arguments make the tool name its real self, after `mark`; `rest` completes the path.
    struct {
        const char *option, *code, *mark, *rest;
        const char *proof; // a path from the real one's folder, which spares asking; or NULL
    } locate;
} tool;

// How one form is built and run. Each text is a list of words, or NULL, in which {folder} {source}
// {class} {function} {characters} {megabytes} and {precompiled} are filled in. A word is
// left out if there is nothing to fill in.
typedef struct {
    const char *compile;  // follows the compiler; for a script, the interpreter checks its syntax
    const char *sanitize; // is added for the sanitized build, if there is one
    const char *run;      // follows the interpreter, if there is one
    const char *serve;    // likewise, to start a server for warm runs (os/server.h)
    const char *first_header; // that the driver includes, if there is a driver
} recipe;

// How a solution's steps are recorded, in the form of steps/reading.h.
typedef struct {
    tool tool;            // that it needs, besides the language's own
    const char *assets;   // the folder under build/assets/ that holds its files
    const char *options;  // with which the solution must be built again; or NULL
    const char *products; // what its own files must be compiled to; or NULL
    const char *run;      // goes before the recipe's, with {tracer} for the folder of its files
} tracer;

typedef struct {
    const char *sources, *folder; // the files for the compiler, and the folder that they are in
    // With these options the compiler saves its own start in a file, and later starts from there.
    // The file's path follows the last of them.
    const char *save_start, *resume_start;
} compiled_server;

// What a crashed program said of itself.
typedef struct {
    buffer what;
    uint32_t line;       // the innermost one of the user's file, or 0
    bool line_allocates; // that line only made the block that was misused
} crash;

// Reads standard error. `file_name` is that of our copy. False if it tells of no crash.
typedef bool crash_reader(const char *errors, const char *file_name, crash *crash);

enum { MOST_DIALECTS = 4 };

typedef struct language {
    const char *id; // stable
    const char *title;
    const char *extensions; // the usual one first

    // What its source says.
    const syntax *syntax;
    void (*inspect)(struct scan *scan);

    // How it is built and run.
    tool compiler, interpreter;
    const char *assets;    // the folder under build/assets/ whose files a build needs
    const char *file_name; // of our copy of a source, unless `inspect` chooses another
    const char *empty_program;
    const char *imports;                 // join a line of our copy of a function; or NULL
    const char *options;                 // for every compilation
    const char *dialects[MOST_DIALECTS]; // the judges' usual one, and then from the newest down
    const char *quiet;       // keeps warnings from among the errors; the sanitized build lacks it
    const char *quick_start; // makes each start cheaper, on systems where it links
    compiled_server server;  // if its server for warm runs needs compiling
    const char *heavy_header, *precompile; // one that is worth precompiling, and how; or NULL
    recipe recipes[FORM_COUNT];
    tracer tracer;
    const char *environment;
    // Names, in which * is any text: of the user's variables that its tools must have, and of those
    // that would change a verdict.
    const char *needed_variables, *disturbing_variables;
    const char *sanitizer_environment[2]; // without and with line numbers
    unsigned time_factor, extra_ms;       // the allowance on a time limit
    bool managed_memory;                  // so that a small memory limit cannot be held fairly

    // What its errors mean. Any of these may be NULL.
    const char *const *scaffolding; // marks of lines about our own code; ends with NULL
    const char *renamed_main;       // what a function's driver calls the source's own
    const char *const *hindrances;  // marks of a compiler that failed for no fault of the source
    const char *thread_crash;       // what its runtime says of a thread that dies alone
    const char *apology;            // with which its compiler starts a line
    const char *out_of_memory;      // what its runtime says then
    const char *lacks_main;         // said of a program that has none, yet compiles; for tr()
    crash_reader *read_crash, *read_finding; // the latter reads a sanitizer's report
    // The first of a compiler's warnings about the file `name` that is nearly always a bug.
    span (*find_warning)(span messages, const char *name, form form);
    // Adds sentences on what the source suggests about a failure, if anything.
    void (*advise)(const struct failure *failure, locale_id locale, buffer *note);
    const struct rewriting *remedies[REMEDY_COUNT];
    symptoms symptoms;
} language;

extern const language c_language, cpp_language, java_language, python_language, javascript_language;

enum { LANGUAGE_COUNT = 5 };
extern const language *const all_languages[LANGUAGE_COUNT];

static inline bool is_script(const language *language) {
    return !language->compiler.names;
}

// With the language's allowance.
static inline uint32_t language_time_limit(const language *language, uint32_t milliseconds) {
    return milliseconds * language->time_factor + language->extra_ms;
}

// By id or extension, in any letter case. NULL if there is none.
const language *language_named(const char *name);

// By a file's last extension. NULL if there is none.
const language *language_of_file(const char *path);
