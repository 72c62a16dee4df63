// What the commands ask of a folder.
#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "os/signals.h"
#include "os/system.h"
#include "problems/cases/folder_problem.h"

static void list_part(const problem_task *task, const char *label, const char *text) {
    enum { LABEL_WIDTH = 17 };
    label = tr(task->why->locale, label);
    buffer_printf(task->out, "  %s%*s", label, LABEL_WIDTH - (int)text_width(label, strlen(label)),
                  "");
    text_escape(task->out, text, strlen(text));
    buffer_add_char(task->out, '\n');
}

static void describe(const problem *problem, const problem_task *task) {
    const problem_folder *folder = &((const folder_problem *)problem)->folder;
    task_write_lines(task, span_of_text(problem->title));
    list_part(task, N_("folder"), folder->path.bytes);
    buffer text = {0};
    buffer_printf(&text, "%u ms, %u MB", (unsigned)problem->time_limit_ms,
                  (unsigned)problem->megabytes);
    list_part(task, N_("limits"), buffer_text(&text));
    text.length = 0;
    buffer_printf(&text, "%zu", folder->fixed_count);
    list_part(task, N_("fixed inputs"), buffer_text(&text));
    for (size_t i = 0; i < folder->helper_count; i++) {
        const helper_file *helper = &folder->helpers[i];
        list_part(task, helper_role_names[helper->role], folder_shorten(folder, helper->path));
    }
    for (const char *name = NULL; (name = words_next(&folder->passed_over, name));)
        list_part(task, N_("passed over"), name);
    buffer_free(&text);
}

static span read_to_show(const char *path, locale_id locale, buffer *text) {
    enum { MOST_BYTES = 1 << 18 };
    buffer bytes = {0};
    text->length = 0;
    if (file_read(path, MOST_BYTES, &bytes))
        add_tidied(span_of(&bytes), text);
    else
        buffer_printf(text, tr(locale, "cannot read %s: %s"), path, strerror(errno));
    buffer_free(&bytes);
    return span_of(text);
}

static void write_statement(const problem *problem, const problem_task *task) {
    const problem_folder *folder = &((const folder_problem *)problem)->folder;
    locale_id locale = task->why->locale;
    buffer text = {0}, answer = {0};
    task_write_lines(task, span_of_text(problem->title));
    task_write_lines(task, span_of(&folder->link));
    buffer_add_char(task->out, '\n');
    task_write_lines(task, folder->statement_path.length > 0
                               ? read_to_show(folder->statement_path.bytes, locale, &text)
                               : span_of_text(tr(locale, "The folder has no statement.")));
    buffer_add_char(task->out, '\n');
    buffer_printf(task->out, tr(locale, "A solution has %u ms and %u MB."),
                  (unsigned)problem->time_limit_ms, (unsigned)problem->megabytes);
    buffer_add_char(task->out, '\n');
    for (size_t i = 0, count = 0; i < folder->fixed_count; i++) {
        const fixed_case *sample = &folder->fixed[i];
        if (strstr(folder_shorten(folder, sample->input), "sample") && sample->answer)
            task_write_sample(task, ++count, read_to_show(sample->input, locale, &text),
                              read_to_show(sample->answer, locale, &answer));
    }
    buffer_free(&text);
    buffer_free(&answer);
}

static bool refuse_option(const problem *problem, const char *option, trouble *why) {
    return !option || trouble_say(why, TROUBLE_INPUT, 0,
                                  tr(why->locale, "--%s is for the built-in puzzles, not for %s"),
                                  option, problem->name);
}

static bool require_helper(const problem_folder *folder, helper_role role, trouble *why) {
    static const char *const lacks[] = {[HELPER_GENERATOR] = N_("%s has no generator"),
                                        [HELPER_VALIDATOR] = N_("%s has no validator"),
                                        [HELPER_REFERENCE] = N_("%s has no reference")};
    if (folder_helper(folder, role))
        return true;
    trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, lacks[role]), folder->name.bytes);
    if (folder->passed_over.length > 0) {
        buffer_add_text(&why->text, ". ");
        tell_passed_over(folder, why->locale, &why->text);
    }
    return false;
}

static bool read_input(const problem_task *task, buffer *bytes) {
    enum { MOST_MEGABYTES = 16 };
    if (task->example)
        buffer_printf(bytes, "%s\n", task->example);
    for (ptrdiff_t got = !task->example; got > 0; bytes->length += got > 0 ? (size_t)got : 0) {
        if (bytes->length > MOST_MEGABYTES << 20)
            return trouble_say(task->why, TROUBLE_INPUT, 0,
                               tr(task->why->locale, "%s is too long; expected at most %d MB"),
                               task->input_name, MOST_MEGABYTES);
        got = task->read_bytes(task->source, buffer_reserve(bytes, BUFFER_BLOCK), BUFFER_BLOCK);
    }
    return true;
}

static bool take_input(problem *problem, problem_task *task) {
    buffer bytes = {0};
    problem->given = read_input(task, &bytes);
    add_tidied(span_of(&bytes), &((folder_problem *)problem)->given);
    buffer_free(&bytes);
    return problem->given;
}

