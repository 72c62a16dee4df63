#include "problems/cases/folder_commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "build/companions.h"
#include "os/signals.h"
#include "os/system.h"
#include "problems/cases/folder_methods.h"
#include "problems/cases/making.h"
#include "problems/cases/preparing.h"
#include "problems/cases/vetting.h"
#include "problems/folder/text_file.h"
#include "problems/function/calls.h"
#include "statement/description.h"
#include "statement/plain.h"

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
    const function_problem *function = ((const folder_problem *)problem)->maker.function;
    if (folder->path.length > 0)
        list_part(task, N_("folder"), folder->path.bytes);
    buffer text = {0};
    if (function) {
        signature_write(&text, problem->signature);
        list_part(task, N_("function"), buffer_text(&text));
        text.length = 0;
    }
    buffer_printf(&text, "%u ms, %u MB", (unsigned)problem->time_limit_ms,
                  (unsigned)problem->megabytes);
    list_part(task, N_("limits"), buffer_text(&text));
    text.length = 0;
    buffer_printf(&text, "%zu", folder->fixed_count);
    list_part(task, N_("fixed inputs"), buffer_text(&text));
    for (size_t i = 0; i < folder->helper_count; i++) {
        const helper_file *helper = &folder->helpers[i];
        if (helper_role_names[helper->role])
            list_part(task, helper_role_names[helper->role], folder_shorten(folder, helper->path));
    }
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        for (const char *name = NULL; (name = words_next(&folder->unusable[role], name));)
            list_part(task, N_("passed over"), name);
    for (const char *name = NULL; (name = words_next(&folder->unused, name));)
        list_part(task, N_("not used"), name);
    if (function)
        reading_describe(task->out, &function->reading, task->why->locale);
    buffer_free(&text);
}

static span read_to_show(const char *path, locale_id locale, buffer *text) {
    enum { MOST_BYTES = 1 << 18 };
    text->length = 0;
    if (!text_file_read(path, MOST_BYTES, text))
        buffer_printf(text, tr(locale, "cannot read %s: %s"), path, strerror(errno));
    return span_of(text);
}

// It can be saved, mended and read again, so a table keeps its tabs.
static void write_function_statement(const function_problem *function, const problem_task *task) {
    task_write_lines(task, span_of(&function->sections.title));
    for (span rest = span_of(&function->sections.text); rest.at < rest.end;) {
        for (span line = take_line(&rest); line.at < line.end;) {
            bool is_last = !memchr(line.at, '\t', span_length(line));
            span cell = take_part(&line, '\t');
            text_escape(task->out, cell.at, span_length(cell));
            buffer_add(task->out, "\t", !is_last);
        }
        buffer_add_char(task->out, '\n');
    }
}

