// One pass over a source, from which a language's `inspect` gathers the facts.
#pragma once

#include "language/facts.h"
#include "language/lexer.h"

enum { MOST_CLASSES = 8 };

typedef struct scan {
    lexer in;
    lexeme now, before[4];            // the nearest first
    const char *name, *function_name; // as in its source
    source_facts facts;

    size_t depth; // of braces; where blocks are indented instead, 1 inside any
    lexeme pending_class;
    struct {
        lexeme name;
        size_t depth; // of its members
    } classes[MOST_CLASSES];
    size_t class_count;
    char package[NAME_ROOM]; // with its last separator
    bool saw_function_name;
} scan;

// Moves to the next lexeme, and notes any file that it names. False at the end.
bool scan_next(scan *scan);

// Whether the text has `part` anywhere, even in a comment.
bool scan_mentions(const scan *scan, const char *part);

lexeme scan_peek(const scan *scan, int distance);
bool scan_is_call(const scan *scan, const char *names);

// Keeps track of blocks and classes. After a class's name, any of `breaks` shows that no body
// follows. Returns whether this lexeme is such a name.
bool scan_follow_braces(scan *scan, const char *breaks);
void scan_enter_class(scan *scan, lexeme name);
void scan_name_class(const scan *scan, const char *separator, char name[NAME_ROOM]);

// Whether this is the top level, or directly inside a class: not within some function.
bool scan_is_reachable(const scan *scan);

// Whether this is the function's name, where a judge could call it, and no better one is known.
bool scan_at_function(const scan *scan);
void scan_note_function(scan *scan, bool defined, const char *separator);

// Whether one of `types` stands in the list that follows, and that is of one parameter.
bool scan_takes_one(const scan *scan, const char *types);

// Returns false, and empties the name, if it does not fit.
bool name_append(char name[NAME_ROOM], const char *text, size_t length);
void name_set(char name[NAME_ROOM], lexeme from);
