#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "language/advice.h"
#include "language/calls/calling.h"
#include "language/errors.h"
#include "language/grammar.h"
#include "language/rewriting.h"
#include "language/scan.h"

#define CLASS "ToppleSource"
#define THREAD_CRASH "Exception in thread \""

static const syntax java_syntax = {.comments = {{"/*", "*/", 0}, {"//", "\n", 0}, {"#!", "\n", 0}},
                                   .strings = {{"\"\"\"", "\"\"\"", ESCAPES},
                                               {"\"", "\"", ESCAPES | ONE_LINE},
                                               {"'", "'", ESCAPES | ONE_LINE}}};

static void take_package(scan *scan) {
    *scan->package = '\0';
    for (bool fits = true; fits;) {
        lexeme part = lexer_next(&scan->in);
        if (part.kind == LEXEME_WORD)
            fits = name_append(scan->package, part.text, part.length) &&
                   name_append(scan->package, ".", 1);
        else if (!lexeme_is(part, "."))
            break;
    }
    scan->facts.imports_at = scan->in.at;
}

// Returns whether this is the main that was surely meant, of however many there are.
static bool note_main(scan *scan, const char *public_class) {
    lexeme owner = scan->classes[0].name;
    bool meant =
        scan->class_count == 1 && (lexeme_is(owner, "Main") || lexeme_is(owner, public_class));
    if (!scan->facts.has_main || meant)
        scan_name_class(scan, "$", scan->facts.main_class);
    scan->facts.has_main = true;
    return meant;
}

// A compact source file, with methods outside any class, is the body of a class of its own name.
static void wrap_in_class(source_facts *facts) {
    char inner[NAME_ROOM];
    memcpy(inner, facts->function_class, NAME_ROOM);
    snprintf(facts->function_class, NAME_ROOM, CLASS "%s", *inner ? "$" : "");
    name_append(facts->function_class, inner, strlen(inner));
    snprintf(facts->main_class, NAME_ROOM, CLASS);
    facts->has_main = true;
}

static void inspect(scan *scan) {
    source_facts *facts = &scan->facts;
    char public_class[NAME_ROOM] = "";
    bool is_public = false, main_is_known = false, is_compact = false;
    while (scan_next(scan)) {
        if (scan_follow_braces(scan, ";") && scan->depth == 0 && is_public)
            name_set(public_class, scan->now);
        is_public = lexeme_is(scan->now, "public") || (is_public && !lexeme_is(scan->now, "{ } ;"));
        if (scan_at_function(scan))
            scan_note_function(
                scan, lexeme_is(scan->before[0], "String") && scan_takes_one(scan, "String"), "$");
        if (!main_is_known && scan->class_count > 0 && lexeme_is(scan->before[0], "void") &&
            scan_is_call(scan, "main"))
            main_is_known = note_main(scan, public_class);
        is_compact |= scan->depth == 0 && lexeme_is(scan->before[0], "void");
        facts->reads_input |= (lexeme_is(scan->now, "in") && lexeme_is(scan->before[0], ".")) ||
                              scan_is_call(scan, "readln");
        if (scan->depth == 0 && lexeme_is(scan->now, "package"))
            take_package(scan);
    }
    if (is_compact)
        wrap_in_class(facts);
    // With no main to run instead, the compiler is the best one to say what is odd about it.
    facts->has_function |= !facts->has_main && scan->saw_function_name;
    if (*public_class && !is_compact)
        snprintf(facts->file_name, sizeof facts->file_name, "%s.java", public_class);
}

static bool is_declared_here(const scan *scan) {
    return lexeme_is(scan->before[0], "class enum interface record") &&
           !lexeme_is(scan->before[1], ".") && scan->now.kind == LEXEME_WORD;
}

// Whether the source speaks of that name, and declares no class of it.
static bool lacks_class(const source *source, lexeme name) {
    bool mentions = false;
    for (scan scan = {.in = source_lexer(source)}; scan_next(&scan);) {
        bool same =
            scan.now.length == name.length && memcmp(scan.now.text, name.text, name.length) == 0;
        if (same && is_declared_here(&scan))
            return false;
        mentions |= same;
    }
    return mentions;
}

