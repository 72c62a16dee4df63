// Turns the words of a command line into a command_call. Each function prints its own errors.
#pragma once

#include "cli/options/command.h"
#include "language/language.h"

// Finds the command, which may be absent, and its options. It reorders `words`.
exit_status arguments_parse(int count, char **words, command_call *call);

// Finds the puzzle and counts the other operands, as the command asks.
exit_status arguments_take_operands(command_call *call);

// The language of that name, or NULL.
const language *language_argument(const command_call *call, const char *typed);
