// How an output may differ from the expected one, and still be right.
#pragma once

#include "base/compare.h"
#include "values/agreement.h"

typedef enum {
    SPACING_FREE, // white space of any kind and amount parts tokens
    // Blanks at the end of a line or of the output are ignored, and a line end may stand for a
    // space. All other white space counts: at the start of a line, doubled, or as an empty line.
    SPACING_COUNTS,
    SPACING_EXACT // every byte of it
} spacing_rule;

// {0} is token by token, where letter case matters.
typedef struct {
    spacing_rule spacing;
    bool ignores_case;
    bool has_tolerance; // a token that is a number is then compared as one, even if both are 0
    double absolute, relative;
    bool exact_integers; // two plain integers get no tolerance
    bool as_values;      // each is a function's answer, and only `leeway` applies
    value_leeway leeway;
} output_rules;

// The first tokens that differ by these rules, white space aside.
comparison output_difference(const output_rules *rules, span expected, span actual);

// Where two outputs whose tokens agree first differ in white space that counts.
typedef struct {
    bool differs;
    size_t line;           // of the expected output, from 0
    span expected, actual; // the white space before `token`, as far as it counts
    span token;            // of the actual output; empty at its end
} spacing_difference;

spacing_difference output_spacing_difference(const output_rules *rules, span expected, span actual);

bool output_agrees(const output_rules *rules, span expected, span actual);

// Whether the token is a decimal number, such as -1.5e3, of any length.
bool token_is_real(span token, double *value);

// Whether it is only digits, perhaps after a minus sign.
bool token_is_integer(span token);

// Adds the text without the blanks at the ends of its lines and at its own end.
void output_trim(span text, buffer *out);
