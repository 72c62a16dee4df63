// What the languages share in reading a function's definition.
#pragma once

#include "language/calls/calling.h"

static inline bool lexemes_equal(lexeme a, lexeme b) {
    return a.length == b.length && span_equal(lexeme_span(a), lexeme_span(b));
}

static inline lexer lexer_over(const syntax *syntax, span text) {
    return (lexer){.syntax = syntax, .text = text.at, .length = span_length(text)};
}

// Adds one, of which only the name is set.
definition *definitions_add(definition_list *list, lexeme name);

// Lists the functions of a language in which a result's type, a name and a list of parameters
// come before a block. `separator` joins the names of nested classes.
void definitions_list_typed(lexer text, const char *separator, definition_list *found);

// Steps over a list in round brackets, if that comes next, and gives what is inside.
bool take_bracketed(lexer *in, span *inside);

// Takes the text up to the next comma outside brackets. False if nothing is left.
bool take_parameter(lexer *list, span *parameter);

// In the words of any of the languages: "const vector<int>&", "List[int]", "number[]".
written_type type_read(const syntax *syntax, span text);

// A parameter whose type comes before its name, as in "int a[]". Either may be empty.
typedef struct {
    lexeme name;
    span type_text; // what stands before the name
    written_type written;
} typed_parameter;

typed_parameter parameter_read(const syntax *syntax, span text);

// These fill in a declaration, which starts from {0}.
void declare_parameter(declaration *out, lexeme name, span type_text, written_type type);
void declare_result(declaration *out, written_type type);

// Whether its body has no `return` with a value, as far as can be seen.
bool returns_nothing(const syntax *syntax, const definition *function);

// Whether the text speaks of a class of that name, and whether it defines one.
bool mentions_class(lexer text, const char *name);
bool defines_class(lexer text, const char *name);
