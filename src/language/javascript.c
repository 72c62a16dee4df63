#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "language/calls/calling.h"
#include "language/errors.h"
#include "language/grammar.h"
#include "language/rewriting.h"
#include "language/scan.h"

static const syntax javascript_syntax = {
    .comments = {{"/*", "*/", 0}, {"//", "\n", 0}, {"#!", "\n", 0}},
    .strings = {{"\"", "\"", ESCAPES | ONE_LINE},
                {"'", "'", ESCAPES | ONE_LINE},
                {"`", "`", ESCAPES},
                {"/", "/", ESCAPES | ONE_LINE | STANDS_ALONE}},
    .line_ends_statement = true};

static bool defines_function(const scan *scan) {
    return lexeme_is(scan->before[0], "function") ||
           (lexeme_is(scan_peek(scan, 1), "=") && !lexeme_is(scan_peek(scan, 2), "=")) ||
           (scan->class_count > 0 && lexeme_is(scan_peek(scan, 1), "("));
}

static bool imports_or_exports(const scan *scan) {
    if (!lexeme_is(scan->now, "import export") || lexeme_is(scan->before[0], "."))
        return false;
    return lexeme_is(scan_peek(scan, 1), ".") ||
           (scan->depth == 0 && !lexeme_is(scan_peek(scan, 1), "("));
}

static const size_t OUTSIDE = SIZE_MAX;

// `async_depth` is that at which the async function around this lexeme began, or OUTSIDE.
static bool awaits_at_top(const scan *scan, size_t *async_depth) {
    if (lexeme_is(scan->now, "async") && *async_depth == OUTSIDE)
        *async_depth = scan->depth;
    bool ends = lexeme_is(scan->now, ";") ||
                (lexeme_is(scan->now, "}") && !lexeme_is(scan_peek(scan, 1), ") ] , ="));
    if (*async_depth != OUTSIDE &&
        (scan->depth < *async_depth || (ends && scan->depth == *async_depth)))
        *async_depth = OUTSIDE;
    return *async_depth == OUTSIDE && lexeme_is(scan->now, "await") &&
           !lexeme_is(scan->before[0], ".");
}

static lexeme unquoted(lexeme string) {
    return (lexeme){.text = string.text + 1, .length = string.length - 2};
}

static bool reads_input(const scan *scan) {
    return lexeme_is(scan->now, "stdin openStdin readFileSync readFile readSync") ||
           (scan->now.kind == LEXEME_STRING && scan->now.length > 2 &&
            lexeme_is(unquoted(scan->now), "readline node:readline"));
}

// A warm run has a context of its own, but shares Node's modules and globals with the server. So
// their objects are of other classes than the program's, and what it changes in them would last.
// Whatever could see either, or reach a module that could, needs a fresh process.
static bool could_tell_warm_run(const scan *scan) {
    lexeme next = scan_peek(scan, 1), second = scan_peek(scan, 2);
    if (lexeme_is(scan->now, "require") && lexeme_is(next, "(") && second.length > 2)
        return !lexeme_is(
                   unquoted(second),
                   "fs node:fs readline node:readline path node:path process node:process") ||
               !lexeme_is(scan_peek(scan, 3), ")");
    if (lexeme_is(scan->now, "process") && lexeme_is(next, "."))
        return !lexeme_is(second,
                          "stdin stdout stderr openStdin exit exitCode argv env platform on");
    if (lexeme_is(scan->now, "Buffer fs readline path") && lexeme_is(next, "."))
        return lexeme_is(scan_peek(scan, 3), "=") && !lexeme_is(scan_peek(scan, 4), "=");
    return (lexeme_is(scan->now, "require") && !lexeme_is(second, "main")) ||
           (lexeme_is(scan->now, "constructor") && lexeme_is(scan->before[0], ".")) ||
           lexeme_is(scan->now,
                     "instanceof prototype __proto__ getPrototypeOf isPrototypeOf structuredClone "
                     "global globalThis eval Function import performance");
}

static void find_modules(const source *source, const char *place, buffer *uses) {
    static const char *const endings[] = {"", ".js", ".json", "/index.js"};
    for (scan scan = {.in = source_lexer(source)}; scan_next(&scan);) {
        bool names_module =
            lexeme_is(scan.before[0], "from import") || lexeme_is(scan.before[1], "require import");
        if (!names_module || scan.now.kind != LEXEME_STRING || scan.now.length <= 2)
            continue;
        lexeme name = unquoted(scan.now);
        for (size_t i = 0; *name.text == '.' && i < COUNT_OF(endings); i++)
            uses_add(uses, USE_READ, "%s%.*s%s", place, (int)name.length, name.text, endings[i]);
        if (*name.text == '.' && !lexeme_is(scan.before[1], "require")) // it says what .js means
            uses_add(uses, USE_READ, "%spackage.json", place);
    }
}

