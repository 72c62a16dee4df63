#include "check/dispatch.h"

#include "build/tracer.h"
#include "check/remedied.h"
#include "judge/judge.h"
#include "problems/home.h"

// For runs on which the judge sets no memory limit: even they must not take the machine.
enum { SAFETY_KILOBYTES = 1 << 20 };

// So that a deep recursion passes the memory limit before it runs out of stack.
enum { STACK_MARGIN_KB = 8 << 10 };

// A fork saves about 1 ms, and the judge makes some warm runs a second time.
enum { SLOW_FORK_MS = 15 };

typedef struct {
    runner *runner;
    const built_solution *solution;
    judge_setup setup;
    judge *judge;
    const judge_request *held; // handed out, and waiting for its turn
    struct {
        uint64_t id;
        bool wanted; // it is running, and has not been cancelled
        bool is_helpers;
    } slots[MOST_JOBS];
    bool running_alone;
    bool forks_in_vain; // the solution is so slow that a fresh process costs hardly more
    void (*tell_waiting)(locale_id locale, span input, uint32_t limit_ms); // NULL once it has
    remedied remedied;
    tracing tracing;
    buffer input; // of the last run, if that is not the judge's own
    buffer label; // of the progress line
} dispatch;

// A failure is named as soon as it is certain, since explaining it may take a while.
static void show_progress(dispatch *dispatch) {
    judge_progress progress = judge_how_far(dispatch->judge);
    locale_id locale = dispatch->setup.locale;
    dispatch->label.length = 0;
    if (progress.found != VERDICT_AC)
        buffer_printf(&dispatch->label, tr(locale, "Found: %s. "),
                      verdict_name(progress.found, locale));
    buffer_add_text(&dispatch->label, progress.label);
    dispatch->runner->label = buffer_text(&dispatch->label);
    dispatch->runner->keeps_label = progress.found != VERDICT_AC;
    dispatch->runner->done = progress.done;
    dispatch->runner->total = progress.total;
}

// It runs alone, and may first have to be built, so nothing is gained by going on meanwhile.
static bool make_traced_run(dispatch *dispatch, const judge_request *run, run_request request) {
    const built_solution *solution = dispatch->solution;
    outcome outcome;
    show_progress(dispatch);
    const build *like = run->sanitized ? solution->sanitized_build : solution->plain_build;
    if (!tracer_prepare(dispatch->runner, like, &dispatch->tracing) ||
        !tracer_run(dispatch->runner, &dispatch->tracing, request, run->trace_terms, &outcome))
        return false;
    judge_record(dispatch->judge, run->id, &outcome);
    return true;
}

// `slot` is -1 if the run did not start.
static bool note_start(dispatch *dispatch, const judge_request *run, int slot) {
    if (slot < 0)
        return false;
    dispatch->slots[slot].id = run->id;
    dispatch->slots[slot].wanted = true;
    dispatch->slots[slot].is_helpers = run->helper;
    dispatch->running_alone = run->alone;
    return true;
}

static bool builds_helpers(const judge_request *run) {
    return run->helper && run->helper->builds;
}

// A function that returns an array without its length is told the right answer to each call.
static span input_for(dispatch *dispatch, const judge_request *run) {
    const source *source = dispatch->setup.source;
    span input = {run->input, run->input + run->input_length}, expected = run->expected;
    if (!source || !source_needs_lengths(source))
        return input;
    buffer *both = &dispatch->input;
    both->length = 0;
    while (input.at < input.end) {
        for (size_t i = 0; i <= source->signature->count; i++) {
            span line = take_line(i < source->signature->count ? &input : &expected);
            buffer_add(both, line.at, span_length(line));
            buffer_add_char(both, '\n');
        }
    }
    return span_of(both);
}

static bool start_run(dispatch *dispatch, const judge_request *run) {
    problem *problem = dispatch->setup.problem;
    if (builds_helpers(run)) {
        show_progress(dispatch);
        bool built = problem->commands->build_helpers(problem, dispatch->runner, run->helper);
        if (built)
            judge_record(dispatch->judge, run->id, &(outcome){.ending = RUN_EXITED});
        return built;
    }
    if (run->helper)
        return note_start(dispatch, run,
                          problem->commands->start_helper(problem, dispatch->runner, run->helper));
    uint64_t safety = SAFETY_KILOBYTES + 2 * dispatch->setup.memory_limit_kb;
    run_request request = {
        .program = run->sanitized ? dispatch->solution->sanitized : dispatch->solution->plain,
        .input = input_for(dispatch, run),
        .files = &(asset){dispatch->setup.input_file, run->input, run->input_length},
        .file_count = run->input_file,
        .limits = {run->cpu_ms, run->wall_ms, run->memory_kb ? run->memory_kb : safety,
                   run->output_bytes},
        .stack_kb =
            problem->home->stack_takes_all ? dispatch->setup.memory_limit_kb + STACK_MARGIN_KB : 0,
        .warm = run->warm && !dispatch->forks_in_vain,
        .finds_line = run->shown};
    if (run->trace_terms)
        return make_traced_run(dispatch, run, request);
    if (remedy_changes_source(run->remedy)) {
        const build *remedied = &dispatch->remedied.build;
        if (!remedied_build(dispatch->runner, dispatch->solution->plain_build, run->remedy,
                            &dispatch->remedied))
            return false;
        if (!build_succeeded(remedied)) {
            judge_record(dispatch->judge, run->id, &(outcome){.ending = RUN_CRASHED});
            return true;
        }
        request.program = &remedied->program;
    }
    return note_start(dispatch, run, runner_start(dispatch->runner, &request));
}

