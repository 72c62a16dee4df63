// topple check
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "cli/class/gathering.h"
#include "cli/class/marks.h"
#include "cli/class/record.h"
#include "cli/files/overwrite.h"
#include "cli/files/viewer_file.h"
#include "cli/files/watch.h"
#include "cli/problem_choice.h"
#include "cli/task.h"
#include "cli/terminal/progress.h"
#include "os/system.h"
#include "problems/open/open.h"
#include "report/terminal.h"

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20, MOST_CASES = 1000000000 };

typedef struct {
    const command_call *call;
    roster roster;
    check_options options;
    uint64_t jobs;
    bool as_class;
    feedback feedback;
    buffer *failing; // takes the failing input, unless it is NULL
} check_request;

static bool take_time_limit(const command_call *call, uint32_t *milliseconds) {
    const char *text = option_value(call, "time-limit");
    if (!text)
        return true;
    char *end;
    double seconds = strtod(text, &end);
    if (!*end && !text[strspn(text, "0123456789.")] && seconds >= 0.001 &&
        seconds <= MOST_SECONDS) {
        *milliseconds = (uint32_t)((uint64_t)(seconds * 10000 + 5) / 10);
        return true;
    }
    complain(EXIT_USAGE,
             tr(call->locale, "--time-limit cannot be '%s'; expected seconds, from 0.001 to %d"),
             text, MOST_SECONDS);
    return false;
}

static bool take_form(const command_call *call, check_options *options) {
    static const form program = FORM_PROGRAM, function = FORM_FUNCTION;
    const char *name = option_value(call, "as");
    if (!name || !call->problem)
        return true;
    options->form = strcmp(name, "function") == 0 ? &function : &program;
    bool has_function = call->problem->function_name && !call->trailing;
    if (options->form == &program && call->problem->signature && !call->trailing) {
        complain(EXIT_USAGE, "%s",
                 tr(call->locale, "--as program does not apply: this problem takes a function"));
        return false;
    }
    if (options->form != &function || has_function)
        return true;
    complain(
        EXIT_USAGE, "%s",
        tr(call->locale, "--as function needs a source file, and a puzzle that takes a function"));
    return false;
}

static bool take_defines(const command_call *call, check_options *options) {
    options->defines = call->repeated;
    if (*options->defines && call->trailing) {
        complain(EXIT_USAGE, "%s", tr(call->locale, "-D needs a source file, not a command"));
        return false;
    }
    for (const char *const *define = options->defines; *define; define++) {
        const char *end = *define;
        while (isalpha((unsigned char)*end) || *end == '_' ||
               (end > *define && isdigit((unsigned char)*end)))
            end++;
        if (end == *define || (*end && *end != '=')) {
            complain(EXIT_USAGE, tr(call->locale, "-D cannot be '%s'; expected NAME or NAME=VALUE"),
                     *define);
            return false;
        }
    }
    return true;
}

static bool refuse_options_of_one_problem(const command_call *call) {
    static const char *const names[] = {"example",   "input",     "as",        "tolerance",
                                        "reference", "generator", "validator", "checker",
                                        "statement", "watch"};
    for (size_t i = 0; !call->problem && i < COUNT_OF(names); i++)
        if (option_value(call, names[i])) {
            complain(EXIT_USAGE,
                     tr(call->locale, "--%s is for one problem; name it first: topple check "
                                      "PROBLEM SOURCE..."),
                     names[i]);
            return true;
        }
    return false;
}

static bool take_options(check_request *request) {
    static const char *const clashes[][2] = {
        {"json", "csv"},    {"example", "input"},  {"example", "cases"},     {"example", "seed"},
        {"input", "cases"}, {"input", "seed"},     {"csv", "save"},          {"feedback", "save"},
        {"csv", "watch"},   {"feedback", "watch"}, {"sandbox", "no-sandbox"}};
    const command_call *call = request->call;
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (options_clash(call, clashes[i][0], clashes[i][1]))
            return false;
    if (refuse_options_of_one_problem(call))
        return false;
    check_options *options = &request->options;
    *options = (check_options){.problem = call->problem,
                               .locale = call->locale,
                               .search.cold = option_value(call, "cold") != NULL,
                               .progress = progress_show,
                               .tell_waiting = progress_tell_waiting};
    request->jobs = smaller(system_processors(), MOST_JOBS);
    uint64_t megabytes = 0;
    bool good = option_number(call, "seed", 0, UINT64_MAX, &options->search.seed) &&
                option_number(call, "cases", 0, MOST_CASES, &options->search.extra_cases) &&
                option_number(call, "jobs", 1, MOST_JOBS, &request->jobs) &&
                option_number(call, "memory-limit", 1, MOST_MEGABYTES, &megabytes) &&
                take_time_limit(call, &options->time_limit_ms) && take_form(call, options) &&
                take_defines(call, options);
    options->whole_run = option_value(call, "html") || option_value(call, "feedback");
    options->jobs = (size_t)request->jobs;
    options->memory_limit_kb = megabytes * 1024;
    return good;
}

