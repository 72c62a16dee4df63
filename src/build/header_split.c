#include "build/header_split.h"

// One declaration, which may be a definition.
typedef struct {
    lexer start, value; // `value` is before its body or its initial value, or else at its end
    bool stays;         // each file must have it as it is
    bool is_function, is_qualified;
    bool is_type, has_variable; // both, as in `class Validator {...} validator;`
    bool is_constant, has_library_type, has_body;
} declaration;

static lexeme peek(lexer in) {
    return lexer_next(&in);
}

// From just after an opening bracket to just after its partner.
static void skip_group(lexer *in, const char *openers, const char *closers) {
    for (size_t depth = 1; depth > 0 && lexer_next(in).kind != LEXEME_END;)
        depth = depth + lexeme_is(in->last, openers) - lexeme_is(in->last, closers);
}

static void skip_brackets(lexer *in) {
    skip_group(in, "( [ {", ") ] }");
}

// Reads up to its parameters, its value or its end. The last word there is its name.
static void read_head(lexer *in, declaration *read) {
    while (!lexeme_is(peek(*in), "( { = ;") && peek(*in).kind != LEXEME_END) {
        lexeme before = in->last, next = lexer_next(in);
        if (lexeme_is(next, "<") && !lexeme_is(before, "operator <")) {
            // `template <>` begins an ordinary function.
            read->stays |= lexeme_is(before, "template") && !lexeme_is(peek(*in), ">");
            skip_group(in, "<", ">");
        } else if (lexeme_is(next, "[ __attribute__ __declspec")) {
            if (next.kind == LEXEME_WORD)
                lexer_next(in);
            skip_brackets(in);
        } else if (next.kind == LEXEME_WORD) {
            read->is_qualified = lexeme_is(before, ": ~");
        }
        read->stays |=
            lexeme_is(next, "constexpr extern typedef using static_assert friend operator");
        read->is_type |= lexeme_is(next, "class struct union enum");
        read->has_library_type |= lexeme_is(next, "std");
        read->is_constant |= lexeme_is(next, "const");
        read->is_constant &= !lexeme_is(next, "*");
    }
    read->is_function = lexeme_is(peek(*in), "(");
}

static declaration read_declaration(lexer *in) {
    declaration read = {.start = *in};
    read_head(in, &read);
    for (bool has_value = false;;) {
        lexer before = *in;
        lexeme next = lexer_next(in);
        if (!has_value)
            read.value = before;
        has_value |= lexeme_is(next, "{ = :");
        read.has_body |= lexeme_is(next, "{");
        read.has_variable |= read.is_type && next.kind == LEXEME_WORD;
        if (lexeme_is(next, "( {"))
            skip_brackets(in);
        if (next.kind == LEXEME_END || lexeme_is(next, ";") || (read.is_function && read.has_body))
            return read;
    }
}

// Writes one half.
typedef struct {
    const char *copied; // the header has been dealt with up to here
    buffer *out;
} copier;

static void insert(copier *copier, const char *place, const char *text) {
    buffer_add(copier->out, copier->copied, (size_t)(place - copier->copied));
    buffer_add_text(copier->out, text);
    copier->copied = place;
}

// Of these `words`, or of all if that is NULL. What lies between the lexemes stays, since an #if
// may begin or end there.
static void leave_out(copier *copier, lexer from, const lexer *to, const char *words) {
    while (from.at < to->at) {
        lexeme next = lexer_next(&from);
        if (!words || lexeme_is(next, words)) {
            insert(copier, next.text, "");
            copier->copied += next.length;
        }
    }
}

static void leave_out_value(copier *copier, const declaration *read, const lexer *end) {
    leave_out(copier, read->value, end, NULL);
    insert(copier, copier->copied, ";");
}

// A method that is defined in its class gets code only where it is called, or marked as used.
static void split_methods(lexer in, copier *declarations, copier *definitions) {
    lexer_next(&in);
    while (!lexeme_is(peek(in), "}") && peek(in).kind != LEXEME_END) {
        if (lexeme_is(peek(in), "public protected private :")) {
            lexer_next(&in);
            continue;
        }
        declaration read = read_declaration(&in);
        if (read.is_function && read.has_body && !read.stays) {
            insert(definitions, peek(read.start).text, "__attribute__((used)) ");
            leave_out_value(declarations, &read, &in);
        }
    }
}

static void split_next(lexer *in, copier *declarations, copier *definitions) {
    declaration read = read_declaration(in);
    lexeme first = peek(read.start);
    bool is_variable = !read.is_function && (!read.is_type || read.has_variable);
    bool is_plain_constant = is_variable && read.is_constant && !read.has_library_type;
    if (read.stays || lexeme_is(first, "; enum"))
        return;
    if (read.is_qualified && !read.is_type) { // a member, which its class has declared
        leave_out(declarations, read.start, in, NULL);
        leave_out(definitions, read.start, &read.value, "inline");
        return;
    }
    if (is_plain_constant)
        return;
    insert(declarations, first.text, is_variable ? "extern " : "");
    insert(definitions, first.text, is_variable && read.is_constant ? "extern " : "");
    leave_out(declarations, read.start, &read.value, "static inline");
    leave_out(definitions, read.start, &read.value, "static inline");
    if (!read.is_type)
        leave_out_value(declarations, &read, in);
    else if (read.has_body)
        split_methods(read.value, declarations, definitions);
}

void header_split(const syntax *syntax, span header, header_halves *halves) {
    lexer in = {syntax, header.at, .length = span_length(header)};
    copier declarations = {header.at, &halves->declarations};
    copier definitions = {header.at, &halves->definitions};
    while (peek(in).kind != LEXEME_END)
        split_next(&in, &declarations, &definitions);
    insert(&declarations, header.end, "");
    insert(&definitions, header.end, "");
}
