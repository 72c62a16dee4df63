#include "report/report.h"

#include "base/array.h"
#include "base/compare.h"
#include "base/text.h"
#include "report/sentences.h"

enum { LONGEST_COMMAND = 120 };

static block *add_text(report *report, const char *key, const char *label, const buffer *text) {
    span start = {span_of(text).at, span_of(text).at};
    return report_add(report, (block){BLOCK_TEXT, tr(report->options.locale, label), .key = key,
                                      .value = text, .focus = start});
}

static block *add_input(report *report, const char *key, const buffer *text) {
    const judge_result *result = report->result;
    const char *label =
        result->given || result->verdict == VERDICT_AC || result->verdict == VERDICT_UNSURE
            ? N_("input")
        : result->smallest ? N_("smallest failing input")
                           : N_("failing input");
    block *input = add_text(report, key, label, text);
    input->is_input = true;
    return input;
}

// In brackets, so that it cannot pass for a part of the text above it. A student gets the names of
// the values, but has no use for a helper's name or seed.
static block *add_origin(report *report, const char *key, const buffer *origin, span names,
                         const char *format) {
    block *added = report_add(report, (block){BLOCK_ORIGIN, .key = key, .value = origin});
    bool tells_origin = !report->options.for_student;
    if (origin->length == 0 || (!tells_origin && span_length(names) == 0))
        return added;
    buffer escaped = {0};
    text_escape(&escaped, origin->bytes, origin->length);
    buffer_add_char(&added->words, '(');
    text_escape(&added->words, names.at, span_length(names));
    buffer_add_text(&added->words, tells_origin && span_length(names) > 0 ? "; " : "");
    if (tells_origin)
        buffer_printf(&added->words, tr(report->options.locale, format), buffer_text(&escaped));
    buffer_add_char(&added->words, ')');
    buffer_free(&escaped);
    return added;
}

// Of a token that is a row of letters, only the first letter that differs is in focus.
static span focus_on(const char *token, size_t length, const comparison *found, bool letters) {
    if (!letters)
        return (span){token, token + length};
    return (span){token + found->column, token + smaller(found->column + 1, length)};
}

static void focus_on_difference(const judge_result *result, block *input, block *expected,
                                block *actual) {
    bool has_slips = result->format_error_count > 0 && !result->only_format_errors;
    span answer = span_of(has_slips ? &result->answer : &result->actual);
    comparison found = output_difference(&result->rules, span_of(&result->expected), answer);
    if (result->many_answers ||
        (result_failure(result) != VERDICT_WA && is_cut_short(&found, answer)))
        return;
    spacing_difference spacing =
        output_spacing_difference(&result->rules, span_of(&result->expected), answer);
    if (found.likeness == OUTPUT_SAME && spacing.differs) {
        found.expected = spacing.expected;
        found.actual = spacing.actual;
    }
    input->focus.at = input->focus.end = input->focus.at + result->focus;
    expected->focus =
        focus_on(found.expected.at, span_length(found.expected), &found, result->letters);
    actual->focus = focus_on(actual->focus.at + (found.actual.at - answer.at),
                             span_length(found.actual), &found, result->letters);
    expected->is_right = actual->is_wrong = true;
}

static const char *label_of_output(const judge_result *result) {
    return !result->rules.as_values           ? N_("your output")
           : result->sources.is_left_in_place ? N_("you left")
                                              : N_("you returned");
}

static void add_case(report *report) {
    const judge_result *result = report->result;
    block *input = add_input(report, "input", &result->input);
    add_origin(report, "input_from", &result->sources.input, span_of(&result->input_names),
               result->sources.shrunk ? N_("shrunk from %s") : N_("from %s"))
        ->minor = result->given;
    block *expected = NULL;
    if (!result->unanswered) {
        expected = add_text(report, "expected",
                            result->many_answers ? N_("a right answer") : N_("expected"),
                            &result->expected);
        add_origin(report, "reference", &result->sources.expected, span_of_text(""), N_("from %s"));
    }
    block *actual = add_text(report, "actual", label_of_output(result), &result->actual);
    if (expected)
        focus_on_difference(result, input, expected, actual);
    if (result_has_cause(result, &cause_nondeterministic))
        add_text(report, "second_run", N_("on another run"), &result->second_run);
}

