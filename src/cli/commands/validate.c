// topple validate
#include "cli/task.h"

static exit_status run_validate(const command_call *call) {
    command_task task;
    task_start(&task, call);
    exit_status status =
        task_open_input(&task, call, call->operand_count ? call->operands[0] : NULL);
    if (status == EXIT_DONE)
        call->problem->commands->validate(call->problem, &task.task);
    status = task_finish(&task, status);
    return task.task.is_illegal && !task.in.error ? EXIT_WRONG : status;
}

const command validate_command = {
    .name = "validate",
    .usage = "PROBLEM [FILE]",
    .summary = N_("hold a test input against the judge's format and limits"),
    .details = N_("Checks that an input is, byte for byte, one that the judge could give: single "
                  "spaces, LF line ends, a final newline, and every size and value within the "
                  "limits. A valid input passes in silence. Otherwise it names the first fault's "
                  "line, column and rule, and exits with status 1."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .takes_any_problem = true,
    .max_operands = 1,
    .examples = (const char *const[]){"{puzzle} input.txt", "{puzzle} < input.txt", NULL},
    .run = run_validate,
};
