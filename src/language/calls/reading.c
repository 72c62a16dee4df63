#include "language/calls/reading.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "language/scan.h"

definition *definitions_add(definition_list *list, lexeme name) {
    list->items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    span nothing = {name.text, name.text};
    list->items[list->count] = (definition){name, .is_public = true, .result = nothing,
                                            .parameters = nothing, .comment = nothing};
    return &list->items[list->count++];
}

bool take_bracketed(lexer *in, span *inside) {
    enum { MOST_LEXEMES = 500 };
    lexer ahead = *in;
    if (!lexeme_is(lexer_next(&ahead), "("))
        return false;
    const char *start = ahead.text + ahead.at;
    for (int depth = 1, i = 0; i < MOST_LEXEMES && lexer_next(&ahead).kind != LEXEME_END; i++) {
        depth += lexeme_is(ahead.last, "(") - lexeme_is(ahead.last, ")");
        if (depth == 0) {
            *inside = (span){start, ahead.last.text};
            *in = ahead;
            return true;
        }
    }
    return false;
}

// Steps over what may stand between a function's parameters and its body. False if no body follows.
static bool take_rest_of_head(lexer *in, span *trailing_result) {
    enum { MOST_LEXEMES = 40 };
    for (int i = 0; i < MOST_LEXEMES && !lexeme_is(lexer_next(in), "; = ) }"); i++) {
        if (lexeme_is(in->last, "{")) {
            trailing_result->end = trailing_result->at ? in->last.text : NULL;
            return true;
        }
        if (lexeme_is(in->last, ">") && in->last.text[-1] == '-' && !trailing_result->at)
            trailing_result->at = in->last.text + 1;
        take_bracketed(in, &(span){0});
    }
    return false;
}

// `start` is that of the statement.
static definition *add_typed(const scan *scan, const char *start, const char *separator,
                             definition_list *found) {
    lexer ahead = scan->in;
    span parameters, trailing_result = {0};
    if (!take_bracketed(&ahead, &parameters) || !take_rest_of_head(&ahead, &trailing_result))
        return NULL;
    definition *added = definitions_add(found, scan->now);
    added->parameters = parameters;
    added->head = (span){start, parameters.end + 1};
    added->result = trailing_result.at ? trailing_result : (span){start, scan->now.text};
    if (scan->class_count > 0) {
        added->owner = scan->classes[scan->class_count - 1].name;
        scan_name_class(scan, separator, added->owner_path);
    }
    if (lexeme_is(scan->before[1], ":") && scan->before[2].kind == LEXEME_WORD &&
        scan->before[2].text >= start) { // as in "int Solution::solve("
        name_set(added->owner_path, added->owner = scan->before[2]);
        added->result.end = trailing_result.at ? added->result.end : added->owner.text;
    }
    return added;
}

void definitions_list_typed(lexer text, const char *separator, definition_list *found) {
    const char *start = NULL;
    bool is_public = true, is_value = false;
    for (scan scan = {.in = text}; scan_next(&scan);) {
        lexeme now = scan.now;
        bool names_class = scan_follow_braces(&scan, "; ) =");
        if (names_class && lexeme_is(now, "Solution"))
            is_public = !lexeme_is(scan.before[0], "class");
        bool is_label =
            lexeme_is(now, ":") && lexeme_is(scan.before[0], "public private protected");
        if (is_label && scan.class_count > 0 &&
            lexeme_is(scan.classes[scan.class_count - 1].name, "Solution"))
            is_public = lexeme_is(scan.before[0], "public");
        if (is_label || lexeme_is(now, "; { }")) {
            start = NULL;
            is_value = false;
            continue;
        }
        start = start ? start : now.text;
        is_value |= lexeme_is(now, "=");
        if (now.kind != LEXEME_WORD || names_class || is_value || !scan_is_reachable(&scan) ||
            lexeme_is(scan.before[0], "@ ~") || lexeme_is(now, "__attribute__ operator decltype"))
            continue;
        definition *added = add_typed(&scan, start, separator, found);
        if (added)
            added->is_public = is_public || span_holds(added->result, span_of_text("public "));
        is_value = added != NULL; // a constructor goes on with what looks like more functions
    }
}

bool take_parameter(lexer *list, span *parameter) {
    if (lexer_next(list).kind == LEXEME_END)
        return false;
    *parameter = (span){list->last.text, list->last.text};
    for (int depth = 0; list->last.kind != LEXEME_END; lexer_next(list)) {
        if (depth <= 0 && lexeme_is(list->last, ","))
            break;
        depth += lexeme_is(list->last, "( [ { <") - lexeme_is(list->last, ") ] } >");
        parameter->end = list->last.text + list->last.length;
    }
    return true;
}

static base_type base_named(lexeme word) {
    static const char *const names[] = {
        [TYPE_NOTHING] = "void None",
        [TYPE_INT] = "int Integer short Short byte Byte number Number int16_t int32_t signed",
        [TYPE_LONG] = "long Long int64_t uint32_t uint64_t size_t unsigned bigint",
        [TYPE_FLOAT] = "float Float double Double",
        [TYPE_BOOLEAN] = "bool boolean Boolean _Bool",
        [TYPE_CHARACTER] = "char Character character",
        [TYPE_STRING] = "string String str string_view",
        [TYPE_LIST_NODE] = "ListNode",
        [TYPE_TREE_NODE] = "TreeNode"};
    for (base_type base = TYPE_NOTHING; base < COUNT_OF(names); base++)
        if (lexeme_is(word, names[base]))
            return base;
    return TYPE_UNKNOWN;
}

