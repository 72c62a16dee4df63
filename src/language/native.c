// C and C++, which share their syntax, their compilers and their sanitizers.
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "language/advice.h"
#include "language/calls/calling.h"
#include "language/errors.h"
#include "language/grammar.h"
#include "language/rewriting.h"
#include "language/scan.h"

// A preprocessor line counts as a comment.
static const syntax native_syntax = {
    .comments = {{"/*", "*/", 0}, {"//", "\n", ESCAPES}, {"#", "\n", ESCAPES}},
    .strings = {{"\"", "\"", ESCAPES | ONE_LINE},
                {"'", "'", ESCAPES | ONE_LINE},
                {"R\"(", ")\"", 0}},
    .digit_separators = true,
    .leaves_unset = true};

// Whether this declaration goes from one text to another.
static bool has_text_signature(const scan *scan) {
    const char *strings = "string string_view auto";
    bool returns_text =
        lexeme_is(scan->before[lexeme_is(scan->before[0], "&")], strings) ||
        (lexeme_is(scan->before[0], "*") && lexeme_is(scan->before[1], "char const"));
    return returns_text && (scan_takes_one(scan, "char") || scan_takes_one(scan, strings));
}

static void inspect(scan *scan) {
    source_facts *facts = &scan->facts;
    while (scan_next(scan)) {
        facts->reads_input |= lexeme_is(scan->now, "stdin cin STDIN_FILENO") ||
                              scan_is_call(scan, "scanf scanf_s gets getchar getchar_unlocked") ||
                              (scan_is_call(scan, "read") && lexeme_is(scan_peek(scan, 2), "0"));
        // Before version 2.34, a static glibc leaves out parts of its threads.
        facts->needs_shared_libraries |=
            lexeme_is(scan->now, "thread jthread async call_once pthread_create thrd_create");
        scan_follow_braces(scan, "; ) ="); // "struct node *next(void) {" opens no class
        if (scan_at_function(scan))
            scan_note_function(scan, has_text_signature(scan), "::");
        if (scan->depth == 0 && scan_is_call(scan, "main")) {
            facts->has_main = true;
            facts->void_main |= lexeme_is(scan->before[0], "void");
        }
        if (!*facts->foreign_call &&
            lexeme_is(scan->now, "scanf_s fscanf_s sscanf_s printf_s sprintf_s gets_s strcpy_s "
                                 "strncpy_s strcat_s strtok_s fopen_s freopen_s memcpy_s"))
            name_set(facts->foreign_call, scan->now);
    }
    // With no main to run instead, the compiler is the best one to say what is odd about it.
    facts->has_function |= !facts->has_main && scan->saw_function_name;
    // The support file calls these, and must not find the source's own instead.
    facts->needs_own_process = scan_mentions(scan, "fork") || scan_mentions(scan, "close");
}

static void inspect_c(scan *scan) {
    inspect(scan);
    if (scan->facts.void_main)
        scan->facts.options[FORM_PROGRAM] = "-DTOPPLE_VOID_MAIN -Wl,--wrap=main";
    if (scan_mentions(scan, "define _GNU_SOURCE")) // the driver's headers come before that line
        scan->facts.options[FORM_FUNCTION] = "-D_GNU_SOURCE=";
}

static void note_first_header(scan *scan) {
    const char *directive = memchr(scan->in.text, '#', scan->in.length);
    span line = {directive, scan->in.text + scan->in.length};
    char copy[NAME_ROOM] = "";
    if (directive &&
        name_append(copy, directive, smaller(span_length(take_line(&line)), NAME_ROOM - 1)))
        sscanf(copy, "# include %*1[<\"]%99[^>\"]", scan->facts.first_header);
}

