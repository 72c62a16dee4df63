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

static void add_blanks(buffer *out, char blank, size_t count, locale_id locale) {
    buffer_printf(out,
                  blank == ' '    ? trn(locale, "%zu space", "%zu spaces", count)
                  : blank == '\n' ? trn(locale, "%zu line end", "%zu line ends", count)
                  : blank == '\t'
                      ? trn(locale, "%zu tab", "%zu tabs", count)
                      : trn(locale, "%zu control character", "%zu control characters", count),
                  count);
}

// Such as "1 line end + 3 spaces".
static void describe_gap(span gap, locale_id locale, buffer *out) {
    enum { MOST_PARTS = 4 };
    if (gap.at == gap.end)
        buffer_add_text(out, tr(locale, "no white space"));
    for (size_t part = 0; gap.at < gap.end && part < MOST_PARTS; part++) {
        const char *start = gap.at;
        while (gap.at < gap.end && *gap.at == *start)
            gap.at++;
        buffer_add_text(out, part > 0 ? " + " : "");
        add_blanks(out, *start, (size_t)(gap.at - start), locale);
    }
    buffer_add_text(out, gap.at < gap.end ? " + ..." : "");
}

static void tell_wrong_spacing(const judged_run *run, locale_id locale, buffer *out) {
    spacing_difference found = run_spacing_difference(run);
    buffer token = {0}, expected = {0}, actual = {0};
    add_quoted_output(&token, found.token);
    describe_gap(found.expected, locale, &expected);
    describe_gap(found.actual, locale, &actual);
    if (token.length > 0)
        buffer_printf(out, tr(locale, "Output line %zu, before \"%s\": expected %s, got %s."),
                      count_lines((span){run->output.bytes, found.token.at}) + 1,
                      buffer_text(&token), buffer_text(&expected), buffer_text(&actual));
    else
        buffer_printf(out, tr(locale, "At the end of the output: expected %s, got %s."),
                      buffer_text(&expected), buffer_text(&actual));
    buffer_free(&token);
    buffer_free(&expected);
    buffer_free(&actual);
}

// For a run whose output is right as far as it goes.
static const char *describe_ending(const judged_run *run, bool complete, locale_id locale) {
    if (complete && run->verdict == VERDICT_RE)
        return tr(locale, "The answer is right, but the program fails as well.");
    if (complete && run->ending == RUN_TIMED_OUT)
        return tr(locale,
                  "The answer is right, but the program had not ended when its time ran out.");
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
    if (run_differs_only_in_spacing(run)) {
        tell_wrong_spacing(run, locale, out);
        return (proof){0};
    }
    if (!has_failure(inquiry->state) || inquiry->state->failure.only_format_errors)
        return (proof){0};
    comparison found = run_difference(run);
    if (problem->methods->find_focus)
        inquiry->result->focus =
            problem->methods->find_focus(problem, &run->asked, found.line, found.column);
    bool is_right = found.likeness == OUTPUT_SAME;
    if (is_right ? run->verdict == VERDICT_WA : problem->many_answers) {
        if (run->objection.length > 0)
            buffer_printf(out, tr(locale, "The checker says: %.*s"), (int)run->objection.length,
                          run->objection.bytes);
    } else if (run->verdict == VERDICT_WA || !is_cut_short(&found, run_answer(run))) {
        tell_wrong_token(inquiry->setup, run, &found, out);
    } else {
        buffer_add_text(out, describe_ending(run, is_right && !run->asked.unanswered, locale));
    }
    return (proof){0};
}

const explainer departure_explainer = {.conclude = conclude};
