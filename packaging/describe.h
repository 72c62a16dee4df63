// The manual page and the shell completions, written from the tables that --help comes from.
#pragma once

#include "cli/options/command.h"

void manual_write(locale_id locale, buffer *out);
void bash_completion_write(buffer *out);
void zsh_completion_write(buffer *out);
