// Why a solution could not be judged at all. Start from {.locale}; free `text`.
#pragma once

#include "base/buffer.h"
#include "base/messages.h"

typedef enum { TROUBLE_NONE, TROUBLE_INPUT, TROUBLE_MACHINE } trouble_kind;

typedef struct {
    locale_id locale;
    trouble_kind kind;
    buffer text;
    int error; // an errno value, or 0
} trouble;

// Each of these returns false, and the first trouble is the one that is kept.
bool trouble_say(trouble *why, trouble_kind kind, int error, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

bool trouble_copy(trouble *why, const trouble *earlier);

// For a failed call to the pool or to files.h, which has set errno.
bool trouble_of_system(trouble *why);
