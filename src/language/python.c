#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "language/advice.h"
#include "language/calls/calling.h"
#include "language/errors.h"
#include "language/grammar.h"
#include "language/rewriting.h"
#include "language/scan.h"

static const syntax python_syntax = {.comments = {{"#", "\n", 0}},
                                     .strings = {{"\"\"\"", "\"\"\"", ESCAPES},
                                                 {"'''", "'''", ESCAPES},
                                                 {"\"", "\"", ESCAPES | ONE_LINE},
                                                 {"'", "'", ESCAPES | ONE_LINE}},
                                     .indents = true,
                                     .line_ends_statement = true};

static void follow_indentation(scan *scan) {
    bool unindented = scan->now.text == scan->in.text || scan->now.text[-1] == '\n';
    if (!unindented || scan->now.kind != LEXEME_WORD)
        return;
    scan->class_count = 0;
    scan->depth = !lexeme_is(scan->now, "def") || !scan->function_name ||
                  !lexeme_is(scan_peek(scan, 1), scan->function_name);
    if (lexeme_is(scan->now, "class"))
        scan_enter_class(scan, scan_peek(scan, 1));
}

// A comment on one of the first two lines may name the file's encoding. Returns where "coding:"
// stands in it, or 0.
static size_t find_declaration(span text) {
    const char *start = text.at;
    for (int i = 0; i < 2; i++) {
        span line = take_line(&text), rest = line, first = take_token(&rest);
        for (; first.at < first.end && *first.at == '#' && span_length(line) > 6; line.at++)
            if (memcmp(line.at, "coding:", 7) == 0 || memcmp(line.at, "coding=", 7) == 0)
                return (size_t)(line.at - start);
    }
    return 0;
}

