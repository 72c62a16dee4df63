// Says where the output first goes wrong.
#include "judge/explain/explainer.h"

static void tell_wrong_token(const judge_setup *setup, const judged_run *run,
                             const comparison *found, buffer *out) {
    const problem *problem = setup->problem;
    buffer expected = {0}, actual = {0};
    add_quoted_output(&expected, found->expected);
    add_quoted_output(&actual, found->actual);
    size_t length = span_length(found->actual);
    departure where = {.line = found->line,
                       .index = found->index,
                       .expected = buffer_text(&expected),
                       .actual = length > 0 ? buffer_text(&actual) : NULL,
                       .column = found->column,
                       .actual_length = length,
                       .actual_byte =
                           (char)(found->column < length ? found->actual.at[found->column] : 0)};
    if (found->likeness == OUTPUT_GOES_ON) {
        buffer_printf(out,
                      tr(setup->locale, "The answer is complete, but your output goes on with %s."),
                      where.actual);
    } else if (problem->methods->tell_departure) {
        if (run->asked.instances > 1)
            buffer_printf(out, tr(setup->locale, "Look at answer %llu of %llu. "),
                          (unsigned long long)found->line + 1,
                          (unsigned long long)run->asked.instances);
        problem->methods->tell_departure(problem, &run->asked, &where, setup->locale, out);
    }
    buffer_free(&expected);
    buffer_free(&actual);
}

// For a run whose output is right as far as it goes.
static const char *describe_ending(const judged_run *run, bool complete, locale_id locale) {
    if (complete && run->verdict == VERDICT_RE)
        return tr(locale, "The answer is right, but the program fails as well.");
    if (complete && run->ending == RUN_TIMED_OUT)
        return tr(locale, "The answer is right, but the program does not end after it.");
    if (run_was_idle(run))
        return tr(locale,
                  "The program was not computing: it was asleep, or waiting for something.");
    return "";
}

static proof conclude(inquiry *inquiry) {
    const problem *problem = inquiry->setup->problem;
    const judged_run *run = inquiry->failure;
    locale_id locale = inquiry->setup->locale;
    buffer *out = &inquiry->result->departure;
    if (!has_failure(inquiry->state) || inquiry->state->failure.only_format_errors)
        return (proof){0};
    comparison found = compare_output(span_of(&run->asked.expected), run_answer(run));
    if (problem->methods->find_focus)
        inquiry->result->focus =
            problem->methods->find_focus(problem, &run->asked, found.line, found.column);
    if (problem->many_answers && found.likeness != OUTPUT_SAME) {
        if (run->objection.length > 0)
            buffer_printf(out, tr(locale, "The checker says: %.*s"), (int)run->objection.length,
                          run->objection.bytes);
    } else if (run->verdict == VERDICT_WA || !is_cut_short(&found, run_answer(run))) {
        tell_wrong_token(inquiry->setup, run, &found, out);
    } else {
        buffer_add_text(out, describe_ending(run, found.likeness == OUTPUT_SAME, locale));
    }
    return (proof){0};
}

const explainer departure_explainer = {.conclude = conclude};