static exit_status take_input(const command_call *call) {
    if (!call->problem || (!option_value(call, "example") && !option_value(call, "input")))
        return EXIT_DONE;
    command_task task;
    task_start(&task, call);
    exit_status status = task_open_input(&task, call, option_value(call, "input"));
    task.in.held = &task.task.instances;
    if (status == EXIT_DONE)
        call->problem->commands->take_input(call->problem, &task.task);
    return task_finish(&task, status);
}

static exit_status vet_destinations(const check_request *request) {
    const command_call *call = request->call;
    if (option_value(call, "save") && request->as_class)
        return complain(
            EXIT_USAGE, "%s",
            tr(call->locale,
               "--save keeps the failing input of one solution; for many, --json has them all"));
    if (option_value(call, "html") && request->as_class)
        return complain(EXIT_USAGE, "%s",
                        tr(call->locale, "--html shows the run of one source file; for many, "
                                         "--feedback writes a page for each"));
    if (option_value(call, "html") && call->trailing)
        return complain(EXIT_USAGE, "%s",
                        tr(call->locale, "--html needs a source file, not a command"));
    exit_status status = viewer_file_vet(call);
    for (size_t i = 0; status == EXIT_DONE && i < request->roster.count; i++)
        status = refuse_overwriting_of(call, request->roster.rows[i].path.bytes);
    return status;
}

// Without a failing input there is nothing to keep, and the file is left as it is.
static exit_status save_input(const command_call *call, const judge_result *result) {
    const char *path = option_value(call, "save");
    const buffer *kept = result->verdict == VERDICT_AC ? &result->warning_input : &result->input;
    if (!path || kept->length == 0)
        return EXIT_DONE;
    output file;
    exit_status status = output_open(&file, call, path);
    if (status != EXIT_DONE)
        return status;
    buffer_append(&file.text, kept);
    if (buffer_flush(&file.text))
        status = complain(EXIT_DONE, tr(call->locale, "saved the input in %s"), path);
    return output_close(&file, status);
}

static void add_report_name(const problem *problem, const solution *solution, buffer *name) {
    buffer_add_text(name, solution->name);
    if (problem->name && !problem->puzzle_name) // a puzzle's report speaks in its own terms
        buffer_printf(name, ", %s", problem->title);
}

static void write_report(const command_call *call, const char *name, const check_record *record,
                         output *out) {
    if (option_value(call, "json")) {
        record_write_json(record, &out->text);
        return;
    }
    report_options options = {call->locale, name, .has_shell = true,
                              .offers_viewer = !option_value(call, "html")};
    terminal_style style = {smaller(out->columns, WIDEST_REPORT), out->color};
    report_write_text(&record->result, options, style, &out->text);
}

static exit_status open_feedback(check_request *request) {
    const command_call *call = request->call;
    request->feedback = (feedback){.roster = &request->roster,
                                   .folder = option_value(call, "feedback"),
                                   .locale = call->locale};
    return feedback_open(&request->feedback);
}

// A fault in one of the problems that the user has named shows before any solution is run.
static bool try_problems(const command_call *call, check *check, trouble *why) {
    bool good = true;
    for (const char *name = NULL; good && (name = words_next(&call->problem_names, name));) {
        problem *problem = problem_open(name, &(problem_parts){0}, why);
        good = problem && check_take_problem(check, problem, true, why);
        check_drop_problem(check);
        problem_free(problem);
    }
    return good;
}

static bool open_check(const check_request *request, check *check, trouble *why) {
    const roster *roster = &request->roster;
    solution *solutions = memory_new(roster->count, sizeof *solutions);
    for (size_t i = 0; i < roster->count; i++)
        solutions[i] = roster->rows[i].solution;
    bool good = check_open(check, &request->options, solutions, roster->count, why);
    free(solutions);
    return good && try_problems(request->call, check, why);
}

