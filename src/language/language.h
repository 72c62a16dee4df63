// The table that each language fills in. Code outside a language's file works through it.
#pragma once

#include "base/messages.h"
#include "base/remedy.h"
#include "base/span.h"
#include "language/lexer.h"
#include "language/registry.h"
#include "language/symptoms.h"
#include "language/tracer.h"
#include "language/uses.h"

struct calling;
struct failure;
struct grammar;
struct rewriting;
struct scan;

// A solution is a whole program, or a function that our driver calls.
typedef enum { FORM_PROGRAM, FORM_FUNCTION, FORM_COUNT } form;

// How one form is built and run. Each text is a list of words, or NULL, in which {folder} {source}
// {class} {megabytes} and {precompiled} are filled in. A word is
// left out if there is nothing to fill in. The word {linked} stands for the further sources,
// {support} for the language's support file, and {call} for what declared.h says.
typedef struct {
    const char *compile;  // follows the compiler; for a script, the interpreter checks its syntax
    const char *sanitize; // is added for the sanitized build, if there is one
    const char *run;      // follows the interpreter, if there is one
    const char *serve;    // likewise, to start a server for warm runs (os/server.h)
    const char *first_header; // that the driver includes for LeetCode
} recipe;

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

// A library that the judges have, and this machine may lack.
typedef struct {
    const char *mark; // of the line in which the compiler misses one of its files
    const char *title, *package;
} library;

enum { MOST_DIALECTS = 4, ENCODING_ROOM = 32 };

// Where a judge allows for a language's memory: what it adds, after doubling the limit if the
// language manages its own; and the least at which a garbage collector can be measured fairly.
typedef struct {
    unsigned extra_megabytes, least_megabytes;
} memory_allowance;

typedef struct language {
    const char *id; // stable
    const char *title;
    const char *extensions; // the usual one first

    // What its source says.
    const syntax *syntax;
    void (*inspect)(struct scan *scan);
    file_uses uses;
    const struct calling *calling; // NULL if a solution cannot be a function
    // Sets `name` to the encoding that a file declares, as iconv calls it; or NULL.
    bool (*find_encoding)(span bytes, char name[ENCODING_ROOM]);
    size_t (*find_declaration)(span text); // where the text names its encoding, or 0

    // How it is built and run.
    tool compiler, interpreter;
    tool faster_interpreter; // that may pass where the usual one is too slow
    const char *assets;      // the folder under build/assets/ that holds files for a build; or NULL
    const char *file_name;   // of our copy of a source, unless `inspect` chooses another
    const char *empty_program;
    const char *imports;                 // join a line of our copy of a function; or NULL
    const char *options;                 // for every compilation
    const char *dialects[MOST_DIALECTS]; // the judges' usual one, and then from the newest down
    const char *quiet;       // keeps warnings from among the errors; the sanitized build lacks it
    const char *quick_start; // makes each start cheaper, on systems where it links
    struct {
        const char *linker, *option;
    } quick_link;           // makes such a build cheaper, on systems that have that linker
    const char *list_reads; // makes the compiler print the files that it reads, as a rule for make
    // How the user's NAME=VALUE reaches a program: by this option of its compiler, or of its
    // interpreter. With neither, it is a variable of the environment.
    const char *compiler_define, *interpreter_define;
    const char *assertions;   // follows the interpreter, if that ignores assertions otherwise
    const char *clock_source; // among its assets, to be linked where TOPPLE_CLOCK is to count
    // Among its assets, to be linked into a whole program. With TOPPLE_FORKS in the environment,
    // it makes the program its own server for warm runs.
    const char *support_source;
    compiled_server server;                // if its server for warm runs needs compiling
    const char *heavy_header, *precompile; // one that is worth precompiling, and how; or NULL
    const char *compile_support; // how the support file is compiled ahead, along with that header
    recipe recipes[FORM_COUNT];
    const char *environment;
    // Names, in which * is any text: of the user's variables that its tools must have, and of those
    // that would change a verdict.
    const char *needed_variables, *disturbing_variables;
    const char *sanitizer_environment[2]; // without and with line numbers
    unsigned time_factor, extra_ms;       // the allowance on a time limit
    bool managed_memory;                  // so that a small memory limit cannot be held fairly
    memory_allowance memory;

    // What its errors mean. Any of these may be NULL.
    // A list of marks ends with NULL.
    const char *const *hidden_line_marks; // of lines about our code, not the user's
    const char *missing_library_mark;     // in the errors of a run that lacked one; may be NULL
    const char *const *compiler_failure_marks; // of a failure that is no fault of the source
    const library *libraries;                  // ends with {0}
    const char *renamed_main;                  // what a function's driver calls the source's own
    const char *error_prefix;      // that its compiler puts before a message, and we leave out
    const char *thread_crash_mark; // what its runtime says of a thread that dies alone
    const char *out_of_memory;     // what its runtime says then
    const char *no_main_message;   // for a program that has none, yet compiles; goes through tr()
    crash_reader *read_crash, *read_sanitizer_report;
    // The first of a compiler's warnings about the file `name` that is nearly always a bug.
    span (*find_warning)(span messages, const char *name, form form);
    // Adds sentences on what the source suggests about a failure, if anything.
    void (*advise)(const struct failure *failure, locale_id locale, buffer *note);

    // What the judge needs to name a cause.
    const struct rewriting *remedies[REMEDY_COUNT];
    symptoms symptoms;

    // What is needed to show a run's steps.
    tracer tracer;
    const struct grammar *grammar; // if it has a tracer
} language;

#define DECLARE_LANGUAGE(id) extern const language id##_language;
EACH_LANGUAGE(DECLARE_LANGUAGE)

#define NUMBER_LANGUAGE(id) LANGUAGE_##id,
enum { EACH_LANGUAGE(NUMBER_LANGUAGE) LANGUAGE_COUNT };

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

typedef enum { BY_TITLE, BY_ID, BY_EXTENSION } language_naming;

typedef struct {
    char text[LANGUAGE_COUNT * 16];
} language_list;

// For a message: ".c, .cpp or .py". `wanted` chooses among the languages, unless it is NULL.
language_list languages_listed(language_naming naming, bool (*wanted)(const language *language),
                               locale_id locale);
