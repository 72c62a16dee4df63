// topple list
#include "cli/task.h"
#include "problems/open/open.h"

static exit_status run_list(const command_call *call) {
    command_task task;
    task_start(&task, call);
    exit_status status = task_open_output(&task, call);
    if (status == EXIT_DONE && call->problem)
        call->problem->commands->describe(call->problem, &task.task);
    for (size_t i = 0; status == EXIT_DONE && !call->problem && all_puzzles[i]; i++) {
        problem *problem = problem_open(all_puzzles[i]->name, &(problem_parts){0}, &task.why);
        buffer_add(task.task.out, "\n", i > 0);
        problem->commands->describe(problem, &task.task);
        problem_free(problem);
    }
    return task_finish(&task, status);
}

const command list_command = {
    .name = "list",
    .usage = "[PROBLEM]",
    .summary = N_("name the puzzles and their shapes of input"),
    .details = N_(
        "Names each puzzle with its problem numbers, and below it the shapes that "
        "'topple gen --shape' takes. For a problem folder, it names the limits and the programs."),
    .takes_puzzle = PUZZLE_OPTIONAL,
    .takes_any_problem = true,
    .examples = (const char *const[]){"", "1158", NULL},
    .run = run_list,
};
