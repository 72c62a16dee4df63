// Cuts source text into lexemes, just well enough to tell code from comments and strings.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/span.h"

enum {
    ESCAPES = 1,     // a backslash hides the next character
    ONE_LINE = 2,    // a line end closes it too
    STANDS_ALONE = 4 // it cannot follow a value, as a regular expression cannot
};

// A kind of comment or string.
typedef struct {
    const char *opener, *closer;
    int rules;
} enclosure;

typedef struct {
    enclosure comments[4], strings[6]; // each ends with {0}
    bool digit_separators;             // as in 1'000
    bool indents;                      // make its blocks
    bool line_ends_statement;          // unless it is plainly unfinished
    bool leaves_unset; // a variable may hold rubbish, and be set through its address
} syntax;

typedef struct {
    enum {
        LEXEME_END,
        LEXEME_WORD,   // a name, a keyword or a number
        LEXEME_STRING, // with its quotes; also a character or a regular expression
        LEXEME_MARK    // any other single character
    } kind;
    const char *text;
    size_t length;
} lexeme;

static inline span lexeme_span(lexeme lexeme) {
    return lexeme.text ? (span){lexeme.text, lexeme.text + lexeme.length} : span_of_text("");
}

// Start from {syntax, text, length}. To look ahead, read from a copy.
typedef struct {
    const syntax *syntax;
    const char *text;
    size_t length, at;
    lexeme last;
} lexer;

// Skips white space, comments and preprocessor lines.
lexeme lexer_next(lexer *in);

// Whether the lexeme is one of `words`, which spaces separate.
bool lexeme_is(lexeme lexeme, const char *words);
