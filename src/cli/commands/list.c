// topple list
#include "cli/problem_choice.h"
#include "cli/task.h"
#include "problems/open/listing.h"
#include "problems/open/open.h"

static void list_everything(command_task *task) {
    for (size_t i = 0; all_puzzles[i]; i++) {
        problem *problem = problem_open(all_puzzles[i]->name, &(problem_parts){0}, &task->why);
        buffer_add(task->task.out, "\n", i > 0);
        problem->commands->describe(problem, &task->task);
        problem_free(problem);
    }
    list_collection_sizes(&task->task);
}

static exit_status run_list(const command_call *call) {
    if (call->problem && call->operand_count > 0)
        return complain(EXIT_USAGE,
                        tr(call->locale, "'%s' is one argument too many; see 'topple %s --help'"),
                        call->operands[0], call->command->name);
    command_task task;
    task_start(&task, call);
    exit_status status = task_open_output(&task, call);
    if (status == EXIT_DONE && call->problem)
        call->problem->commands->describe(call->problem, &task.task);
    else if (status == EXIT_DONE && call->operand_count == 0)
        list_everything(&task);
    else if (status == EXIT_DONE && !list_matches(call->operands[0], &task.task))
        status = complain_of_problem_name(call, call->operands[0]);
    return task_finish(&task, status);
}

const command list_command = {
    .name = "list",
    .usage = "[PROBLEM]\nWORD",
    .summary = N_("name the problems, or find one by its title"),
    .details = N_("Names each puzzle with its problem numbers, and below it the shapes that "
                  "'topple gen --shape' takes. For a problem folder, it names the limits and the "
                  "programs; for a function, also how its statement was read. Any other WORD is "
                  "looked for in the titles of the collections' problems."),
    .takes_puzzle = PUZZLE_OPTIONAL,
    .takes_any_problem = true,
    .searches = true,
    .options = (const option_spec[]){OPTION_STATEMENT, OPTION_REFERENCE, {0}},
    .max_operands = 1,
    .examples = (const char *const[]){"", "1158", "BFS", NULL},
    .run = run_list,
};