static void write_statement(const problem *problem, const problem_task *task) {
    const problem_folder *folder = &((const folder_problem *)problem)->folder;
    if (problem->signature) {
        write_function_statement(((const folder_problem *)problem)->maker.function, task);
        return;
    }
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
        if (!sample->saved_in && strstr(folder_shorten(folder, sample->input), "sample") &&
            sample->answer)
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
    if (folder->unusable[role].length > 0) {
        buffer_add_text(&why->text, ". ");
        buffer_printf(&why->text, tr(why->locale, "Passed over, as topple cannot build it: %s."),
                      folder->unusable[role].bytes);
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

// Without a reference, the input can still be judged if it is one of the tests.
static size_t find_test(const problem_folder *folder, span input) {
    size_t found = NOT_LISTED;
    buffer text = {0};
    for (size_t i = 0; i < folder->fixed_count && !folder_helper(folder, HELPER_REFERENCE); i++) {
        const fixed_case *test = &folder->fixed[i];
        text.length = 0;
        if (test->saved_in)
            buffer_add_text(&text, test->input);
        else if (!text_file_read(test->input, 4 * span_length(input) + BUFFER_BLOCK, &text))
            continue;
        if (test->answer &&
            output_agrees(&(output_rules){.spacing = SPACING_COUNTS}, span_of(&text), input))
            found = i;
    }
    buffer_free(&text);
    return found;
}

static bool take_input(problem *problem, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    buffer bytes = {0};
    problem->given = read_input(task, &bytes);
    text_add_saved(span_of(&bytes), &self->given);
    text_end_line(&self->given);
    buffer ignored = {0}; // the search says what is wrong with it
    if (self->maker.function)
        call_admit(self->maker.function, false, &self->given, task->why->locale, &ignored);
    buffer_free(&ignored);
    self->given_test = find_test(&self->folder, span_of(&self->given));
    buffer_free(&bytes);
    return problem->given;
}

static bool open_maker(case_maker *maker, runner *runner) {
    maker->crashes = memory_new(maker->folder->helper_count, sizeof *maker->crashes);
    return helpers_open(&maker->helpers, maker->folder, runner);
}

// Here a validator is never passed over, unless another serves.
static bool make_with(case_maker *maker, runner *runner, problem_case *made, work *work,
                      work_state *state) {
    const folder_case *content = made->content;
    unsigned roles = ROLE(HELPER_VALIDATOR) | (content->input_only ? 0 : ROLE(HELPER_REFERENCE)) |
                     (content->origin.kind == FROM_HELPER ? ROLE(HELPER_GENERATOR) : 0);
    if (!open_maker(maker, runner) || !staff_build(maker, runner, roles))
        return false;
    helper_role needed = content->origin.kind == FROM_HELPER ? HELPER_GENERATOR
                         : content->input_only               ? HELPER_VALIDATOR
                                                             : HELPER_REFERENCE;
    for (size_t i = 0; i < maker->folder->helper_count; i++) {
        bool is_needed = needed == HELPER_GENERATOR ? i == content->origin.number
                                                    : maker->folder->helpers[i].role == needed &&
                                                          !staff_has(maker, needed);
        if (is_needed && !helper_works(&maker->helpers, i))
            return trouble_copy(runner->why, helper_complaint(&maker->helpers, i));
    }
    outcome outcome;
    for (; (*state = making_advance(maker, made, work)) == WORK_WAITS; work->outcome = &outcome)
        if (helpers_start(&maker->helpers, runner, &work->wanted) < 0 ||
            runner_wait(runner, &outcome) < 0)
            return false;
    return true;
}

// Makes one case from start to end, and prints its input or else its answer. `refusal` comes before
// the validator's words on an illegal input.
static bool make_alone(folder_problem *self, case_origin origin, bool input_only,
                       const char *refusal, problem_task *task) {
    if (!signals_catch())
        return trouble_of_system(task->why);
    problem_case made = {0};
    folder_case *content = folder_case_start(&made, origin);
    content->input_only = input_only;
    content->fleeting = content->cold = content->one_reference = true;
    buffer_append(&made.input, &self->given);
    machine machine = {0};
    runner runner;
    work work = {0};
    work_state state = WORK_DONE;
    bool good = runner_open(&runner, &machine, system_processors() > 1 ? 2 : 1, task->why);
    runner.show_progress = task->show_progress;
    good = good && make_with(&self->maker, &runner, &made, &work, &state);
    helpers_close(&self->maker.helpers);
    runner_close(&runner);
    signals_release();
    machine_free(&machine);
    task->is_illegal = content->facts.standing == CASE_ILLEGAL;
    if (good && state != WORK_DONE && content->facts.standing != CASE_EMPTY)
        good = trouble_say(task->why, TROUBLE_INPUT, 0, "%s%s", task->is_illegal ? refusal : "",
                           buffer_text(&work.remark));
    if (good && task->out)
        buffer_append(task->out, input_only ? &made.input : &made.expected);
    folder_case_discard(&made);
    buffer_free(&work.remark);
    return good;
}

static bool generate(problem *problem, input_choice choice, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    case_origin origin = {FROM_HELPER, choice.shape, .seed = choice.seed};
    bool by_rules = self->maker.function && !folder_helper(&self->folder, HELPER_GENERATOR);
    if (by_rules)
        origin = (case_origin){FROM_RANDOM, (size_t)choice.size, .seed = choice.seed};
    const char *option = choice.size && !by_rules ? "size" : choice.count ? "count" : NULL;
    return refuse_option(problem, option, task->why) &&
           (by_rules || require_helper(&self->folder, HELPER_GENERATOR, task->why)) &&
           make_alone(self, origin, true,
                      tr(task->why->locale, "that seed gives an illegal input; "), task);
}

static bool solve(problem *problem, const solve_request *request, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    const char *option = request->json ? "json" : request->textbook ? "textbook" : NULL;
    return refuse_option(problem, option, task->why) &&
           require_helper(&self->folder, HELPER_REFERENCE, task->why) &&
           take_input(problem, task) &&
           make_alone(self, (case_origin){.kind = FROM_USER}, false,
                      tr(task->why->locale, "the input is not legal; "), task);
}

static bool validate(problem *problem, problem_task *task) {
    folder_problem *self = (folder_problem *)problem;
    buffer place = {0};
    buffer_printf(&place, "%s: ", task->input_name);
    bool good =
        (self->maker.function || require_helper(&self->folder, HELPER_VALIDATOR, task->why)) &&
        read_input(task, &self->given) &&
        make_alone(self, (case_origin){.kind = FROM_USER}, true, buffer_text(&place), task);
    buffer_free(&place);
    return good;
}

static bool open_helpers(problem *problem, runner *runner, bool builds_all) {
    folder_problem *self = (folder_problem *)problem;
    return vet_folder(&self->folder, problem->given, runner->why) &&
           staff_add_derived(&self->folder, runner->why) && open_maker(&self->maker, runner) &&
           (!builds_all || staff_build(&self->maker, runner, preparing_all_roles(self)));
}

static void close_helpers(problem *problem) {
    helpers_close(&((folder_problem *)problem)->maker.helpers);
}

static bool build_helpers(problem *problem, runner *runner, const helper_run *request) {
    return staff_build(&((folder_problem *)problem)->maker, runner, request->builds);
}

static int start_helper(problem *problem, runner *runner, const helper_run *run) {
    return helpers_start(&((folder_problem *)problem)->maker.helpers, runner, run);
}

// A package has them in include/LANGUAGE, where Python is python3, or else in include/default.
static bool supply_files(const problem *problem, source *source, trouble *why) {
    const problem_folder *folder = &((const folder_problem *)problem)->folder;
    const char *id = source->language->id;
    const char *const names[][2] = {{id, ""}, {id, "3"}, {"default", ""}};
    for (size_t i = 0; folder->kattis && i < sizeof names / sizeof *names; i++) {
        file_path place;
        snprintf(place.text, PATH_MAX, "%s/include/%s%s", folder->path.bytes, names[i][0],
                 names[i][1]);
        if (path_is_folder(place.text))
            return companions_add_folder(source, place.text, why);
    }
    return true;
}

static bool write_starter(const problem *problem, const language *language, buffer *out) {
    const folder_problem *self = (const folder_problem *)problem;
    return function_write_starter(self->maker.function, &self->folder, language, out);
}

const problem_commands folder_commands = {
    describe,     write_statement,     generate,     solve,         validate,
    take_input,   folder_begin_search, open_helpers, close_helpers, build_helpers,
    start_helper, supply_files,        write_starter};
