// Functions in JavaScript. Their types stand in a comment, if anywhere: "@param {number[]} nums".
#include <string.h>

#include "language/calls/reading.h"
#include "language/calls/writing.h"
#include "language/scan.h"

static const type_spelling spelling = {{"any", "void", "number", "number", "number", "boolean",
                                        "character", "string", "ListNode", "TreeNode"},
                                       "",
                                       "[]"};

// Takes the parameters of a function that is written after `NAME =`.
static bool take_assigned(lexer *in, span *parameters) {
    if (!lexeme_is(lexer_next(in), "="))
        return false;
    lexer ahead = *in;
    if (lexeme_is(lexer_next(&ahead), "function")) {
        *in = ahead;
        return take_bracketed(in, parameters) ||
               (lexer_next(in).kind == LEXEME_WORD && take_bracketed(in, parameters));
    }
    if (!take_bracketed(in, parameters))
        *parameters = lexeme_span(lexer_next(in));
    return lexeme_is(lexer_next(in), "=") && lexeme_is(lexer_next(in), ">");
}

// The comments before the statement that defines it.
static span find_comment(const scan *scan) {
    size_t count = lexeme_is(scan->before[0], "var let const function static");
    count += count && lexeme_is(scan->before[1], "export");
    lexeme last = scan->before[count], first = count ? scan->before[count - 1] : scan->now;
    return (span){last.length ? last.text + last.length : scan->in.text, first.text};
}

static void add_if_function(const scan *scan, definition_list *found) {
    lexer ahead = scan->in;
    span parameters;
    bool is_declared = scan->class_count > 0 || lexeme_is(scan->before[0], "function");
    if (lexeme_is(scan->before[0], "function") && lexeme_is(scan->before[1], "="))
        return;
    if (!(is_declared && take_bracketed(&ahead, &parameters) &&
          lexeme_is(lexer_next(&ahead), "{")) &&
        !(ahead = scan->in, take_assigned(&ahead, &parameters)))
        return;
    definition *added = definitions_add(found, scan->now);
    added->parameters = parameters;
    added->head = (span){scan->now.text, ahead.text + ahead.at};
    added->comment = find_comment(scan);
    added->is_public = *scan->now.text != '_' && !lexeme_is(scan->before[0], "#");
    if (scan->class_count > 0)
        added->owner = scan->classes[scan->class_count - 1].name;
    else if (lexeme_is(scan->before[1], "prototype"))
        added->owner = lexeme_is(scan->before[2], ".") ? scan->before[3] : added->owner;
    name_set(added->owner_path, added->owner);
}

static void list(lexer text, definition_list *found) {
    for (scan scan = {.in = text}; scan_next(&scan);) {
        scan_follow_braces(&scan, "; ) =");
        if (scan.now.kind == LEXEME_WORD && scan_is_reachable(&scan) &&
            !lexeme_is(scan.now, "function"))
            add_if_function(&scan, found);
    }
    // A function whose prototype is given a method next is a class's constructor.
    for (size_t i = 0; i + 1 < found->count; i++)
        if (lexemes_equal(found->items[i].name, found->items[i + 1].owner))
            found->items[i].owner = found->items[i].name;
}

// Takes what stands in braces after the next such tag; or nothing.
static span take_tagged_type(span *comment, const char *tag) {
    const char *at = memmem(comment->at, span_length(*comment), tag, strlen(tag));
    const char *open = at ? memchr(at, '{', (size_t)(comment->end - at)) : NULL;
    const char *close = open ? memchr(open, '}', (size_t)(comment->end - open)) : NULL;
    comment->at = close ? close : comment->end;
    return (span){close ? open + 1 : comment->at, comment->at};
}

static void declare(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out) {
    span comment = function->comment;
    lexer parameters = lexer_over(syntax, function->parameters);
    for (span text; take_parameter(&parameters, &text);) {
        if (span_holds(text, span_of_text("=")) &&
            (!wanted || out->signature.count >= wanted->count))
            continue;
        lexer words = lexer_over(syntax, text);
        span type = take_tagged_type(&comment, "@param");
        declare_parameter(out, lexer_next(&words), type, type_read(syntax, type));
    }
    comment = function->comment;
    span result = take_tagged_type(&comment, "@return");
    declare_result(out, type_read(syntax, result));
    bool is_arrow = function->head.end[-1] == '>';
    if (span_length(result) == 0 && !is_arrow && returns_nothing(syntax, function))
        out->signature.result.base = TYPE_NOTHING;
}

static void write_starter(const signature *signature, span head, buffer *out) {
    (void)head;
    if (signature->site == SITE_PROGRAMMERS) {
        buffer_add_text(out, "function solution(");
        write_names(signature, out);
        buffer_add_text(out, ") {\n\n}\n");
        return;
    }
    buffer_add_text(out, "/**\n");
    for (size_t i = 0; i < signature->count; i++) {
        buffer_add_text(out, " * @param {");
        spell_type(&spelling, signature->parameters[i].type, out);
        buffer_printf(out, "} %s\n", signature->parameters[i].name);
    }
    buffer_add_text(out, " * @return {");
    spell_type(&spelling, signature->result, out);
    buffer_printf(out, "}\n */\nvar %s = function (", signature->name);
    write_names(signature, out);
    buffer_add_text(out, ") {\n\n};\n");
}

#define QUEUES "@datastructures-js", NULL

static const struct missed_library libraries[] = {{"PriorityQueue is not defined", QUEUES},
                                                  {": Queue is not defined", QUEUES},
                                                  {": Deque is not defined", QUEUES},
                                                  {": _ is not defined", "lodash", NULL},
                                                  {0}};

const calling javascript_calling = {list, declare, write_starter, .libraries = libraries};
