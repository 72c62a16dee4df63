// All that is particular to one human language. pattern.h explains the patterns.
#pragma once

#include <stddef.h>

// In `meaning`, $a is what $a matched, and semicolons part clauses that must all hold. A clause may
// be in the notation, or a phrase again. If it starts with ?, the examples must obey it, but it
// gives no rule. Besides:
//
//     $x         is a list of subjects, and the meaning holds of each
//     $l         is a list of letters or values, in the words of `lists`
//     $w         is known to be an array or a string
//     $r $s $t   are descriptions, which may be left out
//
// @nodes, @strings, @edges and @numbers are the arguments of that kind; @array is the only array.
typedef struct {
    const char *pattern, *meaning;
} phrase;

// Each table ends with {0}.
typedef struct {
    // For a constraint:
    const phrase *words;        // replaced wherever they stand, in this order
    const phrase *lists;        // likewise within $l
    const phrase *sentences;    // the first that gives rules which the examples obey is taken
    const phrase *descriptions; // what a description may not have, and its letter

    // For the prose:
    const phrase *definitions; // parts of it that give names or letters
    const phrase *harmless;    // taken out before the words below are looked for
    const char *promising;     // words that promise something, wherever they are
    const char *given;         // a sentence about the input; $a is the part before the task
    const char *joining;       // what parts one argument from the next there
    const char *sharing;       // words that speak of all those arguments
    const char *shaping;       // words that promise something there
    const char *asking;        // words that make any other sentence one about the task
    const char *stating;       // and words that make it one about the input
    // Words, and what they may say of arguments $m and $n, with | between the possibilities. It is
    // so if the examples agree. Where the input is given, a property must be so of some argument.
    const phrase *properties, *hints;

    // Of the answer:
    const char *any_order, *any_order_in_rows;
    const char *lists_all, *orders; // a list of all things is in any order, unless it names one
    const char *several_answers;    // in the prose
    const char *other_answer, *other_number; // in an example's explanation
    const char *tolerance;                   // of 10^-$d
} wording;

extern const wording english_wording, korean_wording;