static bool is_container(lexeme word) {
    return lexeme_is(word,
                     "vector deque List list ArrayList LinkedList Collection Iterable Sequence "
                     "Array Stack Queue Deque Set set");
}

static bool says_nothing(lexeme word) {
    return isdigit((unsigned char)*word.text) ||
           lexeme_is(word,
                     "const volatile restrict struct std java util typing Optional Union null "
                     "public private protected static final inline virtual constexpr extern "
                     "synchronized nodiscard auto Object object Any any");
}

// Of several words, as in "long double" and "ListNode | None", the later base in the table counts.
// NOLINTNEXTLINE(misc-no-recursion): into a type in quotes, which has no escapes
static void add_to_type(lexer in, written_type *written) {
    for (lexeme before = {0}; lexer_next(&in).kind != LEXEME_END; before = in.last) {
        lexeme now = in.last;
        bool opened = lexeme_is(before, "[") || (before.length && isdigit((uint8_t)*before.text));
        if (now.kind == LEXEME_STRING && now.length > 2 &&
            !memchr(now.text + 1, '\\', now.length - 1))
            add_to_type(lexer_over(in.syntax, (span){now.text + 1, now.text + now.length - 1}),
                        written);
        written->stars += lexeme_is(now, "*");
        written->type.depth += is_container(now) || (lexeme_is(now, "]") && opened);
        if (lexeme_is(before, "@")) // an annotation, with any arguments
            take_bracketed(&in, &(span){0});
        if (now.kind != LEXEME_WORD || is_container(now) || lexeme_is(before, "@"))
            continue;
        base_type base = base_named(now);
        if (base > written->type.base)
            written->type.base = base;
        if (base == TYPE_UNKNOWN && !says_nothing(now) && !written->strange.length)
            written->strange = now;
    }
}

static written_type finish_type(written_type written, span text) {
    if (written.type.depth > MOST_TYPE_DEPTH && !written.strange.length)
        written.strange = (lexeme){LEXEME_MARK, text.at, span_length(text)};
    if (written.strange.length)
        written.type = (value_type){0};
    return written;
}

written_type type_read(const syntax *syntax, span text) {
    enum { LONGEST = 300 };
    written_type written = {0};
    text.end = text.at + smaller(span_length(text), LONGEST);
    add_to_type(lexer_over(syntax, text), &written);
    return finish_type(written, text);
}

typed_parameter parameter_read(const syntax *syntax, span text) {
    lexeme name = {0};
    lexer in = lexer_over(syntax, text);
    for (size_t count = 0; lexer_next(&in).kind != LEXEME_END && !lexeme_is(in.last, "="); count++)
        if (in.last.kind == LEXEME_WORD && count > 0 && !isdigit((unsigned char)*in.last.text))
            name = in.last;
        else if (lexeme_is(in.last, "> * &"))
            name = (lexeme){0};
    text.end = in.last.text;
    if (!name.length || lexeme_is(name, "int long double char"))
        name = (lexeme){LEXEME_END, text.end, 0};
    typed_parameter read = {name, .type_text = {text.at, name.text}};
    read.written = type_read(syntax, read.type_text);
    for (const char *at = name.text; at < text.end; at++)
        read.written.type.depth += *at == '[';
    read.written = finish_type(read.written, text);
    return read;
}

static void note_strange(declaration *out, written_type type) {
    if (!out->strange.length)
        out->strange = type.strange;
}

void declare_parameter(declaration *out, lexeme name, span type_text, written_type type) {
    signature *signature = &out->signature;
    if (signature->count == MOST_PARAMETERS) {
        out->has_too_many = true;
        return;
    }
    out->parameter_types[signature->count] = type_text;
    parameter *added = &signature->parameters[signature->count++];
    added->type = type.type;
    if (name.kind == LEXEME_WORD && name.length < IDENTIFIER_ROOM)
        snprintf(added->name, IDENTIFIER_ROOM, "%.*s", (int)name.length, name.text);
    else
        snprintf(added->name, IDENTIFIER_ROOM, "argument%zu", signature->count);
    note_strange(out, type);
}

void declare_result(declaration *out, written_type type) {
    out->signature.result = type.type;
    note_strange(out, type);
}

bool returns_nothing(const syntax *syntax, const definition *function) {
    lexer in = lexer_over(syntax, (span){function->head.end, function->end});
    for (lexeme before = {.text = ""}; lexer_next(&in).kind != LEXEME_END; before = in.last)
        if (lexeme_is(before, "return") && !lexeme_is(in.last, "; }") &&
            !memchr(before.text, '\n', (size_t)(in.last.text - before.text)))
            return false;
    return true;
}

bool mentions_class(lexer text, const char *name) {
    while (lexer_next(&text).kind != LEXEME_END)
        if (lexeme_is(text.last, name))
            return true;
    return false;
}

bool defines_class(lexer text, const char *name) {
    for (scan scan = {.in = text}; scan_next(&scan);)
        if (lexeme_is(scan.now, name) && lexeme_is(scan.before[0], "class struct") &&
            lexeme_is(scan_peek(&scan, 1), "{ : final extends implements"))
            return true;
    return false;
}
