// topple gen
#include <string.h>

#include "cli/task.h"

static exit_status find_shape(const command_call *call, size_t *number) {
    const problem *problem = call->problem;
    const char *name = option_value(call, "shape");
    near_miss nearest = {.typed = name};
    for (const char *shape = NULL; name && (shape = words_next(&problem->shapes, shape));
         ++*number) {
        if (strcmp(shape, name) == 0)
            return EXIT_DONE;
        near_miss_consider(&nearest, shape);
    }
    if (nearest.best)
        return complain(EXIT_USAGE, tr(call->locale, "%s has no shape '%s'; did you mean '%s'?"),
                        problem->name, name, nearest.best);
    return !name ? EXIT_DONE
                 : complain(
                       EXIT_USAGE,
                       tr(call->locale, "%s has no shape '%s'; 'topple list %s' names its shapes"),
                       problem->name, name, problem->name);
}

static exit_status run_gen(const command_call *call) {
    input_choice choice = {0};
    if (find_shape(call, &choice.shape) != EXIT_DONE ||
        !option_number(call, "size", 1, call->problem->largest_size, &choice.size) ||
        !option_number(call, "count", 1, INT64_MAX, &choice.count) ||
        !option_number(call, "seed", 0, UINT64_MAX, &choice.seed))
        return EXIT_USAGE;
    command_task task;
    task_start(&task, call);
    exit_status status = task_open_output(&task, call);
    if (task.out.on_terminal) // where a bar would land in the middle of the input
        task.task.show_progress = NULL;
    if (status == EXIT_DONE)
        call->problem->commands->generate(call->problem, choice, &task.task);
    return task_finish(&task, status);
}

const command gen_command = {
    .name = "gen",
    .usage = "PROBLEM",
    .summary = N_("print an input of any size and shape"),
    .details = N_("Prints an input in the judge's exact format, in one of the shapes that 'topple "
                  "check' tries. The size may go far past the judge's limit. Within one release, a "
                  "seed gives the same bytes on every machine."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .takes_any_problem = true,
    .options =
        (const option_spec[]){
            {"size", 0, "N", N_("the size of one instance; by default the judge's largest"), NULL},
            {"count", 0, "N", N_("how many instances, where an input holds several; by default 1"),
             NULL},
            {"seed", 0, "S", N_("which random input to print; by default 0"), NULL},
            {"shape", 0, "NAME",
             N_("one of the shapes that 'topple list' names; by default random"), NULL},
            OPTION_OUTPUT,
            {0},
        },
    .examples = (const char *const[]){"{puzzle} --size 10", "{puzzle} --size 12 --seed 7",
                                      "{puzzle} --size 1000000 --shape random -o large.txt", NULL},
    .run = run_gen,
};