static bool start_runs(dispatch *dispatch) {
    while (!dispatch->running_alone && runner_has_room(dispatch->runner)) {
        const judge_request *run = dispatch->held ? dispatch->held : judge_next(dispatch->judge);
        dispatch->held = NULL;
        if (!run)
            break;
        if (!judge_wants(dispatch->judge, run->id)) {
            judge_record(dispatch->judge, run->id, NULL);
        } else if ((run->alone || builds_helpers(run)) && dispatch->runner->busy > 0) {
            dispatch->held = run;
            break;
        } else if (!start_run(dispatch, run)) {
            return false;
        }
    }
    return true;
}

// A wrong answer will be traced once it has been shrunk, and shrinking leaves processors idle.
static bool prepare_to_trace(dispatch *dispatch) {
    bool is_due = !dispatch->tracing.like && dispatch->setup.tracing != TRACING_NONE &&
                  dispatch->runner->pool.count > 1 && !dispatch->held &&
                  judge_how_far(dispatch->judge).found == VERDICT_WA;
    return !is_due ||
           tracer_prepare(dispatch->runner, dispatch->solution->plain_build, &dispatch->tracing);
}

static bool take_outcome(dispatch *dispatch) {
    runner *runner = dispatch->runner;
    judge *judge = dispatch->judge;
    show_progress(dispatch);
    buffer input = {0};
    if (dispatch->tell_waiting && judge_waits_out_limit(judge, &input)) {
        dispatch->tell_waiting(dispatch->setup.locale, span_of(&input),
                               dispatch->setup.time_limit_ms);
        dispatch->tell_waiting = NULL;
    }
    buffer_free(&input);
    outcome outcome;
    int slot = runner_wait(runner, &outcome);
    if (slot < 0)
        return false;
    dispatch->forks_in_vain |= !dispatch->slots[slot].is_helpers && outcome.warm &&
                               dispatch->solution->plain->forks && outcome.cpu_ms >= SLOW_FORK_MS;
    judge_record(judge, dispatch->slots[slot].id, dispatch->slots[slot].wanted ? &outcome : NULL);
    dispatch->slots[slot].wanted = dispatch->running_alone = false;

    for (int i = 0; i < (int)runner->pool.count; i++) {
        if (dispatch->slots[i].wanted &&
            (judge_is_done(judge) || !judge_wants(judge, dispatch->slots[i].id))) {
            dispatch->slots[i].wanted = false;
            runner_cancel(runner, i);
        }
    }
    return true;
}

static judge_setup setup_for(const check_options *options, const built_solution *solution) {
    const source *source = solution->plain->source;
    bool function = solution->plain->side_channel;
    sanitizer_role role =
        function && !source_is_for_programmers(source) ? SANITIZER_DECIDES : SANITIZER_ADVISES;
    return (judge_setup){.problem = options->problem,
                         .locale = options->locale,
                         .form = function ? FORM_FUNCTION : FORM_PROGRAM,
                         .batches = function,
                         .sanitizer = solution->sanitized ? role : SANITIZER_NONE,
                         .warm = solution->plain->server.length > 0,
                         .seed = options->search.seed,
                         .earlier = options->earlier,
                         .time_limit_ms = options->time_limit_ms,
                         .memory_limit_kb = options->memory_limit_kb,
                         .startup_ms = solution->startup_ms,
                         .startup_kb = solution->startup_kb,
                         .input_file = source && !function ? source_input_file(source) : NULL,
                         .source = source,
                         .rewrites = source,
                         .tracing = options->tracing,
                         .whole_run = options->whole_run};
}

bool dispatch_runs(runner *runner, const check_options *options, const built_solution *solution,
                   judge_result *result) {
    dispatch dispatch = {runner, solution, .setup = setup_for(options, solution),
                         .tell_waiting = options->tell_waiting};
    search_choice choice = options->search;
    choice.start_ms = dispatch.setup.warm ? 0 : solution->startup_ms;
    options->problem->commands->begin_search(options->problem, choice);
    judge *judge = dispatch.judge = judge_new(&dispatch.setup);
    bool good = true;
    while (good && (runner->busy > 0 || !judge_is_done(judge)))
        good = (judge_is_done(judge) || start_runs(&dispatch)) &&
               (runner->busy == 0 || (prepare_to_trace(&dispatch) && take_outcome(&dispatch)));
    if (good && judge_problem_fault(judge))
        good = trouble_say(runner->why, TROUBLE_INPUT, 0, "%s", judge_problem_fault(judge));
    judge_finish(judge, good ? result : NULL);
    tracing_free(&dispatch.tracing);
    remedied_free(&dispatch.remedied);
    buffer_free(&dispatch.input);
    runner->label = NULL;
    runner->keeps_label = false;
    buffer_free(&dispatch.label);
    return good;
}
