#include "cli/options/command.h"

extern const command list_command, statement_command, template_command, solution_command,
    solve_command, explain_command, lesson_command, play_command, check_command, stress_command,
    gen_command, validate_command, export_command;

const command *const all_commands[] = {&list_command,     &statement_command,
                                       &template_command, &solution_command,
                                       &solve_command,    &explain_command,
                                       &lesson_command,   &play_command,
                                       &check_command,    &stress_command,
                                       &gen_command,      &validate_command,
                                       &export_command,   NULL};
