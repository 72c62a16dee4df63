// What a language adds to its table, so that solutions in it may be functions of any signature.
#pragma once

#include "base/span.h"
#include "language/facts.h"
#include "language/lexer.h"
#include "values/signature.h"

struct source;

// A function that a source defines at its top level, or directly in a class.
typedef struct {
    lexeme name;
    lexeme owner;               // its class; or empty
    char owner_path[NAME_ROOM]; // with the classes around that, as the language joins them
    bool is_public;
    span result, parameters; // as written; the latter without its brackets
    span comment;            // that may give its types instead
    span head;               // all that comes before its body
    const char *end;         // where the next one starts
} definition;

typedef struct {
    definition *items;
    size_t count, capacity;
} definition_list;

// A type as it is written.
typedef struct {
    value_type type;
    unsigned stars;
    lexeme strange; // the first word in it that we do not know; or empty
} written_type;

// What a definition says of its types.
typedef struct {
    signature signature;
    span parameter_types[MOST_PARAMETERS]; // as written
    lexeme strange;                        // the first word that we do not know; or empty
    bool has_too_many;                     // parameters
} declaration;

// One call that a driver is to make.
typedef struct {
    const struct source *source;
    const signature *wanted;
    const definition *found; // or NULL, and then the compiler is left to say what is odd
} call_site;

typedef struct calling {
    void (*list)(lexer text, definition_list *found);
    // `wanted` may be NULL. It settles what the definition leaves open.
    void (*declare)(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out);
    // `head` is the function's own, or empty for the usual one.
    void (*write_starter)(const signature *signature, span head, buffer *out);

    // The file that is written for each solution, and how. Both NULL if its driver needs none.
    const char *driver_file;
    void (*write_driver)(const call_site *call, buffer *out);
    bool hides_lengths; // of the arrays that it returns to Programmers

    // What the sites supply, and this machine may lack. It ends with {0}; or it is NULL.
    const struct missed_library {
        const char *mark; // of the error that a run then ends in
        const char *title, *command;
    } * libraries;
} calling;

extern const calling c_calling, cpp_calling, java_calling, python_calling, javascript_calling;