// The output opens first, so that a bad -o costs no wait, and so that after a signal the check
// cleans up before the output does.
static exit_status judge_all(check_request *request) {
    const command_call *call = request->call;
    output out;
    exit_status status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    const roster *roster = &request->roster;
    const solution *first = &roster->rows->solution;
    check_record record = {roster->rows, .why.locale = call->locale};
    buffer name = {0};
    if (!request->as_class)
        add_report_name(call->problem, first, &name);
    check check;
    bool ready = open_check(request, &check, &record.why);
    if (ready && request->as_class) {
        status =
            check_class(call, &check, roster, request->feedback.folder ? &request->feedback : NULL,
                        &out, &record.why);
    } else if (ready && check_solution(&check, first, request->jobs, &record.result, &record.why)) {
        write_report(call, buffer_text(&name), &record, &out);
        status = record_status(&record);
    }
    progress_clear();
    check_close(&check);
    // A class's table is worth keeping even if some of its rows are errors.
    bool whole = record.why.kind == TROUBLE_NONE;
    exit_status ending = output_close(&out, whole ? EXIT_DONE : complain_of_trouble(&record.why));
    if (ending == EXIT_DONE)
        ending = save_input(call, &record.result);
    if (ending == EXIT_DONE && !request->as_class)
        ending = viewer_file_write(call, buffer_text(&name), &record.result);
    if (request->failing && record.result.verdict != VERDICT_AC && record.result.input.length > 0) {
        request->failing->length = 0;
        buffer_append(request->failing, &record.result.input);
    }
    record_free(&record);
    buffer_free(&name);
    return ending == EXIT_DONE ? status : ending;
}

static exit_status judge_after_save(void *context, buffer *failing) {
    check_request *request = context;
    request->failing = failing;
    request->options.earlier = failing->length > 0 ? buffer_text(failing) : NULL;
    return judge_all(request);
}

static exit_status watch_solution(check_request *request) {
    static const char *const helpers[] = {"reference", "generator", "validator", "checker"};
    const command_call *call = request->call;
    const solution *solution = &request->roster.rows->solution;
    word_list paths = {0};
    if (!request->as_class && !solution->command)
        solution_list_files(solution, call->problem->function_name, &paths);
    for (char **word = solution->command; word && *word; word++)
        if (file_stamp(*word) != 0)
            words_add(&paths, *word);
    bool named = paths.length > 0;
    for (size_t i = 0; i < COUNT_OF(helpers); i++)
        if (option_value(call, helpers[i]))
            words_add(&paths, option_value(call, helpers[i]));
    exit_status status =
        named ? watch_files(call, &paths, judge_after_save, request)
              : complain(EXIT_USAGE, "%s",
                         tr(call->locale,
                            "--watch needs one source file, or a command that names a file"));
    buffer_free(&paths);
    return status;
}

// One's own solution may use any file. Others' solutions keep to their own folders.
static void choose_sandbox(check_request *request) {
    const command_call *call = request->call;
    roster *roster = &request->roster;
    bool several = roster->count > 1 || roster->has_folder;
    request->options.sandbox = option_value(call, "no-sandbox") ? SANDBOX_DECLINED
                               : option_value(call, "sandbox")  ? SANDBOX_ASKED_FOR
                               : several                        ? SANDBOX_BY_DEFAULT
                                                                : SANDBOX_FOR_HELPERS;
    if (roster->count == 1 && !several && request->options.sandbox != SANDBOX_ASKED_FOR)
        roster->rows->solution.root = NULL;
}

static exit_status run_check(const command_call *call) {
    check_request request = {.call = call};
    exit_status status = take_options(&request) ? roster_gather(call, &request.roster) : EXIT_USAGE;
    choose_sandbox(&request);
    request.as_class = request.roster.count > 1 || request.roster.has_folder || !call->problem ||
                       option_value(call, "csv") || option_value(call, "feedback");
    request.options.tracing = option_value(call, "trace") ? TRACING_ALL
                              : request.as_class && !option_value(call, "feedback")
                                  ? TRACING_NONE
                                  : TRACING_FAILURE;
    if (status == EXIT_DONE && call->trailing && option_value(call, "trace"))
        status = complain(EXIT_USAGE, "%s",
                          tr(call->locale, "--trace needs a source file, not a command"));
    if (status == EXIT_DONE)
        status = vet_destinations(&request);
    if (status == EXIT_DONE)
        status = take_input(call);
    if (status == EXIT_DONE && option_value(call, "feedback"))
        status = open_feedback(&request);
    if (status == EXIT_DONE)
        status = option_value(call, "watch") ? watch_solution(&request) : judge_all(&request);
    feedback_free(&request.feedback);
    roster_free(&request.roster);
    return status;
}

