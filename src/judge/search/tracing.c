#include "judge/search/tracing.h"

#include "steps/steps.h"

// A memory error explains whatever else went wrong, so the run that shows it is the one to trace.
static const judged_run *run_to_trace(const search *search) {
    const failure_state *failure = &search->failure;
    if (!has_failure(search))
        return &search->testing.given;
    return failure->finding.fault.length > 0 ? &failure->finding : &failure->run;
}

static traced_fate fate_of(const search *search, const judged_run *run) {
    if (search->failure.only_a_slip && run->verdict <= VERDICT_WA)
        return TRACED_WRONG;
    if (run->verdict <= VERDICT_RE)
        return run->verdict == VERDICT_AC   ? TRACED_RIGHT
               : run->verdict == VERDICT_WA ? TRACED_WRONG
                                            : TRACED_CRASH;
    bool endless =
        run->verdict == VERDICT_OLE || (run->asked.small && !search->confirming.only_slow);
    return endless ? TRACED_ENDLESS : TRACED_SLOW;
}

bool tracing_finds_it_slow(const search *search) {
    const judged_run *run = run_to_trace(search);
    return run->verdict == VERDICT_TLE && !run_was_idle(run) && fate_of(search, run) == TRACED_SLOW;
}

// The first wrong token beneath any slips of format; or if there is none, the first slip.
static comparison difference_of(const judged_run *run) {
    span expected = span_of(&run->asked.expected), output = span_of(&run->output);
    span answer = run_answer(run);
    comparison found = compare_output(expected, answer);
    if (found.likeness == OUTPUT_SAME || span_length(answer) > span_length(output))
        return compare_output(expected, output);
    found.actual = (span){output.at + (found.actual.at - answer.at),
                          output.at + (found.actual.end - answer.at)};
    return found;
}

static steps_question question_of(const search *search) {
    const judge_setup *setup = &search->setup;
    const judged_run *run = run_to_trace(search);
    span output = span_of(&run->output);
    return (steps_question){.fate = fate_of(search, run),
                            .source = setup->source,
                            .function = setup->function,
                            .all = setup->tracing == TRACING_ALL,
                            .locale = setup->locale,
                            .time_limit_ms = setup->time_limit_ms,
                            .output = output,
                            .cut_short = run->ending != RUN_EXITED,
                            .difference = difference_of(run),
                            .short_input = run->asked.input.length <= SHORT_INPUT_BYTES,
                            .has_checker = setup->problem->many_answers,
                            .fault = span_of(&run->fault),
                            .errors = span_of(&run->errors),
                            .fault_line = run->fault_line};
}

bool tracing_applies(const search *search) {
    const judged_run *run = run_to_trace(search);
    if (search->setup.tracing == TRACING_NONE || !search->setup.source || run_was_idle(run))
        return false;
    if (!has_failure(search))
        return search->setup.tracing == TRACING_ALL && run->asked.input.length > 0;
    // Steps say nothing of where a large input's memory goes.
    return search->failure.cause != &cause_reads_file &&
           (run->verdict != VERDICT_MLE || run->asked.small);
}

static run_range begin_tracing(search *search) {
    steps_question question = question_of(search);
    trace_terms_write(&question, &search->tracing.terms);
    buffer_text(&search->tracing.terms);
    search->failed |= search->tracing.terms.failed;
    return (run_range){0, 1};
}

static bool plan_trace(search *search, stage_run *next) {
    next->of_failure = has_failure(search);
    next->place = (case_place){SUITE_VERDICT, 0}; // the user's own input, if it passed
    next->run.sanitized = run_to_trace(search)->sanitized;
    next->request.trace_terms = buffer_text(&search->tracing.terms);
    next->allowance = ALLOW_TRACE;
    return true;
}

// Its verdict means nothing, since its output is the trace.
static event weigh_trace(search *search, stage_run *done) {
    search->tracing.trace = done->run.output;
    done->run.output = (buffer){0};
    return EVENT_ENDED;
}

const stage tracing_stage = {N_("Following its steps"), begin_tracing, plan_trace,
                             .weigh = weigh_trace};

bool tracing_conclude(const search *search, judge_result *result) {
    steps_question question = question_of(search);
    span trace = span_of(&search->tracing.trace), stray = run_stray(run_to_trace(search));
    if (!question.source)
        return true;
    size_t line = 0;
    bool good =
        span_length(stray) == 0 || question.function ||
        steps_line_printing(&question, trace, (size_t)(stray.at - question.output.at), &line);
    result->stray_line = (uint32_t)line;
    // How a prompt or a debug print came about is of no interest.
    if (line && search->failure.only_a_slip && !question.all)
        result->steps.line = line;
    else
        good = good && steps_find(&question, trace, &result->steps);
    return good;
}