// Another program is used only by its own name: its helper classes are not there for all to take.
static bool needs_neighbour(const source *user, const source *neighbour) {
    for (scan scan = {.in = source_lexer(neighbour)};
         !neighbour->facts.has_main && scan_next(&scan);) {
        scan_follow_braces(&scan, ";");
        if (scan.depth == 0 && is_declared_here(&scan) && lacks_class(user, scan.now))
            return true;
    }
    return false;
}

// Adds NAME.java in that folder, for each name that could be a class from outside the source.
static void add_classes_in(const source *source, const char *folder, buffer *uses) {
    enum { MOST_NAMES = 200 };
    buffer seen = {0};
    size_t count = 0;
    for (scan scan = {.in = source_lexer(source)}; count < MOST_NAMES && scan_next(&scan);) {
        lexeme name = scan.now;
        if (name.kind != LEXEME_WORD || !isupper((unsigned char)*name.text) ||
            lexeme_is(name, buffer_text(&seen)))
            continue;
        buffer_printf(&seen, "%.*s ", (int)name.length, name.text);
        count++;
        if (lacks_class(source, name))
            uses_add(uses, USE_LINKED, "%s%.*s.java", folder, (int)name.length, name.text);
    }
    buffer_free(&seen);
}

// A package is a folder, counted from the one that holds the source's outermost package.
static void find_classes(const source *source, const char *place, buffer *uses) {
    buffer top = {0}, path = {0};
    buffer_add_text(&top, place);
    add_classes_in(source, place, uses);
    for (scan scan = {.in = source_lexer(source)}; scan_next(&scan) && !lexeme_is(scan.now, "{");) {
        bool imports = lexeme_is(scan.now, "import") && !lexeme_is(scan_peek(&scan, 1), "java");
        if (!imports && !lexeme_is(scan.now, "package"))
            continue;
        path.length = 0;
        buffer_append(&path, &top);
        while (scan_next(&scan) && !lexeme_is(scan.now, ";")) {
            if (lexeme_is(scan.now, "*"))
                add_classes_in(source, buffer_text(&path), uses);
            if (scan.now.kind != LEXEME_WORD || lexeme_is(scan.now, "static"))
                continue;
            buffer_add(&path, scan.now.text, scan.now.length);
            if (imports)
                uses_add(uses, USE_LINKED, "%s.java", buffer_text(&path));
            else
                buffer_add_text(&top, "../");
            buffer_add_char(&path, '/');
        }
    }
    buffer_free(&top);
    buffer_free(&path);
}

static bool read_crash(const char *errors, const char *file_name, crash *crash) {
    const char *trace = text_after(errors, THREAD_CRASH);
    trace = trace ? text_after(trace, "\" ") : NULL;
    if (trace) {
        add_until(&crash->what, trace, "\n");
        crash->line = trace_find_line(trace, file_name, ":");
    }
    return trace != NULL;
}

// An editor adds such an import on a slip of the finger, and Java 8 lets it pass.
static void tell_of_old_import(span errors, locale_id locale, buffer *note) {
    static const char *const marks[] = {" sun.",    " com.sun.", " jdk.", " javax.",
                                        " javafx.", " org.omg.", NULL};
    while (errors.at < errors.end) {
        span line = take_line(&errors), rest = line, first = take_token(&rest);
        if (span_equal(first, span_of_text("import")) && line_holds_any(line, marks)) {
            buffer_printf(next_sentence(note),
                          tr(locale, "'%.*s' names a part of Java 8 that later versions hide or "
                                     "lack. If nothing uses it, delete that line."),
                          (int)(line.end - first.at), first.at);
            return;
        }
    }
}

static void advise(const failure *failure, locale_id locale, buffer *note) {
    if (!failure->compiled)
        tell_of_old_import(failure->errors, locale, note);
    if (!failure->compiled && strcmp(failure->source->facts.main_class, CLASS) == 0 &&
        line_holds_any(failure->errors,
                       (const char *const[]){"or record expected", "or enum expected",
                                             "preview feature", NULL}))
        buffer_add_text(
            next_sentence(note),
            tr(locale,
               "A method outside any class needs JDK 25. Use that, or put the code in a class."));
}

// The optimising compiler must not bet on branches not yet taken: a deep recursion loses that bet
// on its way back, once for each frame, and takes ten times as long.
#define NO_BETS                                                                                    \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0 "

