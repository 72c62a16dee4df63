#include "language/scan.h"

#include <stdio.h>
#include <string.h>

#include "base/span.h"

bool name_append(char name[NAME_ROOM], const char *text, size_t length) {
    size_t used = strlen(name);
    bool fits = length < NAME_ROOM - used;
    snprintf(name + used, NAME_ROOM - used, "%.*s", fits ? (int)length : 0, text);
    if (!fits)
        *name = '\0';
    return fits;
}

void name_set(char name[NAME_ROOM], lexeme from) {
    *name = '\0';
    name_append(name, from.text, from.length);
}

static bool contains(lexeme lexeme, const char *part) {
    return memmem(lexeme.text, lexeme.length, part, strlen(part)) != NULL;
}

static void consider_string(lexeme inner, source_facts *facts) {
    facts->reads_input |= lexeme_is(inner, "/dev/stdin dev/stdin ./dev/stdin");
    facts->drops_slash |= lexeme_is(inner, "dev/stdin ./dev/stdin");
    if (*facts->input_file || inner.length >= NAME_ROOM)
        return;
    lexeme ending = {LEXEME_STRING, inner.text + inner.length - 1, 1};
    for (; ending.text > inner.text && *ending.text != '.'; ending.length++)
        ending.text--;
    bool names_file = lexeme_is(ending, ".txt .in .inp .dat") || lexeme_is(inner, "input ./input");
    if (names_file && !contains(inner, "output") && !contains(inner, "out."))
        name_set(facts->input_file, inner);
}

bool scan_next(scan *scan) {
    memmove(scan->before + 1, scan->before, sizeof scan->before - sizeof *scan->before);
    scan->before[0] = scan->now;
    lexeme now = scan->now = lexer_next(&scan->in);
    if (now.kind == LEXEME_STRING && now.length > 2)
        consider_string((lexeme){LEXEME_STRING, now.text + 1, now.length - 2}, &scan->facts);
    if (*scan->facts.input_file && scan->facts.input_file_line == 0)
        scan->facts.input_file_line = count_lines((span){scan->in.text, now.text}) + 1;
    scan->facts.reads_clock |= scan_is_call(scan, "time");
    return now.kind != LEXEME_END;
}

bool scan_mentions(const scan *scan, const char *part) {
    return contains((lexeme){.text = scan->in.text, .length = scan->in.length}, part);
}

lexeme scan_peek(const scan *scan, int distance) {
    lexer ahead = scan->in;
    while (distance-- > 0)
        lexer_next(&ahead);
    return ahead.last;
}

bool scan_is_call(const scan *scan, const char *names) {
    return lexeme_is(scan->now, names) && lexeme_is(scan_peek(scan, 1), "(");
}

void scan_enter_class(scan *scan, lexeme name) {
    if (name.kind == LEXEME_WORD && scan->class_count < MOST_CLASSES) {
        scan->classes[scan->class_count].name = name;
        scan->classes[scan->class_count++].depth = scan->depth;
    }
}

void scan_name_class(const scan *scan, const char *separator, char name[NAME_ROOM]) {
    *name = '\0';
    bool fits = name_append(name, scan->package, strlen(scan->package));
    for (size_t i = 0; fits && i < scan->class_count; i++)
        fits = name_append(name, separator, i > 0 ? strlen(separator) : 0) &&
               name_append(name, scan->classes[i].name.text, scan->classes[i].name.length);
}

bool scan_is_reachable(const scan *scan) {
    return scan->depth == (scan->class_count ? scan->classes[scan->class_count - 1].depth : 0);
}

bool scan_follow_braces(scan *scan, const char *breaks) {
    bool declares = lexeme_is(scan->before[0], "class struct enum interface record namespace") &&
                    !lexeme_is(scan->before[1], ".") && scan->now.kind == LEXEME_WORD;
    if (declares)
        scan->pending_class = scan->now;
    if (lexeme_is(scan->now, "{")) {
        scan->depth++;
        scan_enter_class(scan, scan->pending_class);
    } else if (lexeme_is(scan->now, "}") && scan->depth > 0) {
        scan->class_count -= scan->class_count > 0 && scan_is_reachable(scan);
        scan->depth--;
    }
    if (lexeme_is(scan->now, "{") || lexeme_is(scan->now, breaks))
        scan->pending_class = (lexeme){0};
    return declares;
}

bool scan_at_function(const scan *scan) {
    if (!scan->function_name || !lexeme_is(scan->now, scan->function_name) ||
        !scan_is_reachable(scan))
        return false;
    // Of several, the one in Solution is the one that a judge would call.
    return !scan->facts.has_function ||
           (scan->class_count && lexeme_is(scan->classes[scan->class_count - 1].name, "Solution"));
}

void scan_note_function(scan *scan, bool defined, const char *separator) {
    if ((defined || !scan->saw_function_name) && scan->class_count > 0)
        scan_name_class(scan, separator, scan->facts.function_class);
    scan->facts.has_function |= defined;
    scan->saw_function_name = true;
}

bool scan_takes_one(const scan *scan, const char *types) {
    enum { LONGEST_PARAMETER = 32 };
    lexer ahead = scan->in;
    bool found = false;
    if (!lexeme_is(lexer_next(&ahead), "("))
        return false;
    for (int i = 0; i < LONGEST_PARAMETER && !lexeme_is(lexer_next(&ahead), ", < )"); i++)
        found |= lexeme_is(ahead.last, types);
    return found && lexeme_is(ahead.last, ")");
}
