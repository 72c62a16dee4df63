#include "steps/outline/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

enum { MOST_MACROS = 200, LONGEST_TYPE = 64 };

typedef struct {
    span name, word; // the word is empty unless it is all that the macro holds
} macro;

typedef struct {
    const syntax *syntax;
    const grammar *grammar;
    token_list list;
    macro macros[MOST_MACROS];
    size_t macro_count;
    const char *counted; // up to here, the lines have been counted
    uint32_t line;
} reader;

bool is_among(span word, const char *words) {
    return words && lexeme_is((lexeme){LEXEME_WORD, word.at, span_length(word)}, words);
}

bool ends_operand(const source_token *token) {
    if (token->kind == TOKEN_KEYWORD)
        return token->keyword >= KEYWORD_TRUE && token->keyword <= KEYWORD_NULL;
    return token->kind != TOKEN_MARK || is_mark(token, ") ] } ++ --");
}

static const macro *find_macro(const reader *reader, span name) {
    for (size_t i = reader->macro_count; i > 0; i--)
        if (span_equal(reader->macros[i - 1].name, name))
            return &reader->macros[i - 1];
    return NULL;
}

static void read_macros(reader *reader, span source) {
    while (source.at < source.end && reader->macro_count < MOST_MACROS) {
        span line = take_line(&source);
        if (!is_among(take_token(&line), "#define"))
            continue;
        lexer in = {reader->syntax, line.at, span_length(line), .at = 0};
        span name = lexeme_span(lexer_next(&in));
        lexeme word = lexer_next(&in);
        bool is_plain = word.kind == LEXEME_WORD && lexer_next(&in).kind == LEXEME_END &&
                        !find_macro(reader, name);
        reader->macros[reader->macro_count++] =
            (macro){name, is_plain ? lexeme_span(word) : (span){0}};
    }
}

static const source_token *last_token(const reader *reader) {
    static const source_token none;
    return reader->list.count ? &reader->list.items[reader->list.count - 1] : &none;
}

static void add(reader *reader, source_token token) {
    token_list *list = &reader->list;
    token.line = reader->line;
    token.partner = (uint32_t)list->count;
    list->items = array_grow(list->items, &list->capacity, list->count + 2, sizeof token);
    list->items[list->count++] = token;
}

static void add_mark(reader *reader, const char *mark, const char *at) {
    add(reader, (source_token){TOKEN_MARK, .text = {at, at}, .word = span_of_text(mark)});
}

// Takes the rest of a list of type arguments, if that is what follows a `<`.
static bool skip_type_arguments(lexer *in) {
    lexer ahead = *in;
    for (int depth = 1, taken = 0, brackets = 0; taken < LONGEST_TYPE && brackets >= 0; taken++) {
        lexeme next = lexer_next(&ahead);
        depth += lexeme_is(next, "<") - lexeme_is(next, ">");
        brackets += lexeme_is(next, "( [") - lexeme_is(next, ") ]");
        if (next.kind != LEXEME_WORD && !lexeme_is(next, "< > , : . * [ ] ( )"))
            return false;
        if (depth == 0 && brackets == 0) {
            *in = ahead;
            return true;
        }
    }
    return false;
}

static void take_operator(lexer *in) {
    static const char operators[] =
        ">>>= >>> <<= >>= **= //= === !== ... == != <= >= && || ++ -- += "
        "-= *= /= %= &= |= ^= << >> ** // -> => :: := ?? ?.";
    for (size_t length = smaller(4, in->length - in->at + 1); length > 1; length--) {
        if (lexeme_is((lexeme){LEXEME_MARK, in->text + in->at - 1, length}, operators)) {
            in->at += length - 1;
            return;
        }
    }
}

// As in 1.5e-9.
static void take_fraction(lexer *in) {
    for (; in->at < in->length; in->at++) {
        char byte = in->text[in->at];
        bool is_sign =
            (byte == '-' || byte == '+') && tolower((uint8_t)in->text[in->at - 1]) == 'e';
        if (!isalnum((uint8_t)byte) && byte != '.' && !is_sign)
            return;
    }
}