static void inspect(scan *scan) {
    source_facts *facts = &scan->facts;
    bool in_exports = false; // as in "module.exports = { pushDominoes: solve }"
    const char *extension = strrchr(scan->name, '.');
    bool is_module = false, may_be_module = extension && strcmp(extension, ".mjs") == 0,
         requires = false, exports = false;
    size_t async_depth = OUTSIDE;
    while (scan_next(scan)) {
        if (scan->depth == 0)
            in_exports = lexeme_is(scan->before[1], "exports");
        scan_follow_braces(scan, "; ) =");
        facts->has_function |= in_exports && scan->depth == 1 && scan->function_name &&
                               lexeme_is(scan->now, scan->function_name) &&
                               lexeme_is(scan_peek(scan, 1), ": (");
        if (scan_at_function(scan))
            scan_note_function(scan, defines_function(scan), ".");
        facts->reads_input |= reads_input(scan);
        is_module |= imports_or_exports(scan);
        may_be_module |= awaits_at_top(scan, &async_depth);
        requires |= scan_is_call(scan, "require");
        exports |= lexeme_is(scan->now, "export exports");
        facts->needs_own_process |= could_tell_warm_run(scan);
    }
    facts->has_main = !exports && !(extension && strcmp(extension, ".json") == 0);
    if (is_module || (may_be_module && !requires)) {
        snprintf(facts->file_name, sizeof facts->file_name, "topple_source.mjs");
        facts->needs_own_process = true;
        facts->epilogue = "\nexport const toppleFind = (name) => eval(name);\n";
    }
}

static bool read_crash(const char *errors, const char *file_name, crash *crash) {
    if (!add_last_error(errors, "Exception", &crash->what))
        return false;
    crash->line = trace_find_line(errors, file_name, ":");
    return true;
}

#define CHECK "--check {source}"
#define RUN "--stack-size=65536 --max-old-space-size={megabytes} -r {folder}/topple_start.cjs "
#define SERVE RUN "{folder}/topple_warm.cjs "
#define SCRIPT "{folder}/{source}"
#define DRIVER "{folder}/topple_driver.cjs " SCRIPT " {call} {class}"

static const error_mark error_marks[] = {{ERROR_UNKNOWN_NAME, .text = "ReferenceError"},
                                         {ERROR_UNKNOWN_NAME, .text = "is not a function"},
                                         {0}};

static const rewriting one_log = {
    .before = "{ const lines = [], log = console.log;"
              "console.log = (...items) => lines.push(items.join(' '));"
              "process.on('exit', () => log(lines.join('\\n'))); }\n",
    .advice =
        N_("Gather the lines in an array, and call console.log once, with lines.join('\\n').")};

const language javascript_language = {
    .id = "javascript",
    .title = "JavaScript",
    .extensions = "js cjs mjs",
    .syntax = &javascript_syntax,
    .inspect = inspect,
    .calling = &javascript_calling,
    .uses = {.find = find_modules},
    .interpreter = {"node nodejs",
                    NULL,
                    "nodejs",
                    {"-p", "'version:' + process.versions.node + '\\npath:' + process.execPath",
                     "path:", .rest = ""},
                    "16"}, // as the judges have; an older one would refuse what they accept
    .assets = "javascript/",
    .file_name = "topple_source.cjs", // whatever any package.json above it says
    .empty_program = "",
    .recipes = {{CHECK, .run = RUN SCRIPT, .serve = SERVE SCRIPT},
                {CHECK, .run = RUN DRIVER, .serve = SERVE DRIVER}},
    .grammar = &javascript_grammar,
    .tracer = {.assets = "tracers/javascript/", .run = "--require {tracer}/topple_tracer.cjs"},
    .disturbing_variables = "NODE_OPTIONS NODE_DEBUG NODE_EXTRA_CA_CERTS",
    .time_factor = 3,
    .extra_ms = 2000,
    .managed_memory = true,
    .memory = {.least_megabytes = 128},
    .hidden_line_marks =
        (const char *const[]){"topple_driver.cjs:", "(node:", "    at node:", NULL},
    .out_of_memory = "JavaScript heap out of memory",
    .read_crash = read_crash,
    .remedies = {[REMEDY_QUICK_IO] = &one_log},
    .symptoms = {error_marks, .no_values = "undefined null", .listed_items = 100,
                 .more_items = " more item"},
};