static exit_status run_stress(const command_call *call) {
    bool has_input = option_value(call, "example") || option_value(call, "input");
    if (!has_input && !option_value(call, "statement") &&
        (!option_value(call, "reference") || !option_value(call, "generator")))
        return complain(EXIT_USAGE, "%s",
                        tr(call->locale, "stress needs --reference FILE and --generator FILE, or a "
                                         "function's --statement FILE"));
    return run_check(call);
}

static const option_spec check_option_specs[] = {
    OPTION_EXAMPLE,
    {"input", 0, "FILE", N_("try only the input in FILE; like -e, it shows debug prints"), NULL},
    {"trace", 0, NULL, N_("show every step of the solution, up to 1000"), NULL},
    {"define", 'D', "NAME...", N_("define NAME or NAME=VALUE for the solution, as in -D LOCAL"),
     NULL},
    {"html", 0, "FILE", N_("write the whole run to FILE, as a page to step through"), NULL},
    {"save", 0, "FILE", N_("keep the failing input in FILE"), NULL},
    {"cases", 0, "N", N_("try N more random cases"), NULL},
    {"seed", 0, "S", N_("choose other random cases"), NULL},
    {"jobs", 0, "N", N_("run N programs at once; by default one a processor"), NULL},
    {"time-limit", 0, "SECONDS", N_("allow this much time a run, in any language"), NULL},
    {"memory-limit", 0, "MB", N_("allow this much memory above an empty program"), NULL},
    {"tolerance", 0, "EPS", N_("accept real numbers within this absolute or relative error"), NULL},
    {"as", 0, "FORM", N_("judge it as a whole program or as a function"), "program|function"},
    {"sandbox", 0, NULL, N_("keep the solution from your files and the network"), NULL},
    {"no-sandbox", 0, NULL,
     N_("run even several solutions, and a collection's helpers, with your own rights"), NULL},
    {"watch", 0, NULL, N_("check again on each save, until Ctrl-C"), NULL},
    {"cold", 0, NULL, N_("start the solution afresh for every case"), NULL},
    {"json", 0, NULL, N_("print one JSON object a solution"), NULL},
    {"csv", 0, NULL, N_("print a table for a spreadsheet"), NULL},
    {"feedback", 0, "DIR", N_("write each student's report into DIR, and sum up the common causes"),
     NULL},
    {"grid", 0, NULL, N_("show a class as a grid of students by problems"), NULL},
    {"redo", 0, NULL, N_("judge again even the solutions that have not changed"), NULL},
    OPTIONS_OF_HELPERS,
    OPTION_OUTPUT,
    {0},
};

const command check_command = {
    .name = "check",
    .usage = "[PROBLEM] SOURCE...\nPROBLEM,PROBLEM... FOLDER\nPROBLEM -- COMMAND [ARG...]",
    .summary = N_("judge a solution, and find the smallest input that it fails on"),
    .details =
        N_("Builds and runs a solution in {languages}, or any command after "
           "--, and says what is wrong with it. Without PROBLEM, it finds each solution's problem "
           "by the file's name or by an address in it, so a whole repository can be checked at "
           "once. Several files, or a folder, give a table, and several problems give a grid of "
           "students. These run in a sandbox. A single solution runs with your own rights, so use "
           "--sandbox if it is someone else's."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .finds_problem = true,
    .takes_any_problem = true,
    .max_operands = SIZE_MAX,
    .takes_trailing = true,
    .options = check_option_specs,
    .examples = (const char *const[]){"{puzzle} mine.py", "{puzzle} mine.c -e {instance}",
                                      "1158 josephus.py", "leetcode/3 mine.py", "BOJ_1158.java",
                                      "my-solutions/", "1158,2164 class/ --feedback feedback/",
                                      "{puzzle} class/ --csv -o marks.csv",
                                      "{puzzle} -- ruby mine.rb", NULL},
    .run = run_check,
};

const command stress_command = {
    .name = "stress",
    .usage = "SOURCE... --reference FILE --generator FILE\nSOURCE... [--reference FILE] "
             "--statement FILE",
    .summary = N_("judge a solution to any problem, against one that is known to be right"),
    .details = N_("Works as 'topple check' does, on a problem that is made of the files named. The "
                  "generator gets a seed as its first argument. With a validator, the failing "
                  "input is shrunk too. A function needs neither: its statement gives the inputs."),
    .takes_any_problem = true,
    .max_operands = SIZE_MAX,
    .takes_trailing = true,
    .options = check_option_specs,
    .examples =
        (const char *const[]){"mine.cpp --reference slow.py --generator gen.py",
                              "Solution.java --reference accepted.py --statement problem.txt",
                              NULL},
    .run = run_stress,
};