static void add_ordinary_case(report *report) {
    const ordinary_failure *ordinary = &report->result->ordinary;
    report_add_ordinary_lead(report);
    add_text(report, "ordinary_input", N_("failing input"), &ordinary->input)->is_input = true;
    if (!report->result->unanswered)
        add_text(report, "ordinary_expected",
                 report->result->many_answers ? N_("a right answer") : N_("expected"),
                 &ordinary->expected);
    add_text(report, "ordinary_actual", label_of_output(report->result), &ordinary->actual);
    report_add_fault(report, "ordinary_fault", &ordinary->fault);
}

static void add_errors(report *report) {
    const judge_result *result = report->result;
    bool compiled = result->verdict != VERDICT_CE;
    // Beside a fault that quotes its line, a traceback says the same at greater length.
    bool needed =
        result->given || !compiled ||
        (result_failure(result) == VERDICT_RE && count_lines(span_of(&result->fault)) == 0);
    // A compiler's first words matter most, and a program's last.
    span rest = span_of(&result->errors), focus = {rest.at, rest.at};
    while (compiled && rest.at < rest.end)
        focus = take_line(&rest);
    const char *label = compiled ? tr(report->options.locale, "standard error") : NULL;
    report_add(report, (block){BLOCK_ERRORS, label, .key = "stderr", .value = &result->errors,
                               .minor = !needed, .focus = focus});
}

static void add_next_command(report *report) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    bool fits = result->bare.length > 0 && result->bare.length <= LONGEST_COMMAND;
    if (!result->puzzle_name || result->only_format_errors ||
        result_has_cause(result, &cause_reads_file) || (!fits && result->given))
        return;
    const char *label =
        fits ? tr(locale, "See it:") : tr(locale, "Keep it with --save FILE, then see it:");
    buffer *words =
        &report_add(report, (block){BLOCK_COMMAND, label, .emphasis = EMPHASIS_STRONG})->words;
    buffer_printf(words, "topple explain %s %s", result->puzzle_name, fits ? "-e " : "FILE");
    if (fits) {
        buffer input = {0};
        buffer_append(&input, &result->bare);
        text_shell_quote(words, buffer_text(&input));
        buffer_free(&input);
    }
}

static void add_viewer(report *report) {
    report_options options = report->options;
    if (!options.viewer_file && !(options.offers_viewer && report->result->steps.count > 0))
        return;
    block pointer = {BLOCK_SENTENCE, tr(options.locale, "Step through it:"),
                     .emphasis = EMPHASIS_STRONG};
    buffer *words = &report_add(report, pointer)->words;
    if (options.viewer_file)
        buffer_printf(words, tr(options.locale, "open %s in a browser"), options.viewer_file);
    else
        buffer_add_text(words,
                        tr(options.locale, "add --html run.html, and open that in a browser"));
}

void report_make(report *report, const judge_result *result, report_options options) {
    report->result = result;
    report->options = options;
    report->count = 0;
    bool failed = result_failure(result) != VERDICT_AC && result->verdict != VERDICT_CE;
    report_add_heading(report);
    if (result->has_case)
        add_case(report);
    if (result->errors.length > 0)
        add_errors(report);
    if (failed)
        report_add_findings(report);
    report_add(report, (block){.kind = BLOCK_STEPS});
    if (result->ordinary.input.length > 0)
        add_ordinary_case(report);
    if (result->verdict == VERDICT_UNSURE)
        report_add_doubt(report);
    if (result->warning.length > 0) {
        report_add_warning(report);
        add_input(report, "warning_input", &result->warning_input)->minor = result->given;
    }
    if (result->found_by)
        report_add_found_by(report);
    report_add_quoted(report, "note", &result->note);
    if (!options.for_student)
        report_add_quoted(report, "problem_note", &result->problem_note);
    add_viewer(report);
    if (failed && options.has_shell)
        add_next_command(report);
}
