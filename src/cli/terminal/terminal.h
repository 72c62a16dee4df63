// What the user's terminal and environment ask for.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/messages.h"

// NULL if the variable is unset or empty.
const char *environment_setting(const char *name);

// From LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed.
locale_id locale_from_environment(void);

// Whether what goes to this descriptor should be in colour. `when` is --color, or NULL.
bool terminal_wants_color(const char *when, int descriptor);

// COLUMNS if it is set, else the terminal's width, else 80.
size_t terminal_width(int descriptor);
