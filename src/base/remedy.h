// A small change to a solution or to its input. If a failing run passes with it, that proves a
// cause.
#pragma once

#include <stdbool.h>

typedef enum {
    REMEDY_NONE,
    REMEDY_TRIM, // the input has no line end after its last line
    REMEDY_QUICK_IO,
    REMEDY_DEEP_STACK,
    REMEDY_WIDE_INTEGERS,
    REMEDY_INTEGER_DIVISION,
    REMEDY_LOCAL_FILE, // the source names an input file in its working folder, and no other
    REMEDY_COUNT
} remedy;

static inline bool remedy_changes_source(remedy remedy) {
    return remedy != REMEDY_NONE && remedy != REMEDY_TRIM;
}
