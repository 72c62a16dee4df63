#include "check/check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "build/companions.h"
#include "build/precompiled.h"
#include "check/solution.h"
#include "os/signals.h"
#include "problems/home.h"

const language *solution_language(const solution *solution) {
    return solution->command ? NULL : language_of_file(solution->name);
}

// The sandbox has none of the user's folders: files that the command names go in by whole paths.
static bool take_command(check *check, char **words, trouble *why) {
    file_path path;
    if (!tool_find(*words, &path))
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "cannot run '%s': there is no such program"), *words);
    if (check->machine.sandboxed) {
        file_path found = path;
        if (strchr(*words, '/') && !realpath(found.text, path.text))
            return trouble_of_system(why);
        sandbox_show_program(&check->machine.sandbox, path.text);
    }
    words_add(&check->command, path.text);
    while (*++words) {
        struct stat found;
        bool shown = check->machine.sandboxed && realpath(*words, path.text) &&
                     stat(path.text, &found) == 0 && S_ISREG(found.st_mode);
        if (shown)
            sandbox_show_file(&check->machine.sandbox, path.text);
        words_add(&check->command, shown ? path.text : *words);
    }
    return true;
}

static bool require_hidden(const sandbox *sandbox, const char *path, trouble *why) {
    file_path real;
    const char *shown = realpath(path, real.text) ? sandbox_exposes(sandbox, real.text) : NULL;
    return !shown ||
           trouble_say(
               why, TROUBLE_INPUT, 0,
               tr(why->locale,
                  "%s lies in %s, which every solution in the sandbox can read; move it elsewhere"),
               path, shown);
}

static bool prepare(check *check, const solution *solutions, size_t count, pool *pool,
                    trouble *why) {
    machine *machine = &check->machine;
    machine->sandbox_declined = check->options.sandbox == SANDBOX_DECLINED;
    machine->sandboxed =
        !machine->sandbox_declined && check->options.sandbox != SANDBOX_FOR_HELPERS;
    if (machine->sandboxed && !machine_open_sandbox(machine, pool, why)) {
        if (check->options.sandbox == SANDBOX_BY_DEFAULT && !why->error)
            buffer_add_text(&why->text, tr(why->locale, ". Several solutions run in the sandbox; "
                                                        "if you trust them all, add --no-sandbox"));
        return false;
    }
    if (solutions->command)
        return take_command(check, solutions->command, why);
    // Once for the whole class. A missing toolchain troubles only the solutions that need it.
    trouble later = {.locale = why->locale};
    for (size_t i = 0; i < count; i++)
        if (solution_language(&solutions[i]))
            toolchain_for(machine, solution_language(&solutions[i]), pool, &later);
    // Where the problems are not yet known, nor are their helpers' languages.
    for (size_t i = 0; !check->options.problem && i < LANGUAGE_COUNT; i++)
        if (toolchain_for(machine, all_languages[i], pool, &later))
            toolchain_faster_interpreter(machine, all_languages[i], pool);
    buffer_free(&later.text);
    for (size_t i = 0; i < count; i++)
        if (!require_hidden(&machine->sandbox, solutions[i].name, why))
            return false;
    return require_hidden(&machine->sandbox, pool->folder.text, why);
}

bool check_take_problem(check *check, problem *problem, bool builds_all, trouble *why) {
    check->options.problem = problem;
    if (!problem->commands->open_helpers)
        return true;
    runner runner;
    bool good = runner_open(&runner, &check->machine, check->options.jobs, why);
    runner.show_progress = check->options.progress;
    good = good && problem->commands->open_helpers(problem, &runner, builds_all);
    runner_close(&runner);
    return good;
}

void check_drop_problem(check *check) {
    problem *problem = check->options.problem;
    if (problem && problem->commands->close_helpers)
        problem->commands->close_helpers(problem);
    check->options.problem = NULL;
}

bool check_open(check *out, const check_options *options, const solution *solutions, size_t count,
                trouble *why) {
    *out = (check){.options = *options, .catching = signals_catch()};
    if (!out->catching)
        return trouble_of_system(why);
    pool pool;
    bool good =
        pool_open(&pool, 1) ? prepare(out, solutions, count, &pool, why) : trouble_of_system(why);
    pool_close(&pool);
    // A class is marked by many processes, so its helpers are all built before those start.
    return good && (!options->problem || check_take_problem(out, options->problem, count > 1, why));
}

void check_close(check *check) {
    check_drop_problem(check);
    machine_free(&check->machine);
    buffer_free(&check->command);
    if (signals_ending())
        precompiled_give_up();
    if (check->catching)
        signals_release();
}

// The options, with the limits that hold for this language, which may be NULL.
static check_options options_for(check_options options, const language *language) {
    options.search.language = language;
    options.search.limit_is_set = options.time_limit_ms > 0;
    if (!options.time_limit_ms)
        options.time_limit_ms = home_time_limit(options.problem, language);
    if (!options.memory_limit_kb)
        options.memory_limit_kb = (uint64_t)home_megabytes(options.problem, language) * 1024;
    return options;
}

static bool load_solution(const solution *solution, source *source, trouble *why) {
    if (!source_load(source, why))
        return false;
    companions_gather(source, solution->root);
    return true;
}

void solution_list_files(const solution *solution, const char *function_name, word_list *paths) {
    source source = {solution_language(solution), solution->name, .function_name = function_name};
    trouble ignored = {0};
    load_solution(solution, &source, &ignored);
    words_add(paths, solution->name);
    for (size_t i = 0; i < source.companion_count; i++)
        words_add(paths, companion_origin(&source, source.companions[i].path.bytes).text);
    buffer_free(&ignored.text);
    source_free(&source);
}

bool check_solution(check *check, const solution *solution, size_t jobs, judge_result *result,
                    trouble *why) {
    source source = {.language = solution_language(solution),
                     .name = solution->name,
                     .function_name = check->options.problem->function_name,
                     .signature = check->options.problem->signature,
                     .defines = check->options.defines};
    check_options options = options_for(check->options, source.language);
    *result = (judge_result){0};
    runner runner;
    bool good = runner_open(&runner, &check->machine, jobs, why);
    runner.show_progress = options.progress;
    if (good && solution->command)
        good = check_program(&runner, &options,
                             &(program){.name = solution->name, .command = check->command}, result);
    else if (good)
        good = load_solution(solution, &source, why) &&
               (!options.problem->commands->supply_files ||
                options.problem->commands->supply_files(options.problem, &source, why)) &&
               check_source(&runner, &options, &source, result);
    runner_close(&runner);
    source_free(&source);
    return good;
}
