// Functions in Python. Their types stand in annotations, or in a docstring: ":type nums:
// List[int]".
#include <stdio.h>
#include <string.h>

#include "language/calls/reading.h"
#include "language/calls/writing.h"
#include "language/scan.h"

static const type_spelling spelling = {{"object", "None", "int", "int", "float", "bool", "str",
                                        "str", "Optional[ListNode]", "Optional[TreeNode]"},
                                       "List[",
                                       "]"};

enum { NOT_FIRST = -1 };

// Its column, if it is the first on its line.
static ptrdiff_t indentation_of(const scan *scan) {
    const char *at = scan->now.text;
    while (at > scan->in.text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == scan->in.text || at[-1] == '\n' ? scan->now.text - at : NOT_FIRST;
}

// Returns where the next colon stands.
static const char *take_to_colon(lexer *in) {
    enum { MOST_LEXEMES = 100 };
    for (int i = 0; i < MOST_LEXEMES && !lexeme_is(lexer_next(in), ":");)
        i++;
    return in->last.text;
}

static void add_def(const scan *scan, lexeme owner, definition_list *found) {
    lexer ahead = scan->in;
    lexeme name = lexer_next(&ahead);
    span parameters;
    if (name.kind != LEXEME_WORD || !take_bracketed(&ahead, &parameters))
        return;
    definition *added = definitions_add(found, name);
    name_set(added->owner_path, added->owner = owner);
    added->is_public = *name.text != '_';
    added->result.at = parameters.end + 1;
    added->result.end = take_to_colon(&ahead);
    added->head = (span){scan->now.text, added->result.end};
    if (lexer_next(&ahead).kind == LEXEME_STRING)
        added->comment = lexeme_span(ahead.last);
    lexer list = lexer_over(scan->in.syntax, parameters);
    if (owner.length && !lexeme_is(scan->before[0], "staticmethod") &&
        take_parameter(&list, &(span){0}))
        parameters.at += list.at;
    added->parameters = parameters;
}

static void add_lambda(const scan *scan, definition_list *found) {
    lexer ahead = scan->in;
    if (!lexeme_is(lexer_next(&ahead), "=") || !lexeme_is(lexer_next(&ahead), "lambda"))
        return;
    definition *added = definitions_add(found, scan->now);
    added->parameters.at = ahead.text + ahead.at;
    added->parameters.end = take_to_colon(&ahead);
    added->head = (span){scan->now.text, added->parameters.end};
}

static void list(lexer text, definition_list *found) {
    const lexeme none = {.text = ""};
    lexeme owner = none;
    ptrdiff_t member_column = 0;
    for (scan scan = {.in = text}; scan_next(&scan);) {
        ptrdiff_t column = indentation_of(&scan);
        if (column == 0 && scan.now.kind == LEXEME_WORD) {
            owner = lexeme_is(scan.now, "class") ? scan_peek(&scan, 1) : none;
            member_column = 0;
            add_lambda(&scan, found);
        } else if (column > 0 && owner.length && member_column == 0) {
            member_column = column;
        }
        if (column == member_column && lexeme_is(scan.now, "def"))
            add_def(&scan, owner, found);
    }
}

// The rest of the docstring's line after the mark; or nothing.
static span find_in_docstring(const definition *function, const char *mark) {
    span text = function->comment;
    const char *found = memmem(text.at, span_length(text), mark, strlen(mark));
    text.at = found ? found + strlen(mark) : text.end;
    span line = take_line(&text);
    const char *remark = memmem(line.at, span_length(line), " Do not", strlen(" Do not"));
    return (span){line.at, remark ? remark : line.end};
}

static void declare(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out) {
    lexer parameters = lexer_over(syntax, function->parameters);
    for (span text; take_parameter(&parameters, &text);) {
        lexer words = lexer_over(syntax, text);
        lexeme name = lexer_next(&words);
        bool is_optional = span_holds(text, span_of_text("="));
        if (name.kind != LEXEME_WORD ||
            (is_optional && (!wanted || out->signature.count >= wanted->count)))
            continue;
        char mark[NAME_ROOM];
        snprintf(mark, sizeof mark, ":type %.*s:", (int)name.length, name.text);
        span type = lexeme_is(lexer_next(&words), ":") && !is_optional
                        ? (span){words.last.text, text.end}
                        : find_in_docstring(function, mark);
        declare_parameter(out, name, type, type_read(syntax, type));
    }
    span result = span_holds(function->result, span_of_text("->"))
                      ? function->result
                      : find_in_docstring(function, ":rtype:");
    declare_result(out, type_read(syntax, result));
    bool is_lambda = function->head.at == function->name.text;
    if (span_length(result) == 0 && !is_lambda && returns_nothing(syntax, function))
        out->signature.result.base = TYPE_NOTHING;
}

static void write_starter(const signature *signature, span head, buffer *out) {
    (void)head;
    if (signature->site == SITE_PROGRAMMERS) {
        buffer_add_text(out, "def solution(");
        write_names(signature, out);
        buffer_add_text(out, "):\n    pass\n");
        return;
    }
    buffer_printf(out, "class Solution:\n    def %s(self", signature->name);
    for (size_t i = 0; i < signature->count; i++) {
        buffer_printf(out, ", %s: ", signature->parameters[i].name);
        spell_type(&spelling, signature->parameters[i].type, out);
    }
    buffer_add_text(out, ") -> ");
    spell_type(&spelling, signature->result, out);
    buffer_add_text(out, ":\n        pass\n");
}

#define SORTED "sortedcontainers", "pip install sortedcontainers"

static const struct missed_library libraries[] = {
    {"No module named 'sortedcontainers'", SORTED},
    {"name 'SortedList' is not", SORTED},
    {"name 'SortedSet' is not", SORTED},
    {"name 'SortedDict' is not", SORTED},
    {"No module named 'numpy'", "NumPy", "pip install numpy"},
    {0}};

const calling python_calling = {list, declare, write_starter, .libraries = libraries};