static bool find_encoding(span bytes, char name[ENCODING_ROOM]) {
    static const char *const spellings[][2] = {
        {"latin-1 latin iso-latin-1", "ISO-8859-1"},
        {"utf8 utf-8-sig", "UTF-8"},
        {"ms949 949 mbcs euckr euc-kr ks-c-5601-1987", "CP949"}};
    size_t at = find_declaration(bytes), length = 0;
    if (at == 0)
        return false;
    bytes.at += at + strlen("coding:");
    span line = take_line(&bytes), word = take_token(&line);
    for (; word.at < word.end && length + 1 < ENCODING_ROOM &&
           (isalnum((unsigned char)*word.at) || *word.at == '-' || *word.at == '_');
         word.at++)
        name[length++] = (char)(*word.at == '_' ? '-' : tolower(*word.at));
    name[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (lexeme_is((lexeme){LEXEME_WORD, name, length}, spellings[i][0]))
            snprintf(name, ENCODING_ROOM, "%s", spellings[i][1]);
    return length > 0;
}

// Whether a statement of the file's top level starts here, and does more than define or set up.
static bool starts_work(const scan *scan) {
    bool unindented = scan->now.text == scan->in.text || scan->now.text[-1] == '\n' ||
                      lexeme_is(scan->before[0], ";");
    return unindented && scan->now.kind == LEXEME_WORD &&
           !lexeme_is(scan->now, "def class import from") &&
           !lexeme_is(scan_peek(scan, 1), "= , :") &&
           !lexeme_is(scan_peek(scan, 2), "setrecursionlimit");
}

static void inspect(scan *scan) {
    bool works = false, prints = false;
    while (scan_next(scan)) {
        scan->facts.reads_input |=
            lexeme_is(scan->now, "stdin fileinput") || scan_is_call(scan, "input raw_input") ||
            (scan_is_call(scan, "open read FileIO") && lexeme_is(scan_peek(scan, 2), "0"));
        works |= starts_work(scan);
        prints |= lexeme_is(scan->now, "print stdout write");
        follow_indentation(scan);
        if (scan_at_function(scan))
            scan_note_function(scan, lexeme_is(scan->before[0], "def"), ".");
    }
    scan->facts.has_main = works && prints;
}

// Takes "a.b.c", and adds each module on the way. `path` is its folder, and becomes "a/b/c/".
static void take_module(scan *scan, buffer *path, buffer *uses) {
    for (bool more = true; more && scan_peek(scan, 1).kind == LEXEME_WORD &&
                           !lexeme_is(scan_peek(scan, 1), "import");) {
        scan_next(scan);
        buffer_add(path, scan->now.text, scan->now.length);
        uses_add(uses, USE_READ, "%s.py", buffer_text(path));
        buffer_add_char(path, '/');
        uses_add(uses, USE_READ, "%s__init__.py", buffer_text(path));
        more = lexeme_is(scan_peek(scan, 1), ".") && scan_next(scan);
    }
}

// What follows `import`. After `from package`, each name may be a module of that package.
static void take_imported(scan *scan, buffer *path, buffer *uses) {
    if (lexeme_is(scan_peek(scan, 1), "("))
        scan_next(scan);
    size_t folder_length = path->length;
    do {
        path->length = folder_length;
        take_module(scan, path, uses);
        if (lexeme_is(scan_peek(scan, 1), "as") && scan_next(scan))
            scan_next(scan);
    } while (lexeme_is(scan_peek(scan, 1), ",") && scan_next(scan));
}

static void find_imports(const source *source, const char *place, buffer *uses) {
    buffer path = {0};
    for (scan scan = {.in = source_lexer(source)}; scan_next(&scan); path.length = 0) {
        if (lexeme_is(scan.now, "from")) {
            for (const char *step = place; lexeme_is(scan_peek(&scan, 1), "."); step = "../") {
                scan_next(&scan);
                buffer_add_text(&path, step);
            }
            size_t before = uses->length;
            take_module(&scan, &path, uses);
            if (lexeme_is(scan_peek(&scan, 1), "import"))
                scan_next(&scan);
            else // as in `yield from`
                uses->length = before;
        }
        if (lexeme_is(scan.now, "import"))
            take_imported(&scan, &path, uses);
        else if (scan.now.kind == LEXEME_STRING && scan.now.length > 2 &&
                 lexeme_is(scan.before[1], "__import__ import_module"))
            uses_add(uses, USE_READ, "%.*s.py", (int)scan.now.length - 2, scan.now.text + 1);
    }
    buffer_free(&path);
}

static bool read_crash(const char *errors, const char *file_name, crash *crash) {
    if (!add_last_error(errors, "Exception StopIteration", &crash->what))
        return false;
    const char *innermost = errors;
    for (const char *at = errors; *file_name && (at = strstr(at, file_name)); at++)
        innermost = at;
    crash->line = trace_find_line(innermost, file_name, "\", line ");
    return true;
}

static void advise(const failure *failure, locale_id locale, buffer *note) {
    static const struct {
        const char *mark, *then, *now;
    } changes[] = {
        {"Missing parentheses in call to 'print'", "print x", "print(x)"},
        {"name 'xrange' is not", "xrange", "range"},
        {"name 'raw_input' is not", "raw_input", "input"},
        {"name 'unichr' is not", "unichr", "chr"},
        {"name 'unicode' is not", "unicode", "str"},
        {"name 'basestring' is not", "basestring", "str"},
        {"no attribute 'iteritems'", "iteritems", "items"},
        {"no attribute 'iterkeys'", "iterkeys", "keys"},
        {"no attribute 'itervalues'", "itervalues", "values"},
        {"no attribute 'has_key'", "d.has_key(k)", "k in d"},
        {"no attribute 'maxint'", "sys.maxint", "sys.maxsize"},
        {"No module named 'Queue'", "import Queue", "import queue"},
        {"'izip'", "izip", "zip"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (span_holds(failure->errors, span_of_text(changes[i].mark))) {
            buffer_printf(next_sentence(note),
                          tr(locale, "This looks like Python 2, but it was run as Python 3, where "
                                     "'%s' is written '%s'."),
                          changes[i].then, changes[i].now);
            return;
        }
    }
}

static const error_mark error_marks[] = {
    {ERROR_UNKNOWN_NAME, .text = "NameError"},
    {ERROR_UNKNOWN_NAME, .text = "is not callable"},
    {ERROR_UNKNOWN_NAME, "AttributeError", .without = "'NoneType'"},
    {ERROR_DEEP_RECURSION, .text = "RecursionError"},
    {ERROR_END_OF_INPUT, .text = "EOFError: EOF when reading"},
    {ERROR_FLOAT_FOR_INTEGER, .text = "'float' object cannot be interpreted as an integer"},
    {ERROR_FLOAT_FOR_INTEGER, "TypeError", .with = "not float"},
    {ERROR_FLOAT_FOR_INTEGER, .text = "non-int of type 'float'"},
    {0}};

static const rewriting quick_input = {
    .before = "input = lambda *_, read=__import__('sys').stdin.readline: read().rstrip('\\n')\n",
    .advice = N_("Read with sys.stdin.readline() instead of input(). It keeps the line end, so "
                 "strip that from text.")};

// A call of int takes the place of one that would set a lower limit.
static const rewriting deep_stack = {
    .before = "__import__('sys').setrecursionlimit(10 ** 6)\n",
    .swaps = (const char *const[]){"sys.setrecursionlimit", "int", NULL},
    .advice =
        N_("Call sys.setrecursionlimit(10 ** 6) first, or use a loop and a stack of your own.")};

static const rewriting floor_division = {
    .swaps = (const char *const[]){"/dev/stdin", "/dev/stdin", "//", "//", "/", "//", NULL},
    .advice = N_("Write // to divide integers. / always gives a float, even for 6 / 2.")};

#define LOCATE "import sys; print('version:%d.%d\\npath:' % sys.version_info[:2] + sys.executable)"
#define CHECK "-B -S -I -m py_compile {source}"
#define RUN "-B -S {folder}/topple_start.py "
#define SERVE RUN "--warm "
#define SCRIPT "{folder}/{source}"
#define DRIVER "{folder}/topple_driver.py " SCRIPT " {call} {class}"

const language python_language = {
    .id = "python",
    .title = "Python",
    .extensions = "py py3",
    .syntax = &python_syntax,
    .inspect = inspect,
    .calling = &python_calling,
    .uses = {.find = find_imports},
    .missing_library_mark = "ModuleNotFoundError",
    .find_encoding = find_encoding,
    .find_declaration = find_declaration,
    .interpreter = {"python3 python", NULL, "python3", {"-c", LOCATE, "path:", .rest = ""}, "3.8"},
    .faster_interpreter = {"pypy3", NULL, "pypy3", {"-c", LOCATE, "path:", .rest = ""}, "3.8"},
    .assets = "python/",
    .file_name = "topple_source.py",
    .empty_program = "",
    .recipes = {{CHECK, .run = RUN SCRIPT, .serve = SERVE SCRIPT},
                {CHECK, .run = RUN DRIVER, .serve = SERVE DRIVER}},
    .grammar = &python_grammar,
    .tracer = {.assets = "tracers/python/", .run = "-B -S {tracer}/topple_tracer.py"},
    .environment = "PYTHONHASHSEED=0 PYTHONUTF8=1",
    .needed_variables = "VIRTUAL_ENV",
    .disturbing_variables = "PYTHONINSPECT PYTHONOPTIMIZE PYTHONWARNINGS PYTHONIOENCODING "
                            "PYTHONVERBOSE PYTHONDEVMODE PYTHONINTMAXSTRDIGITS PYTHON_COLORS",
    .time_factor = 3,
    .extra_ms = 2000,
    .managed_memory = true,
    .memory = {.extra_megabytes = 32},
    .error_prefix = "Sorry: ",
    .out_of_memory = "\nMemoryError",
    .thread_crash_mark = "Exception in thread ",
    .read_crash = read_crash,
    .advise = advise,
    .remedies = {[REMEDY_QUICK_IO] = &quick_input,
                 [REMEDY_DEEP_STACK] = &deep_stack,
                 [REMEDY_INTEGER_DIVISION] = &floor_division},
    .symptoms = {error_marks, .no_values = "None"},
};
