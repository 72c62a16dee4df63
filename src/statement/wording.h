// All that is particular to one human language. pattern.h explains the patterns.
#pragma once

#include <stddef.h>

// In `meaning`, $a is what $a matched, and semicolons part clauses that must all hold. A clause may
// be in the notation, or a phrase again. Besides:
//
//     $x   is a list of subjects, and the meaning holds of each
//     $l   is a list of letters or values, in the words of `lists`
//     $s   is a description, which may be left out since it has nothing of `limiting`
//
// @nodes, @strings, @edges and @numbers are the arguments of that kind, and @array is the only array.
typedef struct {
    const char *pattern, *meaning;
} phrase;

// Each table ends with {0}.
typedef struct {
    const phrase *words;       // replaced wherever they stand, in this order
    const phrase *lists;       // likewise within $l
    const phrase *sentences;   // the first that gives rules which the examples obey is taken
    const char *limiting;      // words that may limit the inputs
    const phrase *definitions; // parts of the prose that give names
    // Words in the prose, and what they may say of argument $n. It is so if the examples agree.
    const phrase *properties;
    const char *promising; // words that promise something, wherever they are in the prose
    const char *given;     // a sentence about the input; $a is the part before the task
    const char *shaping;   // words that promise something there
    const char *asking;    // words that make another sentence one about the task
    // Of the answer:
    const char *any_order, *any_order_in_rows;
    const char *lists_all, *orders; // a list of all things is in any order, unless it names one
    const char *several_answers, *other_answer; // in the prose; in an example's explanation
    const char *tolerance;                      // of 10^-$d
} wording;

extern const wording english_wording, korean_wording;
