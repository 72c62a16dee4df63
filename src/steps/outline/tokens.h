// A source as a list of tokens: its lexemes, with each operator and number in one piece, the
// brackets paired, and type arguments such as <int> left out.
#pragma once

#include "base/span.h"
#include "language/grammar.h"
#include "language/lexer.h"

typedef struct {
    enum { TOKEN_END, TOKEN_NAME, TOKEN_KEYWORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_MARK } kind;
    keyword keyword;
    library_call call; // what the library's function of this name does
    span text;         // in the source
    span word;         // the same, or what a macro of one word stands for
    uint32_t line;
    uint32_t partner; // the bracket that closes this one; else its own index
    bool starts_line;
    bool is_macro; // that is not understood, so the name means nothing
} source_token;

// The last is a TOKEN_END, and is not counted. They point into the source. Free `items`.
typedef struct {
    source_token *items;
    size_t count, capacity;
} token_list;

// A string with expressions in it becomes a call: f"{a} {b}" is read as f"{a} {b}"(a, b,).
token_list tokens_read(const syntax *syntax, const grammar *grammar, span source);

// `words` is a list that spaces separate, or NULL.
bool is_among(span word, const char *words);

static inline bool is_mark(const source_token *token, const char *marks) {
    return token->kind == TOKEN_MARK && is_among(token->word, marks);
}

// Whether a binary operator may follow it.
bool ends_operand(const source_token *token);
