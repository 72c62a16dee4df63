// Errors in the format of an output whose values may be right. They are the same for every problem.
#pragma once

#include "judge/format/alphabet.h"
#include "judge/problem.h"

typedef struct {
    cause cause;
    cause of_function; // the same error in what a function returns, if that needs other words
    // Undoes the error in one foreign byte, whatever the right answer is. May be NULL.
    char (*undo)(const alphabet *alphabet, char byte);
    // Whether the two differ by no more than this error.
    bool (*excuses)(span expected, span actual);
} format_error;

// The narrowest come first: where several fit, the first is the cause.
enum { FORMAT_ERROR_DECIMALS = 5, FORMAT_ERROR_COUNT };
extern const format_error format_errors[FORMAT_ERROR_COUNT];
