#include "build/declarations.h"

// One declaration or definition at the outermost level.
typedef struct {
    lexer start, value; // `value` is before its body or its initial value, or else at its end
    bool stays;         // each file may have it as it is
    bool is_function, is_member;
    bool is_type, is_constant, has_value;
} declaration;

static lexeme peek(lexer in) {
    return lexer_next(&in);
}

// From just after an opening bracket to just after its partner.
static void skip_group(lexer *in) {
    for (size_t depth = 1; depth > 0 && lexer_next(in).kind != LEXEME_END;)
        depth = depth + lexeme_is(in->last, "( [ {") - lexeme_is(in->last, ") ] }");
}

// From just after a `<`.
static void skip_template_arguments(lexer *in) {
    for (size_t depth = 1; depth > 0 && lexer_next(in).kind != LEXEME_END;)
        depth = depth + lexeme_is(in->last, "<") - lexeme_is(in->last, ">");
}

// `template <>` begins an ordinary function, which is defined only once.
static bool is_for_each_file(lexer in) {
    if (!lexeme_is(in.last, "template"))
        return lexeme_is(in.last, "static inline constexpr extern typedef using static_assert");
    lexer_next(&in);
    return !lexeme_is(lexer_next(&in), ">");
}

// Reads up to its parameters, its value or its end. The last word there is its name.
static void read_head(lexer *in, declaration *read) {
    while (!lexeme_is(peek(*in), "( { = ;") && peek(*in).kind != LEXEME_END) {
        lexeme before = in->last, next = lexer_next(in);
        if (lexeme_is(next, "<")) {
            skip_template_arguments(in);
        } else if (lexeme_is(next, "[ __attribute__ __declspec")) {
            if (next.kind == LEXEME_WORD)
                lexer_next(in);
            skip_group(in);
        } else if (next.kind == LEXEME_WORD) {
            read->is_member = lexeme_is(before, ": ~") && !read->is_type;
        }
        read->stays |= is_for_each_file(*in) || lexeme_is(next, "operator");
        read->is_type |= lexeme_is(next, "class struct union enum");
        read->is_constant =
            lexeme_is(next, "const") || (read->is_constant && !lexeme_is(next, "*"));
    }
    read->is_function = lexeme_is(peek(*in), "(");
}

static declaration read_declaration(lexer *in) {
    declaration read = {.start = *in};
    read_head(in, &read);
    for (;;) {
        lexer before = *in;
        lexeme next = lexer_next(in);
        if (!read.has_value)
            read.value = before;
        read.has_value |= lexeme_is(next, "{ =");
        if (lexeme_is(next, "( {"))
            skip_group(in);
        if (next.kind == LEXEME_END || lexeme_is(next, ";") ||
            (read.is_function && lexeme_is(next, "{")))
            return read;
        if (read.is_type && next.kind == LEXEME_WORD) // as in `class Validator {...} validator;`
            read.is_type = read.has_value = false;
    }
}

typedef struct {
    const char *copied; // the header has been dealt with up to here
    buffer *out;
} copier;

static void copy_up_to(copier *copier, const char *end) {
    buffer_add(copier->out, copier->copied, (size_t)(end - copier->copied));
    copier->copied = end;
}

// What lies between the lexemes stays, since an #if may begin or end there.
static void leave_out(copier *copier, lexer from, const lexer *to) {
    while (from.at < to->at) {
        lexeme gone = lexer_next(&from);
        copy_up_to(copier, gone.text);
        copier->copied += gone.length;
    }
}

void declarations_extract(const syntax *syntax, span header, buffer *out) {
    lexer in = {syntax, header.at, .length = span_length(header)};
    copier copier = {header.at, out};
    while (peek(in).kind != LEXEME_END) {
        declaration read = read_declaration(&in);
        if (read.stays || read.is_type || lexeme_is(peek(read.start), ";"))
            continue;
        if (read.is_member) {
            leave_out(&copier, read.start, &in);
        } else if (read.is_function || !read.is_constant) {
            copy_up_to(&copier, peek(read.start).text);
            buffer_add_text(out, read.is_function ? "" : "extern ");
            leave_out(&copier, read.value, &in);
            buffer_add_char(out, ';');
        }
    }
    copy_up_to(&copier, header.end);
}
