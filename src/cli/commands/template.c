// topple template and topple solution
#include "cli/arguments.h"
#include "cli/files/output.h"
#include "problems/commands.h"
#include "puzzles/sources.h"

static exit_status write_source(const command_call *call, source_kind kind) {
    const language *language = language_argument(call, call->operands[0]);
    if (!language)
        return EXIT_USAGE;
    output out;
    exit_status status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    out.keeps_old = true;
    const problem *problem = call->problem;
    bool exists =
        call->puzzle
            ? puzzle_write_source(call->puzzle, kind, language->extensions, call->locale, &out.text)
            : problem->signature && problem->commands->write_starter(problem, language, &out.text);
    if (!exists)
        status = complain(EXIT_USAGE, tr(call->locale, "%s has no such file in %s"),
                          call->puzzle ? call->puzzle->name : problem->name, language->title);
    return output_close(&out, status);
}

static exit_status run_template(const command_call *call) {
    return write_source(call, SOURCE_STARTER);
}

static exit_status run_solution(const command_call *call) {
    return write_source(call, SOURCE_SOLUTION);
}

const command template_command = {
    .name = "template",
    .usage = "PROBLEM LANGUAGE",
    .summary = N_("print a starter file for a solution of your own"),
    .details = N_("Prints a source file that compiles and reads the input, and leaves the answer "
                  "to you. LANGUAGE is {starter-languages}."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .takes_any_problem = true,
    .min_operands = 1,
    .max_operands = 1,
    .options = (const option_spec[]){OPTION_OUTPUT, {0}},
    .examples =
        (const char *const[]){"{puzzle} python -o mine.py", "{puzzle} java -o Main.java", NULL},
    .run = run_template,
};

const command solution_command = {
    .name = "solution",
    .usage = "PUZZLE LANGUAGE",
    .summary = N_("print a model solution to learn from"),
    .details = N_("Prints the textbook method as a source file with comments, in the form that the "
                  "puzzle's home judge takes. LANGUAGE is {starter-languages}."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .min_operands = 1,
    .max_operands = 1,
    .options = (const option_spec[]){OPTION_OUTPUT, {0}},
    .examples =
        (const char *const[]){"{puzzle} python", "{puzzle} cpp --locale ko -o model.cpp", NULL},
    .run = run_solution,
};