static void name_word(const reader *reader, source_token *token) {
    const macro *macro = find_macro(reader, token->text);
    token->word = macro && macro->word.at ? macro->word : token->text;
    token->kind = isdigit((uint8_t)*token->word.at) ? TOKEN_NUMBER : TOKEN_NAME;
    const char *const *keywords = reader->grammar->keywords;
    for (keyword each = KEYWORD_IF; each < KEYWORD_COUNT; each++) {
        if (is_among(token->word, keywords[each]) && !is_mark(last_token(reader), ". ->")) {
            token->kind = TOKEN_KEYWORD;
            token->keyword = each;
        }
    }
    token->is_macro = macro && !macro->word.at;
    for (library_call each = CALL_PURE; each < CALL_COUNT && !token->is_macro; each++)
        token->call = is_among(token->word, reader->grammar->calls[each]) ? each : token->call;
}

static void read_text(reader *reader, span text, bool is_quoted);

static void read_quoted_expressions(reader *reader, span string) {
    add_mark(reader, "(", string.end);
    for (const char *at = string.at; (at = memchr(at, '{', (size_t)(string.end - at)));) {
        const char *end = memchr(at, '}', (size_t)(string.end - at));
        if (!end)
            break;
        if (*string.at != '`' || at[-1] == '$')
            read_text(reader, (span){at + 1, end}, true);
        add_mark(reader, ",", at = end);
    }
    add_mark(reader, ")", string.end);
}

static void read_string(reader *reader, source_token token, bool is_quoted) {
    const char *prefixes = reader->grammar->string_prefix;
    const source_token *last = last_token(reader);
    span string = token.text;
    bool has_prefix = last->kind == TOKEN_NAME && last->text.end == string.at;
    bool holds_expressions =
        is_among(has_prefix ? last->text : (span){string.at, string.at + 1}, prefixes);
    if (has_prefix) {
        token.starts_line = last->starts_line;
        token.word.at = token.text.at = last->text.at;
        reader->list.count--;
    }
    token.kind = TOKEN_STRING;
    add(reader, token);
    if (holds_expressions && !is_quoted)
        read_quoted_expressions(reader, string);
}

static void read_text(reader *reader, span text, bool is_quoted) {
    lexer in = {reader->syntax, text.at, span_length(text), .at = 0};
    bool goes_on = false;
    for (lexeme next; (next = lexer_next(&in)).kind != LEXEME_END;) {
        size_t lines = count_lines((span){reader->counted, next.text});
        reader->counted = next.text;
        reader->line += (uint32_t)lines;
        if (lexeme_is(next, "<") && reader->grammar->has_types &&
            last_token(reader)->kind == TOKEN_NAME && skip_type_arguments(&in))
            continue;
        if (next.kind == LEXEME_MARK)
            take_operator(&in);
        else if (isdigit((uint8_t)*next.text))
            take_fraction(&in);
        span whole = {next.text, in.text + in.at};
        source_token token = {TOKEN_MARK, .text = whole, .word = whole,
                              .starts_line = (lines > 0 || reader->list.count == 0) && !goes_on};
        goes_on = lexeme_is(next, "\\");
        if (next.kind == LEXEME_WORD)
            name_word(reader, &token);
        if (next.kind == LEXEME_STRING)
            read_string(reader, token, is_quoted);
        else if (!goes_on)
            add(reader, token);
    }
}

static void pair_brackets(token_list *list) {
    uint32_t *open = memory_new(list->count + 1, sizeof *open), depth = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (is_mark(&list->items[i], "( [ {"))
            open[depth++] = i;
        else if (is_mark(&list->items[i], ") ] }") && depth > 0)
            list->items[open[--depth]].partner = i;
    }
    free(open);
}

token_list tokens_read(const syntax *syntax, const grammar *grammar, span source) {
    reader reader = {syntax, grammar, .counted = source.at, .line = 1};
    if (grammar->has_pointers)
        read_macros(&reader, source);
    read_text(&reader, source, false);
    span end = {source.end, source.end};
    add(&reader, (source_token){TOKEN_END, .text = end, .word = end, .starts_line = true});
    reader.list.count--;
    pair_brackets(&reader.list);
    return reader.list;
}
