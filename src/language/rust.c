#include <string.h>

#include "language/errors.h"
#include "language/scan.h"

#define PANIC " panicked at "

// A single quote may start a lifetime, so only the characters that hold a double quote are known.
static const syntax rust_syntax = {.comments = {{"/*", "*/", 0}, {"//", "\n", 0}},
                                   .strings = {{"\"", "\"", ESCAPES},
                                               {"r\"", "\"", 0},
                                               {"r#\"", "\"#", 0},
                                               {"'\"'", "", 0},
                                               {"'\\\"'", "", 0}}};

static void inspect(scan *scan) {
    while (scan_next(scan)) {
        scan->facts.reads_input |= lexeme_is(scan->now, "stdin");
        scan->facts.has_main |= lexeme_is(scan->before[0], "fn") && scan_is_call(scan, "main");
    }
}

// `mod b;` in a.rs means a/b.rs, unless a.rs is the main source or a mod.rs.
static void find_modules(const source *source, const char *place, buffer *uses) {
    const char *name = strrchr(source->name, '/') ? strrchr(source->name, '/') + 1 : source->name;
    int stem = source->facts.has_main || strcmp(name, "mod.rs") == 0 ? 0 : (int)strcspn(name, ".");
    const char *slash = stem ? "/" : "";
    for (scan scan = {.in = source_lexer(source)}; scan_next(&scan);) {
        int length = (int)scan.now.length;
        if (lexeme_is(scan.before[0], "mod") && lexeme_is(scan_peek(&scan, 1), ";")) {
            uses_add(uses, USE_READ, "%s%.*s%s%.*s.rs", place, stem, name, slash, length,
                     scan.now.text);
            uses_add(uses, USE_READ, "%s%.*s%s%.*s/mod.rs", place, stem, name, slash, length,
                     scan.now.text);
        }
        bool names_file = lexeme_is(scan.before[2], "include include_str") ||
                          (lexeme_is(scan.before[1], "path") && lexeme_is(scan.before[2], "["));
        if (names_file && scan.now.kind == LEXEME_STRING && length > 2)
            uses_add(uses, USE_READ, "%s%.*s", place, length - 2, scan.now.text + 1);
    }
}

// Since Rust 1.73 a panic's message is on the line after its place. Before, it came first, in
// quotes: panicked at 'message', mine.rs:3:5
static void add_panic_message(const char *panic, buffer *out) {
    const char *message = *panic == '\'' ? panic + 1 : text_after(panic, "\n");
    if (!message)
        return;
    size_t start = out->length;
    add_until(out, message, "\n");
    const char *kept = buffer_text(out) + start;
    for (const char *at = kept; *panic == '\'' && (at = strstr(at, "', ")); at++)
        out->length = start + (size_t)(at - kept);
}

static bool read_crash(const char *errors, const char *file_name, crash *crash) {
    const char *panic = text_after(errors, PANIC);
    if (panic) {
        buffer_add_text(&crash->what, "panic: ");
        add_panic_message(panic, &crash->what);
        crash->line = trace_find_line(panic, file_name, ":");
    } else if (strstr(errors, "fatal runtime error: stack overflow")) {
        buffer_add_text(&crash->what, "stack overflow");
    }
    return crash->what.length > 0;
}

const language rust_language = {
    .id = "rust",
    .title = "Rust",
    .extensions = "rs",
    .syntax = &rust_syntax,
    .inspect = inspect,
    .uses = {.find = find_modules},
    .compiler = {.names = "rustc",
                 .package = "rustc",
                 .locate = {"--print", "sysroot", "", "/bin/rustc", "../lib/rustlib"}},
    .file_name = "topple_source.rs",
    .empty_program = "fn main() {}\n",
    // As the judges build. The standard library's debugging data would only slow the linker.
    .options = "--edition=2021 -O -Cstrip=debuginfo -o solution",
    .list_reads = "--emit=link,dep-info=/dev/stdout",
    .quiet = "-Awarnings",
    .recipes = {{"{source}", .run = "{folder}/solution"}},
    .disturbing_variables = "RUST_BACKTRACE RUST_MIN_STACK",
    .time_factor = 1,
    .memory = {.extra_megabytes = 16},
    .hidden_line_marks = (const char *const[]){"note: run with `RUST_BACKTRACE=1`", NULL},
    .compiler_failure_marks = (const char *const[]){"internal compiler error", "LLVM ERROR",
                                                    "memory allocation of", NULL},
    .thread_crash_mark = PANIC,
    .out_of_memory = "memory allocation of ",
    .read_crash = read_crash,
};
