// topple solve
#include "cli/files/input.h"
#include "cli/folder_job.h"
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
                                question->name, (*entry)->name, call->puzzle->name);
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
    const input *in = context;
    // A bar would land in the middle of answers that are being printed.
    if (!(in->answers->on_terminal && in->answers->text.bytes))
        progress_show(tr(in->text.locale, "Solving"), done, total);
}

static exit_status run_solve(const command_call *call) {
    input in;
    output out;
    solve_request request = {.json = option_value(call, "json") != NULL,
                             .textbook = option_value(call, "textbook") != NULL,
                             .watcher = &(watcher){show_progress, &in}};
    exit_status status = take_question(call, &request);
    if (status == EXIT_DONE)
        status = input_open(&in, call, call->operand_count ? call->operands[0] : NULL);
    if (status != EXIT_DONE)
        return status;
    status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE) {
        input_close(&in);
        return status;
    }
    in.answers = &out;
    call->puzzle->solving->solve(&in.text, &request, &out.text);
    buffer_flush(&out.text); // so that the answers so far stand before any error
    return output_close(&out, input_close(&in));
}

static exit_status solve_folder(const command_call *call) {
    folder_job job = {.content.origin.kind = FROM_USER};
    buffer bytes = {0};
    exit_status status = refuse_other_options(call, (const char *const[]){"example", NULL});
    if (status == EXIT_DONE)
        status = folder_job_open(&job, call, HELPER_REFERENCE);
    if (status == EXIT_DONE)
        status = input_read_text(call, call->operand_count ? call->operands[0] : NULL, &bytes);
    add_tidied(span_of(&bytes), &job.made.input);
    if (status == EXIT_DONE)
        status = folder_job_run(&job, call);
    if (status == EXIT_WRONG)
        status = complain(EXIT_USAGE, tr(call->locale, "the input is not legal; %s"),
                          buffer_text(&job.refusal));
    if (status == EXIT_DONE)
        status = folder_job_print(call, &job.made.expected);
    buffer_free(&bytes);
    folder_job_free(&job);
    return status;
}

const command solve_command = {
    .name = "solve",
    .usage = "PROBLEM [FILE]",
    .summary = N_("print the answer for an input of any size"),
    .details = N_("Reads an input in the judge's format, at any size, and prints the judge's "
                  "output. With no FILE, or with -, it reads standard input."),
    .takes_puzzle = PUZZLE_REQUIRED,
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
    .run_folder = solve_folder,
};
