#include "report/findings.h"

#include "report/excerpt.h"

static void write_limit(page *page) {
    const judge_result *result = page->result;
    if (result->verdict == VERDICT_TLE)
        add_seconds(&page->sentence, result->time_limit_ms, page->locale);
    else if (result->verdict == VERDICT_MLE && result->memory_limit_kb > 0)
        add_megabytes(&page->sentence, result->memory_limit_kb);
    say(page, BOLD, tr(page->locale, "Limit:"));
}

static void add_stray(page *page) {
    const judge_result *result = page->result;
    int length = (int)result->stray.length;
    buffer_add_char(&page->sentence, ' ');
    if (result->stray_line > 0)
        buffer_printf(&page->sentence, tr(page->locale, "Line %u prints \"%.*s\"."),
                      (unsigned)result->stray_line, length, result->stray.bytes);
    else
        buffer_printf(&page->sentence, tr(page->locale, "It prints \"%.*s\"."), length,
                      result->stray.bytes);
}

static void write_slips(page *page) {
    const judge_result *result = page->result;
    for (size_t i = 0; i < result->slip_count; i++) {
        buffer_add_text(&page->sentence, tr(page->locale, result->causes[i]->text));
        if (i == 0 && result->stray.length > 0)
            add_stray(page);
        say(page, YELLOW, tr(page->locale, "Likely cause:"));
    }
    if (result->only_slips && result->cause_cases > 0)
        buffer_printf(&page->sentence,
                      trn(page->locale, "Apart from that, the answer is right on %llu case.",
                          "Apart from that, the answer is right on %llu cases.",
                          result->cause_cases),
                      (unsigned long long)result->cause_cases);
    else if (result->slip_count > 0 && !result->only_slips)
        buffer_add_text(&page->sentence, tr(page->locale, "Even without that, this input fails."));
    say(page, PLAIN, "");
}

static void write_cause(page *page) {
    const judge_result *result = page->result;
    const cause *cause = result->causes[result->slip_count];
    if (cause)
        buffer_add_text(&page->sentence, tr(page->locale, cause->text));
    if (cause && result->cause_cases > 0) {
        buffer_add_char(&page->sentence, '\n');
        buffer_printf(
            &page->sentence,
            result->verdict == VERDICT_WA && result->cause_exact && result->slip_count == 0
                ? tr(page->locale, "(This mistake gives your output on all %llu cases tried.)")
                : tr(page->locale, "(This mistake accounts for all %llu cases tried.)"),
            (unsigned long long)result->cause_cases);
    }
    say(page, YELLOW, tr(page->locale, "Likely cause:"));
    quote(page, span_of(&result->pattern));
    say(page, PLAIN, "");
}

void say_fault(page *page, const char *color, const char *label, const buffer *fault) {
    enum { MOST_LINES = 3 };
    span source = span_of(fault);
    quote(page, take_line(&source));
    say(page, color, label);
    while (source.at < source.end && is_blank(*source.at))
        source.at++;
    if (source.at == source.end)
        return;
    size_t indent = MARGIN + width_of(label) + 1 + MARGIN;
    buffer_repeat(page->out, ' ', indent);
    excerpt_write(
        source,
        &(excerpt_style){indent, page->style->width, MOST_LINES, source.at, .locale = page->locale},
        page->out);
}

void write_findings(page *page) {
    write_slips(page);
    say_fault(page, RED, tr(page->locale, "Fault:"), &page->result->fault);
    write_limit(page);
    quote(page, span_of(&page->result->departure));
    say(page, PLAIN, "");
    write_cause(page);
}
