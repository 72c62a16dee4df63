#include "report/report.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "report/excerpt.h"
#include "report/findings.h"
#include "steps/writing.h"

enum { LONGEST_COMMAND = 120 };

// The most lines to show of each text.
typedef struct {
    size_t input, output, errors;
} room;

static void write_heading(page *page) {
    const judge_result *result = page->result;
    buffer *out = page->out;
    text_escape(out, page->style->name, strlen(page->style->name));
    buffer_add_text(out, ": ");
    paint(page, result->verdict == VERDICT_AC ? GREEN : RED,
          verdict_name(result->verdict, page->locale));
    if (result->verdict != VERDICT_CE) {
        buffer_add_text(out, " (");
        buffer_printf(out, trn(page->locale, "%llu case", "%llu cases", result->cases),
                      (unsigned long long)result->cases);
        buffer_add_text(out, ", ");
        add_seconds(out, result->cpu_ms, page->locale);
        if (result->memory_kb > 0) {
            buffer_add_text(out, ", ");
            add_megabytes(out, result->memory_kb);
        }
        buffer_add_char(out, ')');
    }
    if (result->had_two_forms)
        buffer_printf(out, ", %s",
                      result->as_function ? tr(page->locale, "as a function")
                                          : tr(page->locale, "as a whole program"));
    buffer_add_char(out, '\n');
}

static void write_row(const page *page, const char *label, const buffer *text,
                      excerpt_style style) {
    buffer_repeat(page->out, ' ', MARGIN);
    paint(page, FAINT, label);
    buffer_repeat(page->out, ' ',
                  page->label_width - smaller(width_of(label), page->label_width - 1));
    style.indent = MARGIN + page->label_width;
    style.width = page->style->width;
    style.locale = page->locale;
    style.focus = style.focus ? style.focus : span_of(text).at;
    excerpt_write(span_of(text), &style, page->out);
}

static const char *input_label(const page *page) {
    return page->result->given || page->result->verdict == VERDICT_AC ? tr(page->locale, "input")
           : page->result->smallest ? tr(page->locale, "smallest failing input")
                                    : tr(page->locale, "failing input");
}

// Goes below a row, in brackets so that it cannot pass for a part of it.
static void write_source(const page *page, const char *before, const char *format,
                         const buffer *source) {
    if (source->length == 0)
        return;
    buffer words = {0}, escaped = {0}, wrapped = {0};
    size_t indent = MARGIN + page->label_width;
    buffer_printf(&words, "(%s%s", before, *before ? "; " : "");
    buffer_append(&wrapped, source);
    buffer_printf(&words, tr(page->locale, format), buffer_text(&wrapped));
    buffer_add_char(&words, ')');
    text_escape(&escaped, words.bytes, words.length);
    wrapped.length = 0;
    text_wrap(&wrapped, buffer_text(&escaped), indent, page->style->width);
    buffer_repeat(page->out, ' ', indent);
    paint(page, FAINT, buffer_text(&wrapped));
    buffer_add_char(page->out, '\n');
    page->out->failed |= words.failed || escaped.failed || wrapped.failed;
    buffer_free(&words);
    buffer_free(&escaped);
    buffer_free(&wrapped);
}

static void write_input_source(const page *page) {
    const judge_result *result = page->result;
    buffer names = {0};
    buffer_append(&names, &result->input_names);
    if (!result->given)
        write_source(page, buffer_text(&names),
                     result->sources.shrunk ? N_("shrunk from %s") : N_("from %s"),
                     &result->sources.input);
    buffer_free(&names);
}

// A token that is the whole answer is shown from where it differs; any other, from its start.
static void write_texts(const page *page, room room) {
    const judge_result *result = page->result;
    bool layered = result->slip_count > 0 && !result->only_slips;
    span answer = span_of(layered ? &result->answer : &result->actual);
    comparison found = compare_output(span_of(&result->expected), answer);
    size_t column = result->letters ? found.column : 0;
    size_t offset = (size_t)(found.actual.at - answer.at) + column;
    bool departs =
        !result->many_answers && (result->verdict == VERDICT_WA || !is_cut_short(&found, answer));
    const char *caret = page->style->color ? RED "^" PLAIN : "^";
    write_row(page, input_label(page), &result->input,
              (excerpt_style){.focus = span_of(&result->input).at + (departs ? result->focus : 0),
                              .lines = room.input,
                              .shows_blanks = true});
    write_input_source(page);
    write_row(page,
              result->many_answers ? tr(page->locale, "a right answer")
                                   : tr(page->locale, "expected"),
              &result->expected,
              (excerpt_style){.focus = departs ? found.expected.at + column : NULL,
                              .lines = room.output});
    write_source(page, "", N_("from %s"), &result->sources.expected);
    write_row(page, tr(page->locale, "your output"), &result->actual,
              (excerpt_style){.focus = departs ? span_of(&result->actual).at + offset : NULL,
                              .lines = room.output,
                              .caret = departs ? caret : NULL});
    if (result_has_cause(result, &cause_nondeterministic))
        write_row(page, tr(page->locale, "on another run"), &result->second_run,
                  (excerpt_style){.lines = room.output});
}

