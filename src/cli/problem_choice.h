// The problem that a command line names.
#pragma once

#include "cli/options/command.h"

#define OPTION_STATEMENT                                                                           \
    { "statement", 0, "FILE", N_("the statement of a function, which gives its inputs"), NULL }
#define OPTION_REFERENCE                                                                           \
    { "reference", 0, "FILE", N_("a solution that is known to be right"), NULL }

// Options that add to a folder's helpers, or replace them.
#define OPTIONS_OF_HELPERS                                                                         \
    OPTION_STATEMENT, OPTION_REFERENCE,                                                            \
        {"generator", 0, "FILE",                                                                   \
         N_("a program that prints an input for the seed that it is given"), NULL},                \
        {"validator", 0, "FILE", N_("a program that exits with 0 if its input is legal"), NULL}, { \
        "checker", 0, "FILE", N_("a program that grades an output, as testlib's do"), NULL         \
    }

// Sets call->problem, and prints any error. Without a name, the options alone make the problem.
// For solutions to several problems, it stays NULL.
exit_status choose_problem(command_call *call, const char *typed);

// Sets call->puzzle, for a command that takes only those. `name` is NULL if it was left out.
exit_status choose_puzzle(command_call *call, const char *name);

// Says that no problem has that name, and what might help.
exit_status complain_of_problem_name(const command_call *call, const char *name);