// Baekjoon's stack, and no files under /tmp/hsperfdata. A small heap to begin with keeps the peak
// close to what the program really holds.
#define RUN                                                                                        \
    NO_BETS                                                                                        \
    "-XX:+UseSerialGC -XX:-UsePerfData -Xss512m -Xms32m -Xmx{megabytes}m "                         \
    "-DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} "
#define ARCHIVE "-J-XX:+IgnoreUnrecognizedVMOptions -J-Xlog:disable "
#define SERVE RUN "topple.ToppleWarm "
#define DRIVER "topplecall.ToppleDriver {call} {class}"

static const error_mark error_marks[] = {
    {ERROR_END_OF_INPUT, .text = "NoSuchElementException: No line found"},
    {ERROR_END_OF_INPUT, "java.util.NoSuchElementException", .with = "Scanner.throwFor"},
    {0}};

static const rewriting buffered_io = {
    .swaps = (const char *const[]){"import java.util.Scanner;", "", "java.util.Scanner",
                                   "topple.ToppleQuick", "Scanner", "topple.ToppleQuick",
                                   "System.out", "topple.ToppleQuick.out", NULL},
    .advice = N_("Read with BufferedReader and StringTokenizer instead of Scanner, and gather the "
                 "output in a StringBuilder.")};

static const rewriting wide_integers = {.rewriter = "remedies/ToppleWiden.java",
                                        .advice = N_("Write long instead of int.")};

const language java_language = {
    .id = "java",
    .title = "Java",
    .extensions = "java",
    .syntax = &java_syntax,
    .inspect = inspect,
    .calling = &java_calling,
    .uses = {find_classes, needs_neighbour, .links = true, .allows_several_mains = true,
             .builds_alone_first = true},
    .compiler = {.names = "javac",
                 .package = "default-jdk-headless",
                 .locate = {"-J-XshowSettings:properties", "-version", "java.home = ", "/bin/javac",
                            "../lib/modules"}},
    .interpreter = {.names = "java", .package = "default-jdk-headless"},
    .assets = "java/",
    .file_name = CLASS ".java",
    .empty_program = "class Empty { public static void main(String[] arguments) {} }\n",
    .imports = "import java.io.*; import java.math.*; import java.util.*; "
               "import java.util.concurrent.*; import java.util.function.*; "
               "import java.util.regex.*; import java.util.stream.*; import javafx.util.*; ",
    .options = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g "
               "-g -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d .",
    .interpreter_define = "-D",
    .assertions = "-ea",
    .server = {"topple/ToppleWarm.java topple/ToppleLoader.java", "topple",
               ARCHIVE "-J-XX:ArchiveClassesAtExit=", ARCHIVE "-J-XX:SharedArchiveFile="},
    .recipes =
        {{"./{source} {linked}", .run = RUN "{class}", .serve = SERVE "{class}"},
         {"./{source} {linked} topplecall/ToppleDriver.java ToppleNodes.java javafx/util/Pair.java",
          .run = RUN DRIVER, .serve = SERVE DRIVER}},
    .grammar = &java_grammar,
    .tracer = {.assets = "tracers/java/",
               .products = "ToppleTracer.class ToppleValues.class ToppleBytecode.class",
               .run = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx256m "
                      "-cp {tracer} ToppleTracer"},
    .disturbing_variables = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA*_OPTIONS",
    .time_factor = 2,
    .extra_ms = 1000,
    .managed_memory = true,
    .memory = {.extra_megabytes = 16, .least_megabytes = 128},
    .hidden_line_marks = (const char *const[]){"(ToppleDriver.java:", "/jdk.internal.reflect.",
                                               "/java.lang.reflect.Method.invoke(", NULL},
    .out_of_memory = "java.lang.OutOfMemoryError",
    .no_main_message = N_("No class has a method 'public static void main(String[] args)'."),
    .compiler_failure_marks =
        (const char *const[]){"OutOfMemoryError", "The system is out of resources",
                              "insufficient memory", NULL},
    .thread_crash_mark = THREAD_CRASH,
    .read_crash = read_crash,
    .advise = advise,
    .remedies = {[REMEDY_QUICK_IO] = &buffered_io, [REMEDY_WIDE_INTEGERS] = &wide_integers},
    .symptoms = {error_marks, .no_values = "null"},
};