// Compilers and tracebacks line their text up, so it is neither wrapped nor cut to the width.
static void write_errors(const page *page, size_t lines) {
    enum { LONGEST_LINE = 240 };
    page->out->failed |= page->result->errors.failed;
    span errors = span_of(&page->result->errors);
    if (span_length(errors) == 0)
        return;
    size_t indent = MARGIN;
    if (page->result->verdict != VERDICT_CE) {
        buffer_repeat(page->out, ' ', MARGIN);
        paint(page, FAINT, tr(page->locale, "standard error"));
        buffer_add_char(page->out, '\n');
        indent += MARGIN;
    }
    buffer_repeat(page->out, ' ', indent);
    // A compiler's first words matter most, and a program's last.
    const char *focus = errors.at;
    for (span rest = errors; page->result->verdict != VERDICT_CE && rest.at < rest.end;)
        focus = take_line(&rest).at;
    excerpt_write(errors,
                  &(excerpt_style){indent, LONGEST_LINE, lines, focus, .locale = page->locale},
                  page->out);
}

// A command is never wrapped, so that it can be copied.
static void write_next_command(page *page) {
    const judge_result *result = page->result;
    bool fits = result->bare.length > 0 && result->bare.length <= LONGEST_COMMAND;
    if (page->style->no_commands || !result->puzzle_name || result->only_slips ||
        result_has_cause(result, &cause_reads_file) || (!fits && result->given))
        return;
    buffer_repeat(page->out, ' ', MARGIN);
    paint(page, BOLD,
          fits ? tr(page->locale, "See it:")
               : tr(page->locale, "Keep it with --save FILE, then see it:"));
    buffer_printf(page->out, " topple explain %s %s", result->puzzle_name, fits ? "-e " : "FILE");
    if (fits) {
        buffer_append(&page->sentence, &result->bare);
        text_shell_quote(page->out, buffer_text(&page->sentence));
        page->sentence.length = 0;
    }
    buffer_add_char(page->out, '\n');
}

static void write_steps(const page *page) {
    steps_style style = {page->locale, MARGIN, page->style->width, page->style->color};
    steps_write(&page->result->steps, &style, page->out);
}

static void write_warning(page *page, room room) {
    if (page->result->warning.length == 0)
        return;
    buffer_printf(&page->sentence, "%s\n",
                  tr(page->locale, "the answers are right, but a sanitizer found a fault that "
                                   "another machine may not forgive."));
    say_fault(page, YELLOW, tr(page->locale, "Warning:"), &page->result->warning);
    if (!page->result->given)
        write_row(page, input_label(page), &page->result->warning_input,
                  (excerpt_style){.lines = room.input});
}

// Beside a fault that quotes its line, a traceback says the same at greater length.
static bool shows_errors(const judge_result *result) {
    return result->given || result->verdict == VERDICT_CE ||
           (result->verdict == VERDICT_RE && count_lines(span_of(&result->fault)) == 0);
}

static void write_notes(page *page) {
    const judge_result *result = page->result;
    page->out->failed |= result->note.failed || result->problem_note.failed;
    quote(page, span_of(&result->note));
    say(page, PLAIN, "");
    quote(page, span_of(&result->problem_note));
    say(page, PLAIN, "");
}

// Returns how many lines it took. Steps that were asked for in full count only as a usual few.
static size_t write_page(page *page, room room) {
    enum { USUAL_STEP_LINES = 16 };
    const judge_result *result = page->result;
    buffer *out = page->out;
    bool failed = result->verdict != VERDICT_AC && result->verdict != VERDICT_CE;
    write_heading(page);
    if (result->has_case)
        write_texts(page, room);
    if (shows_errors(result))
        write_errors(page, room.errors);
    if (failed)
        write_findings(page);
    size_t before = count_lines(span_of(out));
    write_steps(page);
    size_t step_lines = count_lines(span_of(out)) - before;
    write_warning(page, room);
    write_notes(page);
    if (failed)
        write_next_command(page);
    return count_lines(span_of(out)) - step_lines + smaller(step_lines, USUAL_STEP_LINES);
}

void report_write(const judge_result *result, const report_style *style, buffer *out) {
    // The first that fits is taken. The input is cut last, since the rest means little without it.
    enum { SMALL_SCREEN = 24, SCREEN = 36 };
    static const struct {
        room room;
        size_t most_lines;
    } layouts[] = {{{20, 20, 30}, SMALL_SCREEN}, {{8, 6, 30}, SMALL_SCREEN}, {{8, 4, 20}, SCREEN},
                   {{6, 3, 12}, SCREEN},         {{4, 2, 6}, SCREEN},        {{2, 1, 3}, SIZE_MAX}};
    buffer draft = {0};
    page page = {result, style, style->locale, .out = &draft};
    page.label_width =
        larger(width_of(input_label(&page)), width_of(tr(page.locale, "on another run"))) + MARGIN;
    for (size_t i = !result->given; write_page(&page, layouts[i].room) > layouts[i].most_lines; i++)
        draft.length = 0;
    buffer_append(out, &draft);
    buffer_free(&draft);
    buffer_free(&page.sentence);
}

void report_write_findings(const judge_result *result, locale_id locale, json_writer *json) {
    buffer unused = {0};
    page page = {result, &(report_style){0}, locale, &unused, .findings = json};
    json_open(json, '[');
    if (result->verdict != VERDICT_AC && result->verdict != VERDICT_CE)
        write_findings(&page);
    json_close(json, ']');
    json->out->failed |= unused.failed;
    buffer_free(&unused);
    buffer_free(&page.sentence);
}
