// How a mistake shows in what a language's programs print. A ready command may be in any language,
// so the functions here ask every one.
#pragma once

#include "base/span.h"

typedef enum {
    ERROR_BAD_ACCESS,   // outside an array, or through a bad pointer
    ERROR_FREED_MEMORY, // used, or freed again
    ERROR_INT_OVERFLOW, // of a 32-bit integer
    ERROR_UNKNOWN_NAME,
    ERROR_DEEP_RECURSION,
    ERROR_END_OF_INPUT
} error_kind;

// A runtime or a sanitizer reports this kind of error if it says `text`, and also `with`, but not
// `without`. The last two may be NULL.
typedef struct {
    error_kind kind;
    const char *text, *with, *without;
} error_mark;

// Any member may be NULL.
typedef struct {
    const error_mark *marks; // ends with one that has no text
    // Whether a sanitizer saw a program run just past the end of a string of that length.
    bool (*overran_string)(span errors, size_t length);
    const char *no_values;    // the words that are printed for the lack of a value
    const char *null_pointer; // what the driver prints when a function returns one
    // A printed list stops after so many items, and goes on with "..." and this text.
    size_t listed_items;
    const char *more_items;
} symptoms;

bool errors_show(span errors, error_kind kind);
bool errors_show_string_overrun(span errors, size_t length);

bool token_is_no_value(span token);
bool token_is_null_pointer(span token);

// If the output is a list that was printed only in part, cuts it before the words that say so, and
// returns how many items it shows. Otherwise returns 0.
size_t cut_partial_list(span *output);
