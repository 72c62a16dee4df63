#include "check/solution.h"

#include <string.h>

#include "base/array.h"
#include "build/cached.h"
#include "build/precompiled.h"
#include "build/server.h"
#include "build/tracer.h"
#include "check/slowness.h"
#include "language/advice.h"
#include "language/declared.h"
#include "language/form.h"
#include "problems/home.h"
#include "report/notes.h"

// An empty program shows that the toolchain works, and what a start costs.
enum { EMPTY, PLAIN, SANITIZED, BUILD_COUNT };

static bool complain_of_toolchain(const language *language, const char *said, trouble *why) {
    return trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "even an empty %s program fails here: %s"), language->title,
                       first_line(said).text);
}

// The empty program is the same every time, so one that must be compiled comes from the cache.
static bool build_with_empty(runner *runner, build builds[BUILD_COUNT], size_t count) {
    build *empty = &builds[EMPTY];
    const language *language = empty->source->language;
    bool is_cached = !is_script(language) && !language->server.sources;
    if (is_cached && !build_take_cached(runner, empty))
        return false;
    size_t first = is_cached && build_succeeded(empty) ? PLAIN : EMPTY;
    if (!build_all_precompiled(runner, builds + first, count - first))
        return false;
    if (is_cached && first == EMPTY && build_succeeded(empty))
        build_keep(runner, empty);
    return true;
}

static bool build_solution(runner *runner, build builds[BUILD_COUNT]) {
    const language *language = builds[PLAIN].source->language;
    size_t count = language->recipes[builds[PLAIN].form].sanitize ? BUILD_COUNT : SANITIZED;
    for (size_t i = 0; i < count; i++)
        if (!build_choose_quick_ways(runner, &builds[i]))
            return false;
    if (!build_with_empty(runner, builds, count))
        return false;
    if (builds[EMPTY].machine_failed)
        return build_complain(&builds[EMPTY], runner->why);
    return build_succeeded(&builds[EMPTY]) ||
           complain_of_toolchain(language, buffer_text(&builds[EMPTY].messages), runner->why);
}

// Where the steps that are wished for cannot be had, the note says why.
static bool judge_traced(runner *runner, check_options options, const built_solution *solution,
                         judge_result *result) {
    const language *language = solution->plain->source->language;
    tracing_wish wish = options.tracing;
    options.tracing = tracer_is_at_hand(language) ? wish : TRACING_NONE;
    if (!dispatch_runs(runner, &options, solution, result))
        return false;
    if (wish == TRACING_NONE || (wish == TRACING_FAILURE && result->verdict == VERDICT_AC))
        return true;
    if (!language->tracer.run && wish == TRACING_ALL)
        buffer_printf(next_sentence(&result->note),
                      tr(options.locale, "topple cannot show the steps of a %s program."),
                      language->title);
    else if (language->tracer.run && options.tracing == TRACING_NONE)
        buffer_printf(next_sentence(&result->note),
                      tr(options.locale, "To see your program's own steps, install %s. On Debian "
                                         "or Ubuntu, run: sudo apt install %s"),
                      language->tracer.tool.names, language->tracer.tool.package);
    else if (result->steps.failure.length > 0 && language->tracer.tool.names)
        buffer_printf(
            next_sentence(&result->note),
            tr(options.locale,
               "There are no steps to show, since %s could not run the program. It said: %s"),
            language->tracer.tool.names, buffer_text(&result->steps.failure));
    else if (result->steps.differs && language->recipes[FORM_PROGRAM].sanitize)
        buffer_add_text(next_sentence(&result->note),
                        tr(options.locale, "There are no steps to show: under the tracer, the "
                                           "program printed something else. Does it read a "
                                           "variable or an item before that is set?"));
    else if (wish == TRACING_ALL && result->steps.count == 0)
        buffer_add_text(
            next_sentence(&result->note),
            result->input.length == 0
                ? tr(options.locale, "No input fails, so --trace needs one from -e or --input.")
                : tr(options.locale, "There are no steps to show: under the tracer, the program "
                                     "did not do the same again."));
    return true;
}

