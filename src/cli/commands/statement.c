// topple statement
#include "base/array.h"
#include "cli/task.h"

static exit_status run_statement(const command_call *call) {
    enum { WIDEST = 88 };
    command_task task;
    task_start(&task, call);
    exit_status status = task_open_output(&task, call);
    task.task.style.columns = smaller(task.task.style.columns, WIDEST);
    if (status == EXIT_DONE)
        call->problem->commands->write_statement(call->problem, &task.task);
    return task_finish(&task, status);
}

const command statement_command = {
    .name = "statement",
    .usage = "PROBLEM",
    .summary = N_("print a puzzle's rules, formats, limits and samples"),
    .details =
        N_("Prints the problem in our own words, with the judge's formats, limits and samples."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .takes_any_problem = true,
    .examples = (const char *const[]){"{puzzle}", "{puzzle} --locale ko", NULL},
    .run = run_statement,
};
