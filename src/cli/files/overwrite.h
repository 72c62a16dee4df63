// Keeps a command from writing over what it reads.
#pragma once

#include "cli/options/command.h"

// Refuses the call if a file that it writes is, under any name or link, also standard input, an
// operand, a word after "--" or the FILE of another option.
exit_status refuse_overwriting(const command_call *call);

// The same for one more file that the command is about to read.
exit_status refuse_overwriting_of(const command_call *call, const char *input);