// Under a limit on address space, say, a sanitized program dies before it reaches the solution.
static bool try_sanitizer(runner *runner, build *sanitized) {
    if (!build_succeeded(sanitized))
        return true;
    word_list environment = {0};
    words_add(&environment, "TOPPLE_START_ONLY=1");
    run_request request = {&sanitized->program, .environment = &environment,
                           .limits = {5000, 5000, 2 << 20, 1 << 20}};
    outcome start;
    bool good = runner_run(runner, &request, &start);
    if (good && start.ending != RUN_EXITED && !start.fault)
        sanitized->state = BUILD_FAILED;
    buffer_free(&environment);
    return good;
}

static bool judge_builds(runner *runner, const check_options *options, build builds[BUILD_COUNT],
                         judge_result *result) {
    build *plain = &builds[PLAIN], *sanitized = &builds[SANITIZED];
    if (plain->machine_failed)
        return build_complain(plain, runner->why);
    if (!build_succeeded(plain)) {
        *result = (judge_result){options->problem->name, options->problem->found_by,
                                 .verdict = VERDICT_CE};
        buffer_append(&result->errors, &plain->messages);
        buffer_add_text(&result->note, plain->reason ? plain->reason : "");
        return true;
    }
    outcome empty;
    run_request request = {&builds[EMPTY].program, .limits = {60000, 60000, 2 << 20, 1 << 20}};
    if (!try_sanitizer(runner, sanitized) || !runner_run(runner, &request, &empty))
        return false;
    if (empty.ending != RUN_EXITED)
        return complain_of_toolchain(plain->source->language,
                                     *empty.errors ? empty.errors : empty.output, runner->why);
    if (options->problem->home->counts_start_memory && !plain->source->language->managed_memory)
        empty.memory_kb = 0;
    built_solution solution = {
        &plain->program, build_succeeded(sanitized) ? &sanitized->program : NULL,
        empty.cpu_ms,    empty.memory_kb,
        plain,           sanitized};
    return judge_traced(runner, *options, &solution, result) &&
           slowness_tell(runner, options, &solution, result);
}

static void add_notes(const build *plain, const build *sanitized, locale_id locale,
                      judge_result *result) {
    const source *source = plain->source;
    bool failed = result->verdict != VERDICT_AC, compiled = result->verdict != VERDICT_CE;
    notes_add_advice(result, source, plain->form, locale);
    if (!compiled || !source->language->recipes[plain->form].sanitize)
        return;
    span warning =
        source->language->find_warning(span_of(&sanitized->messages), source->name, plain->form);
    if (!build_succeeded(sanitized))
        buffer_add_text(next_sentence(&result->note),
                        tr(locale, "A sanitizer could not be built or started here, so memory "
                                   "errors may have gone unseen."));
    else if (failed && span_length(warning) > 0)
        buffer_printf(next_sentence(&result->note), tr(locale, "The compiler says: %.*s"),
                      (int)span_length(warning), warning.at);
}

static bool build_with_server(runner *runner, build builds[BUILD_COUNT]) {
    build *plain = &builds[PLAIN];
    if (!server_build_quickly(runner, builds))
        return false;
    // After a failure that is not about the source, the plain way shows what is at fault.
    bool settled = build_succeeded(&builds[EMPTY]) &&
                   (build_succeeded(plain) ||
                    span_holds(span_of(&plain->messages), span_of_text(plain->source->name)));
    return (settled || build_solution(runner, builds)) &&
           (!build_succeeded(plain) || server_lend(runner, builds));
}

