#include "cli/folder_job.h"

#include <string.h>

#include "cli/files/output.h"
#include "cli/problem_choice.h"
#include "cli/terminal/progress.h"
#include "os/signals.h"
#include "os/system.h"

exit_status folder_job_open(folder_job *job, const command_call *call, helper_role needed) {
    static const char *const lacks[] = {[HELPER_GENERATOR] = N_("%s has no generator"),
                                        [HELPER_VALIDATOR] = N_("%s has no validator"),
                                        [HELPER_REFERENCE] = N_("%s has no reference")};
    exit_status status = problem_choice_read(call, &job->folder);
    if (status != EXIT_DONE || folder_helper(&job->folder, needed))
        return status;
    const char *other = words_next(&job->folder.passed_over, NULL);
    if (other)
        complain(EXIT_DONE, tr(call->locale, "Passed over, as topple cannot build it: %s."), other);
    return complain(EXIT_USAGE, tr(call->locale, lacks[needed]), call->folder_name);
}

// The generators stand first, so that the case's own keeps its number.
static void drop_idle_helpers(folder_job *job) {
    problem_folder *folder = &job->folder;
    bool generated = job->content.origin.kind == FROM_HELPER;
    folder_drop_helpers(folder, HELPER_GENERATOR, generated ? job->content.origin.number + 1 : 0);
    folder_drop_helpers(folder, HELPER_FIXED_GENERATOR, 0);
    folder_drop_helpers(folder, HELPER_REFERENCE, !job->content.input_only);
    folder_drop_helpers(folder, HELPER_CHECKER, 0);
    for (size_t i = 0; i < folder->helper_count; i++)
        folder->helpers[i].optional = false;
}

static bool make_case(folder_job *job, runner *runner) {
    helper_set helpers = {0};
    work work = {0};
    work_state state = WORK_DONE;
    case_maker maker = {&helpers, .locale = runner->why->locale};
    job->made.content = &job->content;
    job->content.fleeting = job->content.cold = true;
    bool good = helpers_open(&helpers, &job->folder, runner) &&
                making_finish(&maker, runner, &job->made, &work, &state);
    if (good && state == WORK_FAULT)
        good = trouble_say(runner->why, TROUBLE_INPUT, 0, "%s", buffer_text(&work.remark));
    job->refusal = work.remark;
    helpers_close(&helpers);
    return good;
}

exit_status folder_job_run(folder_job *job, const command_call *call) {
    trouble why = {.locale = call->locale};
    machine machine = {0};
    runner runner;
    drop_idle_helpers(job);
    bool good = signals_catch() || trouble_of_system(&why);
    if (good) {
        good = runner_open(&runner, &machine, system_processors() > 1 ? 2 : 1, &why);
        runner.show_progress = progress_show;
        good = good && make_case(job, &runner);
        runner_close(&runner);
        progress_clear();
        signals_release();
    }
    machine_free(&machine);
    exit_status status = !good                        ? complain_of_trouble(&why)
                         : job->content.facts.illegal ? EXIT_WRONG
                                                      : EXIT_DONE;
    buffer_free(&why.text);
    return status;
}

exit_status folder_job_print(const command_call *call, const buffer *text) {
    output out;
    exit_status status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    buffer_append(&out.text, text);
    return output_close(&out, EXIT_DONE);
}

void folder_job_free(folder_job *job) {
    folder_free(&job->folder);
    buffer_free(&job->made.input);
    buffer_free(&job->made.expected);
    buffer_free(&job->content.other);
    buffer_free(&job->refusal);
}

exit_status refuse_other_options(const command_call *call, const char *const *taken) {
    for (size_t i = 0; strcmp(call->options[i].name, common_options->name) != 0; i++) {
        const char *name = call->options[i].name, *const *known = taken;
        while (*known && strcmp(*known, name) != 0)
            known++;
        if (call->values[i] && !*known && strcmp(name, "output") != 0)
            return complain(EXIT_USAGE,
                            tr(call->locale, "--%s is for the built-in puzzles, not for %s"), name,
                            call->folder_name);
    }
    return EXIT_DONE;
}
