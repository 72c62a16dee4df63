#include "report/sentences.h"

#include "base/text.h"

static buffer *add_sentence(report *report, emphasis emphasis, const char *label) {
    return &report_add(report, (block){BLOCK_SENTENCE, label, .emphasis = emphasis})->words;
}

// Escapes text from outside, but for its line ends.
static void quote(buffer *words, span rest) {
    while (rest.at < rest.end) {
        span line = take_line(&rest);
        text_escape(words, line.at, span_length(line));
        if (rest.at < rest.end)
            buffer_add_char(words, '\n');
    }
}

void report_add_quoted(report *report, const char *key, const buffer *sentence) {
    block *added = report_add(report, (block){BLOCK_SENTENCE, .key = key, .value = sentence});
    quote(&added->words, span_of(sentence));
}

static void add_seconds(buffer *out, uint32_t ms, locale_id locale) {
    buffer_printf(out, tr(locale, "%u.%03u s"), (unsigned)(ms / 1000), (unsigned)(ms % 1000));
}

static void add_megabytes(buffer *out, uint64_t kb) {
    unsigned long long tenths = (kb * 10 + 1023) / 1024;
    buffer_printf(out, "%llu.%llu MB", tenths / 10, tenths % 10);
}

void report_add_heading(report *report) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    block heading = {BLOCK_HEADING, verdict_name(result->verdict, locale),
                     .emphasis = result->verdict == VERDICT_AC       ? EMPHASIS_GOOD
                                 : result->verdict == VERDICT_UNSURE ? EMPHASIS_CAUTION
                                                                     : EMPHASIS_BAD};
    buffer *words = &report_add(report, heading)->words;
    if (result->verdict != VERDICT_CE) {
        buffer_add_text(words, " (");
        buffer_printf(words, trn(locale, "%llu case", "%llu cases", result->cases),
                      (unsigned long long)result->cases);
        buffer_add_text(words, ", ");
        add_seconds(words, result->cpu_ms, locale);
        if (result->memory_kb > 0) {
            buffer_add_text(words, ", ");
            add_megabytes(words, result->memory_kb);
        }
        buffer_add_char(words, ')');
    }
    if (result->verdict == VERDICT_AC && result->tested != TESTED_NOTHING)
        buffer_printf(words, ", %s", tested_words(result->tested, locale));
    if (result->had_two_forms)
        buffer_printf(words, ", %s",
                      result->as_function ? tr(locale, "as a function")
                                          : tr(locale, "as a whole program"));
}

static void add_stray_print(const judge_result *result, locale_id locale, buffer *words) {
    int length = (int)result->extra_text.length;
    buffer_add_char(words, ' ');
    if (result->extra_text_line > 0)
        buffer_printf(words, tr(locale, "Line %u prints \"%.*s\"."),
                      (unsigned)result->extra_text_line, length, result->extra_text.bytes);
    else
        buffer_printf(words, tr(locale, "It prints \"%.*s\"."), length, result->extra_text.bytes);
}

static void add_slips(report *report) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    for (size_t i = 0; i < result->format_error_count; i++) {
        buffer *words = add_sentence(report, EMPHASIS_CAUTION, tr(locale, "Likely cause:"));
        buffer_add_text(words, tr(locale, result->causes[i]->text));
        if (i == 0 && result->extra_text.length > 0)
            add_stray_print(result, locale, words);
    }
    buffer *words = add_sentence(report, EMPHASIS_NONE, NULL);
    if (result->only_format_errors && result->cause_cases > 0)
        buffer_printf(words,
                      trn(locale, "Apart from that, the answer is right on %llu case.",
                          "Apart from that, the answer is right on %llu cases.",
                          result->cause_cases),
                      (unsigned long long)result->cause_cases);
    else if (result->format_error_count > 0 && !result->only_format_errors)
        buffer_add_text(words, tr(locale, "Even without that, this input fails."));
}

