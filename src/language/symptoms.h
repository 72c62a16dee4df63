// How mistakes show in what a language's programs print.
#pragma once

#include "base/span.h"

typedef enum {
    ERROR_BAD_ACCESS,   // outside an array, or through a bad pointer
    ERROR_FREED_MEMORY, // used, or freed again
    ERROR_INT_OVERFLOW, // of a 32-bit integer
    ERROR_UNKNOWN_NAME,
    ERROR_DEEP_RECURSION,
    ERROR_END_OF_INPUT,
    ERROR_FLOAT_FOR_INTEGER // as an index, say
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