// Even when precompiled, <filesystem> and <future> take a fifth of a short program's build. A
// source that names nothing of theirs is the same without them, so their include guards are set.
static const char *options_to_skip_headers(const scan *scan) {
    static const char *const names[] = {"filesystem", "future", "promise", "packaged_task",
                                        "async",      "launch", "boost/"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (scan_mentions(scan, names[i]))
            return NULL;
    return "-D_GLIBCXX_FILESYSTEM -D_GLIBCXX_FUTURE";
}

// Some libraries bring printf with any header. Unlike <cstdio>, <stdio.h> reads none of the C++
// library's macros, which the source may yet define. It would still spoil a precompiled header.
static void inspect_cpp(scan *scan) {
    inspect(scan);
    note_first_header(scan);
    if (scan_mentions(scan, "#include \""))
        return;
    scan->facts.options[FORM_FUNCTION] = options_to_skip_headers(scan);
    scan->facts.options[FORM_PROGRAM] =
        scan_mentions(scan, "stdc++.h") ? options_to_skip_headers(scan) : "-include stdio.h";
}

// A header may have a source of the same name, which holds what it declares.
static void find_includes(const source *source, const char *place, buffer *uses) {
    for (span rest = span_of(&source->text); rest.at < rest.end;) {
        span line = take_line(&rest);
        char copy[2 * NAME_ROOM], name[NAME_ROOM];
        snprintf(copy, sizeof copy, "%.*s", (int)smaller(span_length(line), sizeof copy), line.at);
        if (sscanf(copy, " # include \"%199[^\"]", name) != 1)
            continue;
        const char *folder = *name == '/' ? "" : place, *dot = strrchr(name, '.');
        uses_add(uses, USE_READ, "%s%s", folder, name);
        span extensions = span_of_text(source->language == &c_language ? "c" : "cpp cc cxx c");
        for (span each; dot && dot[1] == 'h' && span_length(each = take_token(&extensions)) > 0;)
            uses_add(uses, USE_LINKED, "%s%.*s.%.*s", folder, (int)(dot - name), name,
                     (int)span_length(each), each.at);
    }
}

static bool read_crash(const char *errors, const char *file_name, crash *crash) {
    const char *type = text_after(errors, "terminate called after throwing an instance of '");
    if (type) {
        add_until(&crash->what, type, "'\n");
        crash->line = trace_find_line(errors, file_name, ":");
    }
    return type != NULL;
}

// Adds what a sanitizer found, and returns where to look for its place; or NULL.
static const char *add_sanitizer_report(const char *errors, buffer *out) {
    const char *kind = text_after(errors, "ERROR: AddressSanitizer: ");
    const char *undefined = strstr(errors, ": runtime error: ");
    const char *assertion = strstr(errors, "Assertion ");
    if (undefined) {
        add_until(out, undefined + strlen(": runtime error: "), "\n");
        while (undefined > errors && undefined[-1] != '\n')
            undefined--;
        return undefined;
    }
    if (kind && strncmp(kind, "ABRT", 4) == 0 && assertion)
        add_until(out, assertion, "\n");
    else if (kind && strncmp(kind, "ABRT", 4) == 0 && text_after(errors, "an instance of '"))
        add_until(out, text_after(errors, "an instance of '"), "'\n");
    else if (kind && strncmp(kind, "attempting ", strlen("attempting ")) == 0)
        add_until(out, kind + strlen("attempting "), " \n");
    else if (kind)
        add_until(out, kind, " :\n");
    return kind;
}

static bool read_sanitizer_report(const char *errors, const char *file_name, crash *crash) {
    const char *trace = add_sanitizer_report(errors, &crash->what);
    if (!trace)
        return false;
    // It goes on to say where the block came from, which may be the only line of the user's.
    const char *allocation = strstr(trace, "\nallocated by thread");
    crash->line = trace_find_line(trace, file_name, ":");
    crash->line_allocates = allocation && strstr(trace, file_name) > allocation;
    return true;
}

static span find_warning(span messages, const char *name, form form) {
    static const char *const grave[] = {"[-Wreturn-type]",
                                        "[-Wreturn-local-addr]",
                                        "[-Wreturn-stack-address]",
                                        "[-Wuninitialized]",
                                        "[-Wformat=]",
                                        "[-Wformat]",
                                        NULL};
    static const char *const mains[] = {" main(", "‘main’", "'main'", NULL};
    bool in_unused_main = false;
    while (messages.at < messages.end) {
        span line = take_line(&messages);
        if (span_holds(line, span_of_text(": In ")))
            in_unused_main = form == FORM_FUNCTION && line_holds_any(line, mains);
        if (!in_unused_main && span_holds(line, span_of_text(name)) && line_holds_any(line, grave))
            return line;
    }
    return messages;
}

static void advise(const failure *failure, locale_id locale, buffer *note) {
    const source_facts *facts = &failure->source->facts;
    const char *call = facts->foreign_call;
    if (!failure->compiled && *call) {
        char standard[NAME_ROOM] = "";
        name_append(standard, call, strlen(call) - strlen("_s"));
        buffer_printf(
            next_sentence(note),
            tr(locale, "%s belongs to Visual Studio, and the judge lacks it too. Write %s instead, "
                       "without the extra arguments, and put #define _CRT_SECURE_NO_WARNINGS on "
                       "the first line to keep Visual Studio content."),
            call, strcmp(standard, "gets") == 0 ? "scanf" : standard);
    }
    if ((failure->crashed || !failure->compiled) && facts->void_main &&
        failure->form == FORM_PROGRAM)
        buffer_add_text(next_sentence(note),
                        tr(locale, "A void main leaves the exit status to chance, and any but 0 is "
                                   "a run-time error. Write int main, and return 0."));
}

static const error_mark error_marks[] = {
    {ERROR_BAD_ACCESS, .text = "-buffer-"},
    {ERROR_BAD_ACCESS, .text = "container-overflow"},
    {ERROR_BAD_ACCESS, .text = "Sanitizer: SEGV"},
    {ERROR_BAD_ACCESS, .text = "attempting free"},
    {ERROR_BAD_ACCESS, .text = "negative-size-param"},
    {ERROR_BAD_ACCESS, .text = "-param-overlap"},
    {ERROR_BAD_ACCESS, .text = "out of bounds"},
    {ERROR_BAD_ACCESS, .text = "null pointer"},
    {ERROR_BAD_ACCESS, .text = "insufficient space"},
    {ERROR_BAD_ACCESS, .text = "misaligned address"},
    {ERROR_BAD_ACCESS, .text = "size()' failed"},
    {ERROR_BAD_ACCESS, .text = "empty()' failed"},
    {ERROR_FREED_MEMORY, .text = "-use-after-"},
    {ERROR_FREED_MEMORY, .text = "double-free"},
    {ERROR_INT_OVERFLOW, .text = "cannot be represented in type 'int'"},
    {0}};

static bool says_of_size(span errors, const char *before, size_t size, const char *after) {
    char words[64];
    snprintf(words, sizeof words, "%s%zu%s", before, size, after);
    return span_holds(errors, span_of_text(words));
}

// AddressSanitizer has changed its wording.
static bool overran_block(span errors, size_t size) {
    return says_of_size(errors, " 0 bytes to the right of ", size, "-byte region") ||
           says_of_size(errors, " 0 bytes after ", size, "-byte region");
}

// Either the NUL was written just past the string's block, or a search for the NUL ran past it.
static bool overran_string(span errors, size_t length) {
    for (size_t block = length; block <= length + 1; block++)
        if (overran_block(errors, block) &&
            (says_of_size(errors, " of size ", block + 1, " at") ||
             (block == length && says_of_size(errors, "WRITE of size ", 1, " at"))))
            return true;
    return false;
}

static const rewriting quick_streams = {
    .swaps = (const char *const[]){"std::endl", "'\\n'", "endl", "'\\n'", NULL},
    .after =
        "\n#include <iostream>\n"
        "static auto topple_tie = (std::ios::sync_with_stdio(false), std::cin.tie(nullptr));\n",
    .advice = N_("Start main with ios::sync_with_stdio(false); cin.tie(nullptr); and write '\\n' "
                 "for endl.")};

static const rewriting wide_integers = {
    .swaps = (const char *const[]){"int main", "int main", "int argc", "int argc", "long long int",
                                   "long long", "long int", "long", "short int", "short", "int",
                                   "long long", "%d", "%lld", NULL},
    .advice = N_("Write long long instead of int.")};

static const char *const hidden_line_marks[] = {" from topple_driver", NULL};

static const char *const compiler_failure_marks[] = {"virtual memory exhausted",
                                                     "out of memory allocating",
                                                     "terminated with signal",
                                                     "signal terminated program",
                                                     "internal compiler error",
                                                     "cannot execute",
                                                     NULL};

static const library libraries[] = {{"boost/", "Boost", "libboost-dev"},
                                    {"uthash.h", "uthash", "uthash-dev"},
                                    {"gmp.h", "GMP", "libgmp-dev"},
                                    {"gmpxx.h", "GMP", "libgmp-dev"},
                                    {0}};

// As the judges build. -g1 lets the linker and the sanitizers name lines.
#define OPTIONS "-O2 -g1 -pthread -idirafter fallback -o solution"
// The support file comes first, so that what it defines is ready for the source's own globals.
#define AS_PROGRAM "-DONLINE_JUDGE -DBOJ {support} {source} {linked} -lm"

// Without -no-pie, AddressSanitizer dies at random on kernels that randomise addresses widely.
#define SANITIZE_FUNCTION                                                                          \
    "-Wreturn-type -Wno-error=return-type -Wuninitialized -Wformat -no-pie "                       \
    "-fno-omit-frame-pointer -fsanitize=address"
// -Og keeps what the source does in its place, and runs several times as fast as -O0.
#define SANITIZE_PROGRAM                                                                           \
    SANITIZE_FUNCTION ",undefined -fno-sanitize-recover=all -Og -D_GLIBCXX_ASSERTIONS "            \
                      "-DTOPPLE_SANITIZED"

// Finding line numbers takes longer than the run itself. Filling the whole of a new block shows a
// missing NUL in the longest string too.
#define SANITIZER_SETTINGS(symbolize)                                                              \
    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:allocator_may_return_"    \
    "null=1:quarantine_size_mb=16:max_malloc_fill_size=131072:print_legend=0:symbolize=" symbolize \
    " UBSAN_OPTIONS=print_stacktrace=1:symbolize=" symbolize

#define TRACER                                                                                     \
    {                                                                                              \
        {"gdb", .package = "gdb"}, "tracers/native/",                                              \
            "-O0 -g topple_traced.c -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=_Znam",  \
            .run = "-nx -batch -x {tracer}/topple_gdb.py"                                          \
    }

#define NATIVE_MEMBERS                                                                             \
    .symptoms = {error_marks, overran_string, .null_pointer = "NULL"}, .syntax = &native_syntax,   \
    .assets = "native/", .uses = {find_includes, .links = true, .builds_alone_first = true},       \
    .compiler_define = "-D", .list_reads = "-MD -MF -", .clock_source = "topple_clock.c",          \
    .support_source = "topple_support.c", .libraries = libraries, .quiet = "-w",                   \
    .quick_start = "-static", .quick_link = {"ld.gold", "-fuse-ld=gold"},                          \
    .sanitizer_environment = {SANITIZER_SETTINGS("0"), SANITIZER_SETTINGS("1")}, .time_factor = 1, \
    .needed_variables = "CPATH *_INCLUDE_PATH LIBRARY_PATH SDKROOT DEVELOPER_DIR NIX_* CCACHE_*",  \
    .disturbing_variables = "ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS MALLOC_*_",                   \
    .renamed_main = "topple_unused_main", .compiler_failure_marks = compiler_failure_marks,        \
    .hidden_line_marks = hidden_line_marks, .read_sanitizer_report = read_sanitizer_report,        \
    .find_warning = find_warning, .tracer = TRACER, .grammar = &native_grammar, .advise = advise

const language c_language = {
    .id = "c",
    .title = "C",
    .extensions = "c",
    NATIVE_MEMBERS,
    .inspect = inspect_c,
    .calling = &c_calling,
    .compiler = {.names = "cc gcc clang", .variable = "CC", .package = "gcc"},
    .file_name = "topple_source.c",
    .empty_program = "int main(void) { return 0; }\n",
    // An `inline` helper links even where it is not inlined, and what older compilers only warned
    // of is no error.
    .options = OPTIONS " -fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int "
                       "-Wno-int-conversion -Wno-return-type -Wno-incompatible-pointer-types "
                       "-Wno-return-mismatch -Wno-declaration-missing-parameter-type",
    .dialects = {"-std=gnu11", "-std=gnu2x"},
    .recipes = {{AS_PROGRAM, SANITIZE_PROGRAM, .run = "{folder}/solution"},
                {"topple_driver.c {linked} -lm", SANITIZE_FUNCTION, .run = "{folder}/solution"}},
    .remedies = {[REMEDY_WIDE_INTEGERS] = &wide_integers},
};

const language cpp_language = {
    .id = "cpp",
    .title = "C++",
    .extensions = "cpp cc cxx c++",
    NATIVE_MEMBERS,
    .inspect = inspect_cpp,
    .calling = &cpp_calling,
    .compiler = {.names = "c++ g++ clang++", .variable = "CXX", .package = "g++"},
    .file_name = "topple_source.cpp",
    .empty_program = "int main() { delete new volatile int; }\n",
    .options = OPTIONS " -I{precompiled}",
    .heavy_header = "bits/stdc++.h",
    .precompile = "-x c++-header {source}",
    .compile_support = "-O2 -c {source}",
    // None takes all that another does: C++20 dropped `cin >> pointer`.
    .dialects = {"-std=gnu++17", "-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a"},
    .recipes = {{AS_PROGRAM, SANITIZE_PROGRAM, .run = "{folder}/solution"},
                {"topple_driver.cpp {linked}", SANITIZE_FUNCTION, .run = "{folder}/solution",
                 .first_header = "bits/stdc++.h"}},
    .out_of_memory = "std::bad_alloc",
    .read_crash = read_crash,
    .remedies = {[REMEDY_QUICK_IO] = &quick_streams, [REMEDY_WIDE_INTEGERS] = &wide_integers},
};
