#include "base/array.h"
#include "base/text.h"
#include "judge/search.h"

static void take(buffer *to, buffer *from) {
    *to = *from;
    *from = (buffer){0};
}

static void add_shortened(buffer *out, span text) {
    enum { MOST = 40 };
    size_t length = utf8_fitting(text.at, span_length(text), MOST);
    text_escape(out, text.at, length);
    buffer_add_text(out, length < span_length(text) ? "..." : "");
}

static void tell_wrong_token(const judge_setup *setup, const attempt *run, const comparison *found,
                             buffer *out) {
    buffer expected = {0}, actual = {0};
    add_shortened(&expected, found->expected);
    add_shortened(&actual, found->actual);
    size_t length = span_length(found->actual);
    departure where = {.item = &run->cases.items[found->line],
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
    } else {
        if (run->cases.count > 1)
            buffer_printf(out, tr(setup->locale, "Look at answer %llu of %llu. "),
                          (unsigned long long)found->line + 1,
                          (unsigned long long)run->cases.count);
        setup->puzzle->judging->tell_departure(&where, setup->locale, out);
    }
    out->failed |= expected.failed || actual.failed;
    buffer_free(&expected);
    buffer_free(&actual);
}

static size_t find_focus(const puzzle_format *format, const attempt *run, const comparison *found) {
    span rest = span_of(&run->input);
    for (size_t i = 0; i < found->line + format->counts_instances; i++)
        take_line(&rest);
    return (size_t)(rest.at - run->input.bytes) + (format->letters ? found->column : 0);
}

static void tell_departure(const judge_setup *setup, const attempt *run, judge_result *result) {
    comparison found = compare_output(span_of(&run->expected), span_of(&run->output));
    result->focus = find_focus(setup->puzzle->format, run, &found);
    if (run->verdict == VERDICT_WA || !is_cut_short(&found, span_of(&run->output)))
        tell_wrong_token(setup, run, &found, &result->departure);
    else if (found.likeness == OUTPUT_SAME && run->verdict == VERDICT_RE)
        buffer_add_text(&result->departure,
                        tr(setup->locale, "The answer is right, but the program fails as well."));
    else if (found.likeness == OUTPUT_SAME && run->ending == RUN_TIMED_OUT)
        buffer_add_text(
            &result->departure,
            tr(setup->locale, "The answer is right, but the program does not end after it."));
    else if (was_idle(run))
        buffer_add_text(
            &result->departure,
            tr(setup->locale,
               "The program was not computing: it was asleep, or waiting for something."));
}

static void tell_cause(judge *search, judge_result *result) {
    result->cause = search->gathered
                        ? diagnosis_cause(&search->inquiry, &search->finding, &result->cause_exact)
                        : search->cause;
    if (search->gathered && result->cause)
        result->cause_cases = search->inquiry.cases;
    else if (search->gathered)
        pattern_tell(&search->pattern, &search->setup, &search->failure, &result->pattern);
    if (search->cause != &cause_nondeterministic)
        return;
    if (search->second.verdict <= VERDICT_WA)
        take(&result->second_run, &search->second.output);
    else
        buffer_printf(&result->second_run, "(%s)",
                      verdict_name(search->second.verdict, search->setup.locale));
}

static void show_run(const judge_setup *setup, attempt *run, judge_result *result) {
    if (run->cases.count == 1)
        format_write_bare(setup->puzzle->format, &run->cases.items[0], &result->bare);
    take(&result->input, &run->input);
    take(&result->expected, &run->expected);
    take(&result->actual, &run->output);
    // A sanitizer's own report is long, and the fault sums it up.
    if (!run->sanitized || setup->only)
        take(&result->errors, &run->errors);
}

// An instance that fails alone although it passed in a batch leaves the others of its batch in
// doubt.
static bool is_smallest(const judge *search) {
    const instance_list *cases = &search->failure.cases;
    if (search->setup.only || search->cause == &cause_nondeterministic || cases->count > 1)
        return false;
    size_t size = cases->items[0].size;
    return size == search->least_size || size == search->setup.puzzle->limits.min_size;
}

static void show_failure(judge *search, judge_result *result) {
    attempt *failure = &search->failure;
    tell_departure(&search->setup, failure, result);
    tell_cause(search, result);
    result->smallest = is_smallest(search);
    if (attempt_is_measured(failure, &search->setup)) {
        result->cpu_ms = (uint32_t)larger(result->cpu_ms, failure->cpu_ms);
        result->memory_kb =
            failure->memory_kb > result->memory_kb ? failure->memory_kb : result->memory_kb;
    }
    take(&result->fault,
         search->finding.fault.length > 0 ? &search->finding.fault : &failure->fault);
    show_run(&search->setup, failure, result);
}

bool conclude(judge *search, judge_result *result) {
    const judge_setup *setup = &search->setup;
    judge_result found = {.puzzle = setup->puzzle,
                          .verdict = search->failure.verdict,
                          .cases = search->cases + search->failing_cases,
                          .cpu_ms = search->slowest_ms,
                          .memory_kb = search->largest_kb,
                          .time_limit_ms = setup->time_limit_ms,
                          .memory_limit_kb = setup->memory_limit_kb,
                          .given = setup->only};
    if (found.verdict != VERDICT_AC) {
        show_failure(search, &found);
    } else {
        show_run(setup, &search->given, &found);
        take(&found.warning, &search->finding.fault);
        take(&found.warning_input, &search->finding.input);
    }
    if (found.bare.failed || found.departure.failed || found.pattern.failed ||
        found.second_run.failed) {
        judge_result_free(&found);
        return false;
    }
    *result = found;
    return true;
}
