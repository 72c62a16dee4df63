// The text of --help.
#pragma once

#include "cli/options/command.h"

// Describes call->command, or the whole program if there is none.
void help_write(const command_call *call, size_t width, buffer *out);
