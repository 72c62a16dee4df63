// topple solve
#include "cli/task.h"
#include "cli/terminal/progress.h"

// Finds which puzzle's own question was asked, if any.
static exit_status take_question(const command_call *call, solve_request *request) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        const puzzle_solving *solving = (*entry)->solving;
        for (size_t i = 0; i < solving->question_count; i++) {
            const puzzle_question *question = &solving->questions[i];
            if (!option_value(call, question->name))
                continue;
            if (*entry != call->puzzle)
                return complain(EXIT_USAGE, tr(call->locale, "--%s is a question about %s, not %s"),
                                question->name, (*entry)->name, call->problem->name);
            if (options_clash(call, "textbook", question->name) ||
                (request->question &&
                 options_clash(call, request->question->name, question->name)) ||
                (question->value &&
                 !option_number(call, question->name, 0, UINT64_MAX, &request->question_value)))
                return EXIT_USAGE;
            request->question = question;
        }
    }
    return EXIT_DONE;
}

static void show_progress(void *context, uint64_t done, uint64_t total) {
    const command_task *task = context;
    // A bar would land in the middle of answers that are being printed.
    if (!(task->out.on_terminal && task->out.text.bytes))
        progress_show(tr(task->why.locale, "Solving"), done, total);
}

static exit_status run_solve(const command_call *call) {
    command_task task;
    task_start(&task, call);
    solve_request request = {.json = option_value(call, "json") != NULL,
                             .textbook = option_value(call, "textbook") != NULL,
                             .watcher = &(watcher){show_progress, &task}};
    exit_status status = take_question(call, &request);
    if (status == EXIT_DONE)
        status = task_open_input(&task, call, call->operand_count ? call->operands[0] : NULL);
    if (status == EXIT_DONE)
        status = task_open_output(&task, call);
    if (status == EXIT_DONE)
        call->problem->commands->solve(call->problem, &request, &task.task);
    return task_finish(&task, status);
}

const command solve_command = {
    .name = "solve",
    .usage = "PROBLEM [FILE]",
    .summary = N_("print the answer for an input of any size"),
    .details = N_("Reads an input in the judge's format, at any size, and prints the judge's "
                  "output. With no FILE, or with -, it reads standard input."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .takes_any_problem = true,
    .max_operands = 1,
    .takes_questions = true,
    .options =
        (const option_spec[]){
            OPTION_EXAMPLE,
            OPTION_OUTPUT,
            {"json", 0, NULL, N_("print one JSON object a line"), NULL},
            {"textbook", 0, NULL, N_("use the textbook method instead of the fast one"), NULL},
            {0},
        },
    .examples = (const char *const[]){"{puzzle} -e {instance}", "{puzzle} input.txt -o answer.txt",
                                      "{puzzle} --json < input.txt", NULL},
    .run = run_solve,
};
