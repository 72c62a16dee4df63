#include "check/slowness.h"

#include "language/advice.h"

enum { FASTER_RUNTIME_KB = 96 << 10 }; // that it is allowed on top of the usual one's memory

// The input that was too slow comes first, so that another time-out costs only one wait.
static bool judge_again(runner *runner, check_options options, built_solution solution,
                        const judge_result *slow, verdict *verdict) {
    outcome first;
    uint64_t ms = (uint64_t)slow->time_limit_ms + solution.startup_ms;
    options.memory_limit_kb += FASTER_RUNTIME_KB;
    run_request request = {solution.plain, .input = span_of(&slow->input),
                           .limits = {ms, 5 * ms, 2 << 20, MOST_FILE_BYTES}};
    if (!runner_run(runner, &request, &first))
        return false;
    *verdict = VERDICT_TLE;
    if (first.ending == RUN_TIMED_OUT)
        return true;
    judge_result again = {0};
    options.tracing = TRACING_NONE;
    options.whole_run = false;
    options.earlier = NULL;
    options.tell_waiting = NULL;
    bool good = dispatch_runs(runner, &options, &solution, &again);
    *verdict = again.verdict;
    judge_result_free(&again);
    return good;
}

static bool try_faster_runtime(runner *runner, const check_options *options,
                               built_solution solution, judge_result *result) {
    const tool *faster = &solution.plain->source->language->faster_interpreter;
    program program = {0};
    verdict verdict = VERDICT_TLE;
    bool is_here = build_with_faster_runtime(runner, solution.plain_build, &program);
    solution.plain = &program;
    bool good = !is_here || judge_again(runner, *options, solution, result, &verdict);
    program_free(&program);
    buffer *note = next_sentence(&result->note);
    if (!is_here)
        buffer_printf(
            note,
            tr(options->locale, "It may pass under %s, which topple tries if it is installed."),
            faster->names);
    else if (verdict == VERDICT_AC)
        buffer_printf(note,
                      tr(options->locale, "Under %s it passes, so choose that when you submit it."),
                      faster->names);
    else
        buffer_printf(note, tr(options->locale, "Under %s it does not pass either (%s)."),
                      faster->names, verdict_name(verdict, options->locale));
    return good;
}

bool slowness_tell(runner *runner, const check_options *options, const built_solution *solution,
                   judge_result *result) {
    const language *language = solution->plain->source->language;
    uint32_t stated_ms = options->problem->time_limit_ms;
    if (result->verdict == VERDICT_AC && !options->search.limit_is_set &&
        result->cpu_ms > stated_ms && options->time_limit_ms > stated_ms)
        buffer_printf(next_sentence(&result->note),
                      tr(options->locale,
                         "It passed only with %s's extra time: it took %.2f s, and "
                         "the problem's own limit is %g s. Some problems give none."),
                      language->title, result->cpu_ms / 1000.0, stated_ms / 1000.0);
    bool is_worth_a_try =
        result->verdict == VERDICT_TLE && !result->never_ends && language->faster_interpreter.names;
    return !is_worth_a_try || try_faster_runtime(runner, options, *solution, result);
}
