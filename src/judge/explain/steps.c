// Runs the failing input under a tracer, to show the solution's own steps.
#include <ctype.h>

#include "judge/explain/explainer.h"
#include "steps/steps.h"

typedef struct {
    buffer terms, trace;
} tracing;

// A memory error explains whatever else went wrong, so the run that shows it is the one to trace.
static const judged_run *run_to_trace(const inquiry *inquiry) {
    if (!has_failure(inquiry->state))
        return &inquiry->state->tests.given;
    return inquiry->sanitized.fault.length > 0 ? &inquiry->sanitized : inquiry->failure;
}

static traced_fate fate_of(const judged_failure *failure, const judged_run *run) {
    if (run->verdict == VERDICT_AC)
        return failure->only_format_errors ? TRACED_WRONG : TRACED_RIGHT;
    if (is_wrong_or_crashed(run->verdict))
        return run->verdict == VERDICT_WA ? TRACED_WRONG : TRACED_CRASH;
    bool endless = run->verdict == VERDICT_OLE || (run->asked.small && !failure->only_slow);
    return endless ? TRACED_ENDLESS : TRACED_SLOW;
}

// Whether a line is like those of a figure of stars: it has no letter or digit.
static bool is_picture(span line) {
    while (line.at < line.end && (*line.at == ' ' || ispunct((unsigned char)*line.at)))
        line.at++;
    return line.at == line.end;
}

// A space that is drawn in a picture parts its tokens elsewhere, and so is itself what is wrong.
static comparison find_hole(span expected, span output, comparison of_tokens) {
    while (expected.at < expected.end && output.at <= of_tokens.actual.end) {
        span wanted = take_line(&expected), drawn = take_line(&output), whole = wanted;
        while (wanted.at < wanted.end && drawn.at < drawn.end && *wanted.at == *drawn.at)
            wanted.at++, drawn.at++;
        if (count_tokens(wanted) == 0 && count_tokens(drawn) == 0)
            continue;
        if (is_picture(whole) && wanted.at < wanted.end && drawn.at < drawn.end && *drawn.at == ' ')
            return (comparison){
                OUTPUT_DIFFERS, {wanted.at, wanted.at + 1}, {drawn.at, drawn.at + 1}, .column = 0};
        break;
    }
    return of_tokens;
}

// The first wrong token beneath any format errors; or if there is none, the first such error.
static comparison difference_of(const judged_run *run) {
    span expected = span_of(&run->asked.expected), output = span_of(&run->output);
    span answer = run_answer(run);
    comparison found = run_difference(run);
    if (run->asked.rules.as_values && found.likeness == OUTPUT_DIFFERS) { // it is returned whole
        found.column = (size_t)(found.actual.at - answer.at);
        found.expected = take_line(&expected);
        found.actual = take_line(&output);
        return found;
    }
    if (found.likeness == OUTPUT_DIFFERS && run->answer == ANSWER_IS_OUTPUT &&
        run->asked.rules.spacing != SPACING_FREE)
        return find_hole(expected, output, found);
    if (found.likeness == OUTPUT_SAME || span_length(answer) > span_length(output))
        return output_difference(&run->asked.rules, run->asked.unanswered ? output : expected,
                                 output);
    found.actual = (span){output.at + (found.actual.at - answer.at),
                          output.at + (found.actual.end - answer.at)};
    return found;
}

static steps_question question_of(const inquiry *inquiry) {
    const judge_setup *setup = inquiry->setup;
    const judged_run *run = run_to_trace(inquiry);
    const signature *called = setup->problem->signature;
    return (steps_question){.fate = fate_of(&inquiry->state->failure, run),
                            .source = setup->source,
                            .function = setup->form == FORM_FUNCTION,
                            .in_place = called && called->answer != ANSWER_RETURNED,
                            .all = setup->tracing == TRACING_ALL,
                            .whole_run = setup->whole_run,
                            .locale = setup->locale,
                            .time_limit_ms = setup->time_limit_ms,
                            .input = span_of(&run->asked.input),
                            .output = span_of(&run->output),
                            .cut_short = run->ending != RUN_EXITED,
                            .difference = difference_of(run),
                            .short_input = run->asked.input.length <= SHORT_INPUT_BYTES,
                            .has_checker = setup->problem->many_answers,
                            .fault = span_of(&run->fault),
                            .errors = span_of(&run->errors),
                            .fault_line = run->fault_line};
}

static bool is_worth_tracing(const inquiry *inquiry) {
    const judge_setup *setup = inquiry->setup;
    const judged_run *run = run_to_trace(inquiry);
    if (setup->tracing == TRACING_NONE || !setup->source || run_was_idle(run))
        return false;
    if (!has_failure(inquiry->state))
        return (setup->tracing == TRACING_ALL || setup->whole_run) && run->asked.input.length > 0;
    // Steps say nothing of where a large input's memory goes.
    return inquiry->cause != &cause_reads_file && (run->verdict != VERDICT_MLE || run->asked.small);
}

static run_list begin(inquiry *inquiry) {
    return some_runs(is_worth_tracing(inquiry) ? 1 : 0);
}

static bool plan(inquiry *inquiry, planned_run *next) {
    tracing *own = inquiry->own;
    steps_question question = question_of(inquiry);
    trace_terms_write(&question, &own->terms);
    next->same_as = &run_to_trace(inquiry)->asked;
    next->run.sanitized = run_to_trace(inquiry)->sanitized;
    next->request.trace_terms = buffer_text(&own->terms);
    next->limit = LIMIT_TRACE;
    return true;
}

// Its verdict means nothing, since its output is the trace.
static series_step review(inquiry *inquiry, planned_run *done) {
    tracing *own = inquiry->own;
    span errors = span_of(&done->run.errors), complaint = take_filled_line(&errors);
    // A tracer that has started writes a trace, unless it runs out of time or room.
    if (done->run.output.length == 0 && done->run.ending <= RUN_CRASHED)
        buffer_add(&inquiry->result->steps.failure, complaint.at, span_length(complaint));
    own->trace = done->run.output;
    done->run.output = (buffer){0};
    return SERIES_ENDS;
}

// A crash gets its line even without a trace.
static proof conclude(inquiry *inquiry) {
    const tracing *own = inquiry->own;
    judge_result *result = inquiry->result;
    steps_question question = question_of(inquiry);
    span trace = span_of(&own->trace), extra = run_extra_text(run_to_trace(inquiry));
    if (run_differs_only_in_spacing(inquiry->failure))
        extra = run_spacing_difference(inquiry->failure).token;
    if (!question.source || inquiry->cause == &cause_reads_file)
        return (proof){0};
    size_t line =
        span_length(extra) > 0 && !question.function
            ? steps_line_printing(&question, trace, (size_t)(extra.at - question.output.at))
            : 0;
    result->extra_text_line = (uint32_t)line;
    // How a prompt or a debug print came about is of no interest.
    if (line && inquiry->state->failure.only_format_errors && !question.all && !question.whole_run)
        result->steps.line = line;
    else
        steps_find(&question, trace, &result->steps);
    if (question.whole_run) {
        result->syntax = question.source->language->syntax;
        buffer_append(&result->source, &question.source->text);
    }
    return (proof){0};
}

static void release(inquiry *inquiry) {
    tracing *own = inquiry->own;
    buffer_free(&own->terms);
    buffer_free(&own->trace);
}

const explainer steps_explainer = {.own_size = sizeof(tracing),
                                   .label = N_("Following its steps"),
                                   .begin = begin,
                                   .plan = plan,
                                   .review = review,
                                   .conclude = conclude,
                                   .release = release,
                                   .ignores_budget = true};