static bool check_as(runner *runner, const check_options *options, const source *solution,
                     form form, judge_result *result) {
    const language *language = solution->language;
    source empty = source_like(solution);
    source_read(&empty, language->empty_program, strlen(language->empty_program));
    if (is_script(language)) // whose name may say how it is loaded
        memcpy(empty.facts.file_name, solution->facts.file_name, sizeof empty.facts.file_name);
    uint64_t memory_kb = options->memory_limit_kb;
    // A script's driver is part of what a start costs; a compiled one's is too small to matter.
    build builds[BUILD_COUNT] = {
        [EMPTY] = {&empty, is_script(language) ? form : FORM_PROGRAM, .memory_kb = memory_kb},
        [PLAIN] = {solution, form, memory_kb,
                   .warm = !options->search.cold && !options->problem->given,
                   .needs = &builds[EMPTY]},
        [SANITIZED] = {solution, form, memory_kb, .sanitized = true, .needs = &builds[PLAIN]}};
    bool good = (language->server.sources ? build_with_server : build_solution)(runner, builds) &&
                judge_builds(runner, options, builds, result);
    if (good)
        add_notes(&builds[PLAIN], &builds[SANITIZED], options->locale, result);
    for (size_t i = 0; i < BUILD_COUNT; i++)
        build_free(&builds[i]);
    buffer_free(&empty.text);
    return good;
}

// A library that the site has and this machine lacks is no fault of the solution.
static bool check_typed_function(runner *runner, const check_options *options, const source *source,
                                 judge_result *result) {
    buffer said = {0};
    bool good = true;
    if (source_fits_signature(source, options->locale, &said)) {
        good = check_as(runner, options, source, FORM_FUNCTION, result) &&
               (result->verdict == VERDICT_AC ||
                !source_misses_library(source, span_of(&result->errors), options->locale, &said) ||
                trouble_say(runner->why, TROUBLE_MACHINE, 0, "%s", buffer_text(&said)));
    } else {
        *result = (judge_result){.verdict = VERDICT_CE};
        buffer_printf(&result->note, "%s.", buffer_text(&said));
    }
    result->as_function = true;
    buffer_free(&said);
    return good;
}

bool check_source(runner *runner, const check_options *options, const source *source,
                  judge_result *result) {
    if (source->signature)
        return check_typed_function(runner, options, source, result);
    if (options->form && *options->form == FORM_FUNCTION && !source->facts.has_function)
        return trouble_say(runner->why, TROUBLE_INPUT, 0,
                           tr(options->locale, "%s has no function %s from one string to another"),
                           source->name, source->function_name);
    form_choice choice =
        options->form ? (form_choice){.form = *options->form} : form_choose(source);
    judge_result results[FORM_COUNT] = {{0}};
    bool good;
    do
        good = check_as(runner, options, source, choice.form, &results[choice.form]);
    while (good && form_try_other(&choice, result_reach(&results[choice.form])));
    bool other_fails = notes_add_form(results, &choice, source, options->locale);
    *result = results[choice.form];
    if (other_fails)
        buffer_printf(next_sentence(&result->note), tr(options->locale, "See why with --as %s."),
                      result->as_function ? "program" : "function");
    judge_result_free(&results[form_other(choice.form)]);
    return good;
}

// There is no empty program to compare with. What it takes for a tiny input is the nearest thing,
// and keeps the judge's short probes from mistaking a slow start for an endless loop.
bool check_program(runner *runner, const check_options *options, const program *program,
                   judge_result *result) {
    enum { SLOWEST_START_MS = 1000 };
    uint64_t allowed = smaller(SLOWEST_START_MS, options->time_limit_ms);
    run_request request = {program, .input = span_of_text(options->problem->sample),
                           .limits = {allowed, allowed, options->memory_limit_kb, 1 << 16}};
    runner->label = tr(options->locale, "Starting");
    runner->total = 1;
    outcome first;
    if (!runner_run(runner, &request, &first))
        return false;
    bool ended = first.ending == RUN_EXITED || first.ending == RUN_CRASHED;
    built_solution solution = {program, .startup_ms = ended ? first.cpu_ms : 0};
    return dispatch_runs(runner, options, &solution, result);
}