// The first line of a fault ends the sentence that its block may have begun. The rest is source.
static void add_fault(report *report, block fault) {
    span text = span_of(fault.value);
    quote(&fault.words, take_line(&text));
    report_add(report, fault);
}

void report_add_fault(report *report, const char *key, const buffer *fault) {
    add_fault(report, (block){BLOCK_FAULT, tr(report->options.locale, "Fault:"), EMPHASIS_BAD,
                              .key = key, .value = fault});
}

static void add_limit(report *report) {
    const judge_result *result = report->result;
    buffer *words = add_sentence(report, EMPHASIS_STRONG, tr(report->options.locale, "Limit:"));
    if (result_failure(result) == VERDICT_TLE)
        add_seconds(words, result->time_limit_ms, report->options.locale);
    else if (result_failure(result) == VERDICT_MLE && result->memory_limit_kb > 0)
        add_megabytes(words, result->memory_limit_kb);
}

static void add_cause(report *report) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    const cause *cause = result->causes[result->format_error_count];
    if (!cause)
        return;
    buffer *words = add_sentence(report, EMPHASIS_CAUTION, tr(locale, "Likely cause:"));
    buffer_add_text(words, tr(locale, cause->text));
    if (result->cause_cases == 0)
        return;
    buffer_add_char(words, '\n');
    buffer_printf(words,
                  result->verdict == VERDICT_WA && result->cause_exact &&
                          result->format_error_count == 0
                      ? tr(locale, "(This mistake gives your output on all %llu cases tried.)")
                      : tr(locale, "(This mistake accounts for all %llu cases tried.)"),
                  (unsigned long long)result->cause_cases);
}

void report_add_findings(report *report) {
    const judge_result *result = report->result;
    add_slips(report);
    report_add_fault(report, "fault", &result->fault);
    add_limit(report);
    report_add_quoted(report, "timings", &result->timings);
    report_add_quoted(report, "departure", &result->departure);
    add_cause(report);
    report_add_quoted(report, "cause_detail", &result->cause_detail);
    report_add_quoted(report, "pattern", &result->pattern);
}

void report_add_found_by(report *report) {
    const judge_result *result = report->result;
    buffer sentence = {0};
    buffer_printf(&sentence, tr(report->options.locale, "It was judged as problem %s, %s."),
                  result->problem_name, result->found_by);
    quote(add_sentence(report, EMPHASIS_NONE, NULL), span_of(&sentence));
    buffer_free(&sentence);
}

void report_add_ordinary_lead(report *report) {
    buffer_add_text(add_sentence(report, EMPHASIS_NONE, NULL),
                    tr(report->options.locale,
                       "The input above is a corner case. This ordinary one fails too, perhaps "
                       "through another mistake:"));
}

void report_add_doubt(report *report) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    block *doubt =
        report_add(report, (block){BLOCK_SENTENCE, tr(locale, "Unsure:"), EMPHASIS_CAUTION,
                                   .key = "doubt", .value = &result->doubt});
    if (result->doubted != VERDICT_AC && !result->sources.doubts_answer)
        buffer_printf(&doubt->words,
                      tr(locale, "if the statement allows this input, the verdict is \"%s\". "),
                      verdict_name(result->doubted, locale));
    quote(&doubt->words, span_of(&result->doubt));
}

void report_add_warning(report *report) {
    locale_id locale = report->options.locale;
    block warning = {BLOCK_FAULT, tr(locale, "Warning:"), EMPHASIS_CAUTION, .key = "warning",
                     .value = &report->result->warning};
    buffer_printf(
        &warning.words, "%s\n",
        report->result->verdict == VERDICT_AC
            ? tr(locale, "the answers are right, but a sanitizer found a fault that "
                         "another machine may not forgive.")
            : tr(locale, "a sanitizer found a fault that another machine may not forgive."));
    add_fault(report, warning);
}
