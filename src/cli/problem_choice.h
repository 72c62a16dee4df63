// The problem that a command names, when it is no built-in puzzle.
#pragma once

#include "cli/options/command.h"
#include "problems/folder/folder.h"

// Options that add to a folder's helpers, or replace them.
#define OPTIONS_OF_HELPERS                                                                         \
    {"reference", 0, "FILE", N_("a solution that is known to be right"), NULL},                    \
        {"generator", 0, "FILE",                                                                   \
         N_("a program that prints an input for the seed that it is given"), NULL},                \
        {"validator", 0, "FILE", N_("a program that exits with 0 if its input is legal"), NULL}, { \
        "checker", 0, "FILE", N_("a program that grades an output, as testlib's do"), NULL         \
    }

// Reads the folder at call->folder_path, if there is one, and puts in the helpers that options
// name. Prints any error. Free the folder in any case.
exit_status problem_choice_read(const command_call *call, problem_folder *folder);

// Prints an error if such an option comes with a built-in puzzle.
exit_status refuse_helpers(const command_call *call);

exit_status complain_of_number(const command_call *call, const char *number);

// "1158 (요세푸스 문제)"
void add_problem_name(const problem_folder *folder, buffer *out);
