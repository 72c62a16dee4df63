// topple statement
#include "puzzles/statement.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/files/output.h"
#include "cli/problem_choice.h"
#include "problems/cases/making.h"
#include "scene/console.h"

enum { LONGEST_LINE = 88 };

static void add_heading(const console_style *style, const char *text, buffer *out) {
    buffer_add_char(out, '\n');
    console_write_text(style, true, text, out);
}

static void add_indented(const console_style *style, const char *lead, const char *text,
                         buffer *out) {
    buffer_add_text(out, lead);
    text_wrap(out, text, strlen(lead), style->columns);
    buffer_add_char(out, '\n');
}

static void add_block(const console_style *style, statement_block block, buffer *out) {
    buffer text = {0};
    for (size_t i = 0; i < block.length; i++) // code goes in quotes, or a lone '.' would be lost
        buffer_add_char(&text, (char)(block.text[i] == '`' ? '\'' : block.text[i]));
    if (block.kind == STATEMENT_HEADING)
        add_heading(style, buffer_text(&text), out);
    else
        add_indented(style, block.kind == STATEMENT_LIST_ITEM ? "  - " : "  ", buffer_text(&text),
                     out);
    out->failed |= text.failed;
    buffer_free(&text);
}

static void add_blocks(const console_style *style, const char *rest, buffer *out) {
    statement_block block, previous = {.kind = STATEMENT_PARAGRAPH};
    for (; statement_next(&rest, &block); previous = block) {
        bool by_heading = block.kind == STATEMENT_HEADING || previous.kind == STATEMENT_HEADING;
        bool within_list = block.kind == STATEMENT_LIST_ITEM && previous.kind == block.kind;
        if (!by_heading && !within_list)
            buffer_add_char(out, '\n');
        add_block(style, block, out);
    }
}

static void add_sample_heading(const console_style *style, const char *format, size_t number,
                               buffer *out) {
    char heading[SCENE_PHRASE];
    snprintf(heading, sizeof heading, format, number);
    add_heading(style, heading, out);
}

// Samples are neither indented nor wrapped, so that they can be copied.
static void add_samples(const command_call *call, const console_style *style, buffer *out) {
    for (size_t i = 0; call->puzzle->samples[i]; i++) {
        add_sample_heading(style, tr(call->locale, "Sample input %zu"), i + 1, out);
        buffer_add_text(out, call->puzzle->samples[i]);
        add_sample_heading(style, tr(call->locale, "Sample output %zu"), i + 1, out);
        statement_write_answer(call->puzzle, call->puzzle->samples[i], out);
    }
}

static exit_status run_statement(const command_call *call) {
    output out;
    exit_status status = output_open(&out, call, NULL);
    if (status != EXIT_DONE)
        return status;
    const puzzle *puzzle = call->puzzle;
    console_style style = {smaller(out.columns, LONGEST_LINE), out.color, call->ascii};
    console_write_text(&style, true, tr(call->locale, puzzle->title), &out.text);
    console_write_text(&style, false, tr(call->locale, puzzle->origin), &out.text);
    add_blocks(&style, statement_text(puzzle, call->locale), &out.text);
    char limits[SCENE_PHRASE]; // joins the list that a statement ends with
    snprintf(limits, sizeof limits, tr(call->locale, "A solution has %u ms and %u MB."),
             puzzle->limits.milliseconds, puzzle->limits.megabytes);
    add_indented(&style, "  - ", limits, &out.text);
    add_samples(call, &style, &out.text);
    return output_close(&out, EXIT_DONE);
}

static void add_escaped_lines(span text, buffer *out) {
    while (text.at < text.end) {
        span line = take_line(&text);
        text_escape(out, line.at, span_length(line));
        buffer_add_char(out, '\n');
    }
}

static void add_file(const char *path, locale_id locale, buffer *out) {
    enum { MOST_BYTES = 1 << 18 };
    buffer bytes = {0}, text = {0};
    if (file_read(path, MOST_BYTES, &bytes))
        add_tidied(span_of(&bytes), &text);
    else
        buffer_printf(&text, tr(locale, "cannot read %s: %s"), path, error_reason(locale, errno));
    add_escaped_lines(span_of(&text), out);
    out->failed |= text.failed;
    buffer_free(&bytes);
    buffer_free(&text);
}

static void add_folder_samples(const problem_folder *folder, locale_id locale,
                               const console_style *style, buffer *out) {
    for (size_t i = 0, count = 0; i < folder->fixed_count; i++) {
        const fixed_case *sample = &folder->fixed[i];
        if (!strstr(folder_shorten(folder, sample->input), "sample") || !sample->answer)
            continue;
        add_sample_heading(style, tr(locale, "Sample input %zu"), ++count, out);
        add_file(sample->input, locale, out);
        add_sample_heading(style, tr(locale, "Sample output %zu"), count, out);
        add_file(sample->answer, locale, out);
    }
}

static void add_folder_statement(const command_call *call, const problem_folder *folder,
                                 output *out) {
    buffer top = {0};
    add_problem_name(folder, &top);
    buffer_printf(&top, "\n%s%s\n", folder->link.length ? folder->link.bytes : "",
                  folder->link.length ? "\n" : "");
    add_escaped_lines(span_of(&top), &out->text);
    out->text.failed |= top.failed;
    buffer_free(&top);
    if (folder->statement_path.length > 0)
        add_file(folder->statement_path.bytes, call->locale, &out->text);
    else
        buffer_printf(&out->text, "%s\n", tr(call->locale, "The folder has no statement."));
    buffer_add_char(&out->text, '\n');
    buffer_printf(&out->text, tr(call->locale, "A solution has %u ms and %u MB."),
                  (unsigned)folder_time_limit(folder), (unsigned)folder_memory_limit(folder));
    buffer_add_char(&out->text, '\n');
    console_style style = {smaller(out->columns, LONGEST_LINE), out->color, call->ascii};
    add_folder_samples(folder, call->locale, &style, &out->text);
}

static exit_status print_folder_statement(const command_call *call) {
    problem_folder folder = {0};
    output out;
    exit_status status = problem_choice_read(call, &folder);
    if (status == EXIT_DONE)
        status = output_open(&out, call, NULL);
    if (status == EXIT_DONE) {
        add_folder_statement(call, &folder, &out);
        status = output_close(&out, EXIT_DONE);
    }
    folder_free(&folder);
    return status;
}

const command statement_command = {
    .name = "statement",
    .usage = "PROBLEM",
    .summary = N_("print a puzzle's rules, formats, limits and samples"),
    .details =
        N_("Prints the problem in our own words, with the judge's formats, limits and samples."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .examples = (const char *const[]){"{puzzle}", "{puzzle} --locale ko", NULL},
    .run = run_statement,
    .run_folder = print_folder_statement,
};
