// Errors and notes, on standard error.
#pragma once

#include "os/trouble.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_WRONG = 1,   // the thing examined is wrong
    EXIT_USAGE = 2,   // bad usage, or unreadable input
    EXIT_MACHINE = 3, // memory, a write, a missing compiler
    EXIT_UNSURE = 4   // it is neither right nor proven wrong
} exit_status;

// Of 3, 2, 1, 4 and 0, the one that comes first.
static inline exit_status graver_status(exit_status a, exit_status b) {
    if (a == EXIT_UNSURE || b == EXIT_UNSURE)
        return a == EXIT_DONE || b == EXIT_DONE ? EXIT_UNSURE : a == EXIT_UNSURE ? b : a;
    return a > b ? a : b;
}

// Prints "topple: MESSAGE" as one line and returns `status`. The whole message is escaped, so
// file names and other text from outside can go straight in.
exit_status complain(exit_status status, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

exit_status complain_of_trouble(const trouble *why);

exit_status trouble_status(const trouble *why);
void trouble_describe(const trouble *why, buffer *out);

// What an errno value means, in the user's language where it is a common one.
const char *error_reason(locale_id locale, int number);

// Finds the known name that a mistyped one is closest to. Start from {.typed = text}.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is close
    size_t distance;
} near_miss;

void near_miss_consider(near_miss *nearest, const char *candidate);
