// Proves a cause by taking it away: it runs the failure with a remedy.
#include "judge/explain/explainer.h"
#include "judge/inputs/number_token.h"
#include "language/rewriting.h"

// A changed input may get the right answer by luck, so other cases must pass with it too.
enum { LEAST_TRIMMED = 5, MOST_TRIMMED = 40 };

static const cause cause_slow_io = {"slow-io",
                                    N_("reading the input or writing the output takes the time. "
                                       "With faster input and output, your program passes this "
                                       "input.")};

static const cause cause_recursion_depth = {
    "recursion-depth", N_("the recursion goes deeper than the language allows. With a higher "
                          "limit, your program passes this input.")};

static const cause cause_true_division = {
    "true-division", N_("a division gives a fraction where an integer is meant. With integer "
                        "division, your program passes this input.")};

static const cause cause_last_line_end = {
    "last-line-end", N_("the line end after the last line of the input is taken for data. Without "
                        "it, your program passes. Trim what you read.")};

static const cause cause_empty_last_line = {
    "last-line-end",
    N_("one answer too many, for an empty last line: the program reads on after the input's last "
       "line end. Trim the input before you split it, and stop when nothing more was read.")};

typedef struct {
    remedy remedy;
    unsigned passed; // runs with it
    bool refuted;
} remedy_trial;

static const rewriting *rewriting_for(const judge_setup *setup, remedy remedy) {
    return setup->rewrites ? setup->source->language->remedies[remedy] : NULL;
}

static bool has_large_number(span text) {
    enum { ROOT_OF_INT_MAX = 46340 };
    double value;
    for (span token; span_length(token = take_item_token(&text)) > 0;)
        if (token_is_real(token, &value) && (value > ROOT_OF_INT_MAX || value < -ROOT_OF_INT_MAX))
            return true;
    return false;
}

// A rewriter finds an overflow by itself, but takes seconds. So it needs some sign of one.
static bool may_overflow(const inquiry *inquiry) {
    const rewriting *wide = rewriting_for(inquiry->setup, REMEDY_WIDE_INTEGERS);
    const judged_run *failure = inquiry->failure;
    if (!wide || !wide->rewriter)
        return run_shows(sanitized_failure(inquiry), ERROR_INT_OVERFLOW);
    comparison found = run_difference(failure);
    bool turns_negative = found.likeness == OUTPUT_DIFFERS && *found.actual.at == '-' &&
                          *found.expected.at != '-' && span_length(found.actual) > 2;
    return is_wrong_or_crashed(failure->verdict) &&
           (turns_negative || failure->asked.input.length > SHORT_INPUT_BYTES ||
            has_large_number(span_of(&failure->asked.input)) ||
            has_large_number(span_of(&failure->asked.expected)) ||
            has_large_number(span_of(&failure->output)));
}

static bool has_fraction_for_integer(const judged_run *failure) {
    comparison found = run_difference(failure);
    double value;
    if (failure->verdict == VERDICT_RE)
        return run_shows(failure, ERROR_FLOAT_FOR_INTEGER);
    return failure->verdict == VERDICT_WA && token_is_integer(found.expected) &&
           token_is_real(found.actual, &value) && !token_is_integer(found.actual);
}

static bool ends_with_line_end(const buffer *input) {
    return input->length > 0 && input->bytes[input->length - 1] == '\n';
}

static remedy choose_remedy(const inquiry *inquiry) {
    const judged_run *failure = inquiry->failure, *sanitized = sanitized_failure(inquiry);
    if (failure->verdict == VERDICT_RE && run_shows(failure, ERROR_DEEP_RECURSION))
        return REMEDY_DEEP_STACK;
    if (may_overflow(inquiry))
        return REMEDY_WIDE_INTEGERS;
    if (rewriting_for(inquiry->setup, REMEDY_INTEGER_DIVISION) && has_fraction_for_integer(failure))
        return REMEDY_INTEGER_DIVISION;
    if (inquiry->setup->form == FORM_FUNCTION || run_shows_memory_error(sanitized))
        return REMEDY_NONE;
    if (failure->verdict == VERDICT_TLE && !failure->asked.small && !run_was_idle(failure))
        return REMEDY_QUICK_IO;
    if (is_wrong_or_crashed(failure->verdict) && ends_with_line_end(&failure->asked.input) &&
        can_gather_evidence(inquiry->state))
        return REMEDY_TRIM;
    return REMEDY_NONE;
}

static run_list begin(inquiry *inquiry) {
    const judge_setup *setup = inquiry->setup;
    remedy_trial *own = inquiry->own;
    own->remedy = choose_remedy(inquiry);
    if (own->remedy == REMEDY_TRIM)
        return runs_of_suite((suite_request){.kind = SUITE_EVIDENCE});
    return some_runs(rewriting_for(setup, own->remedy) ? 1 : 0);
}

static bool plan(inquiry *inquiry, planned_run *next) {
    const remedy_trial *own = inquiry->own;
    next->same_as = next->number == 0 ? &inquiry->failure->asked : NULL;
    next->request.remedy = own->remedy;
    next->request.warm = next->number > 0;
    next->limit = own->remedy == REMEDY_TRIM ? LIMIT_PROBE : LIMIT_FULL_ALONE;
    return next->number <= MOST_TRIMMED;
}

static bool trim_if_wanted(inquiry *inquiry, planned_run *next) {
    const remedy_trial *own = inquiry->own;
    buffer *input = &next->run.asked.input;
    input->length -= own->remedy == REMEDY_TRIM && ends_with_line_end(input);
    return true;
}

static series_step review(inquiry *inquiry, planned_run *done) {
    remedy_trial *own = inquiry->own;
    const judged_run *run = &done->run;
    // A program that only just ran out of time may pass through noise alone.
    bool narrowly = own->remedy == REMEDY_QUICK_IO &&
                    3 * (uint64_t)run->cpu_ms > 2 * (uint64_t)run_time_limit(run, inquiry->setup);
    const rewriting *rewriting = rewriting_for(inquiry->setup, own->remedy);
    bool needs_fault = rewriting && rewriting->rewriter;
    own->refuted = run->verdict != VERDICT_AC || narrowly || (needs_fault && !run->fault_line);
    if (needs_fault && !own->refuted)
        buffer_append(&inquiry->result->fault, &run->fault);
    own->passed += !own->refuted;
    return own->refuted ? SERIES_ENDS : SERIES_GOES_ON;
}

static const cause *cause_behind(remedy remedy, const judged_run *failure) {
    switch (remedy) {
    case REMEDY_QUICK_IO:
        return &cause_slow_io;
    case REMEDY_DEEP_STACK:
        return &cause_recursion_depth;
    case REMEDY_WIDE_INTEGERS:
        return &cause_overflow;
    case REMEDY_INTEGER_DIVISION:
        return &cause_true_division;
    default: {
        comparison found = run_difference(failure);
        return found.likeness == OUTPUT_GOES_ON ? &cause_empty_last_line : &cause_last_line_end;
    }
    }
}

static proof conclude(inquiry *inquiry) {
    const remedy_trial *own = inquiry->own;
    if (own->refuted || own->passed < (own->remedy == REMEDY_TRIM ? LEAST_TRIMMED : 1))
        return (proof){0};
    return (proof){cause_behind(own->remedy, inquiry->failure), .remedy = own->remedy};
}

const explainer remedy_explainer = {.own_size = sizeof(remedy_trial),
                                    .begin = begin,
                                    .plan = plan,
                                    .review = review,
                                    .keeps = trim_if_wanted,
                                    .conclude = conclude};