// The generators stand first, so that the case's own keeps its number.
static void drop_idle_helpers(problem_folder *folder, const folder_case *content) {
    bool generated = content->origin.kind == FROM_HELPER;
    folder_drop_helpers(folder, HELPER_GENERATOR, generated ? content->origin.number + 1 : 0);
    folder_drop_helpers(folder, HELPER_FIXED_GENERATOR, 0);
    folder_drop_helpers(folder, HELPER_REFERENCE, !content->input_only);
    folder_drop_helpers(folder, HELPER_CHECKER, 0);
    for (size_t i = 0; i < folder->helper_count; i++)
        folder->helpers[i].optional = false;
}

static bool build_helpers(folder_problem *self, runner *runner) {
    helper_set *helpers = &self->helpers;
    bool good =
        helpers_open(helpers, &self->folder, runner) && helpers_build(helpers, runner, NULL, 0);
    for (size_t i = 0; good && i < self->folder.helper_count; i++)
        good = helper_works(helpers, i) || self->folder.helpers[i].optional ||
               trouble_copy(runner->why, helper_complaint(helpers, i));
    return good;
}

// Makes one case from start to end, and prints its input or, if it has one, its answer. `refusal`
// comes before the validator's words on an illegal input.
static bool make_alone(folder_problem *self, folder_case content, const char *refusal,
                       problem_task *task) {
    if (!signals_catch())
        return trouble_of_system(task->why);
    content.fleeting = content.cold = true;
    drop_idle_helpers(&self->folder, &content);
    problem_case made = {.content = &content};
    buffer_append(&made.input, &self->given);
    machine machine = {0};
    runner runner;
    work work = {0};
    work_state state = WORK_DONE;
    case_maker maker = {&self->helpers, .locale = self->locale};
    bool good = runner_open(&runner, &machine, system_processors() > 1 ? 2 : 1, task->why);
    runner.show_progress = task->show_progress;
    good = good && build_helpers(self, &runner);
    outcome outcome;
    for (; good && (state = making_advance(&maker, &made, &work)) == WORK_WAITS;
         work.outcome = &outcome)
        good = helpers_start(&self->helpers, &runner, &work.wanted) >= 0 &&
               runner_wait(&runner, &outcome) >= 0;
    helpers_close(&self->helpers);
    runner_close(&runner);
    signals_release();
    machine_free(&machine);
    task->is_illegal = content.facts.illegal;
    if (good && (state == WORK_FAULT || task->is_illegal))
        good = trouble_say(task->why, TROUBLE_INPUT, 0, "%s%s", task->is_illegal ? refusal : "",
                           buffer_text(&work.remark));
    if (good && task->out)
        buffer_append(task->out, content.input_only ? &made.input : &made.expected);
    buffer_free(&made.input);
    buffer_free(&made.expected);
    buffer_free(&work.remark);
    return good;
}

static bool generate(problem *problem, input_choice choice, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    folder_case content = {{FROM_HELPER, choice.shape, .seed = choice.seed}, .input_only = true};
    const char *option = choice.size ? "size" : choice.count ? "count" : NULL;
    return refuse_option(problem, option, task->why) &&
           require_helper(&self->folder, HELPER_GENERATOR, task->why) &&
           make_alone(self, content, tr(task->why->locale, "that seed gives an illegal input; "),
                      task);
}

static bool solve(problem *problem, const solve_request *request, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    const char *option = request->json ? "json" : request->textbook ? "textbook" : NULL;
    return refuse_option(problem, option, task->why) &&
           require_helper(&self->folder, HELPER_REFERENCE, task->why) &&
           take_input(problem, task) &&
           make_alone(self, (folder_case){.origin.kind = FROM_USER},
                      tr(task->why->locale, "the input is not legal; "), task);
}

static bool validate(problem *problem, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    buffer place = {0};
    buffer_printf(&place, "%s: ", task->input_name);
    bool good = require_helper(&self->folder, HELPER_VALIDATOR, task->why) &&
                read_input(task, &self->given) &&
                make_alone(self, (folder_case){.origin.kind = FROM_USER, .input_only = true},
                           buffer_text(&place), task);
    buffer_free(&place);
    return good;
}

static bool open_helpers(problem *problem, runner *runner) {
    folder_problem *self = (folder_problem *)problem;
    return folder_can_judge(&self->folder, problem->given, runner->why) &&
           helpers_add_backwards(&self->folder, runner->why) && build_helpers(self, runner);
}

static void close_helpers(problem *problem) {
    helpers_close(&((folder_problem *)problem)->helpers);
}

static int start_helper(problem *problem, runner *runner, const helper_run *run) {
    return helpers_start(&((folder_problem *)problem)->helpers, runner, run);
}

const problem_commands folder_commands = {
    describe,   write_statement,     generate,     solve,         validate,
    take_input, folder_begin_search, open_helpers, close_helpers, start_helper};
