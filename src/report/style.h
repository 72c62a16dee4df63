// How a report for people is to look.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/messages.h"

typedef struct {
    const char *name; // of the solution
    locale_id locale;
    size_t width;
    bool color;
    bool no_commands; // leave out the commands to try next, where there is no shell
} report_style;
