#include "report/terminal.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "report/excerpt.h"
#include "steps/writing.h"

#define FAINT "\033[2m"
#define RED "\033[1;31m"
#define PLAIN "\033[0m"

static const char *const emphasis_colors[] = {[EMPHASIS_NONE] = PLAIN,
                                              [EMPHASIS_STRONG] = "\033[1m",
                                              [EMPHASIS_GOOD] = "\033[1;32m",
                                              [EMPHASIS_CAUTION] = "\033[1;33m",
                                              [EMPHASIS_BAD] = RED};

enum { MARGIN = 2 };

// The most lines to show of each text.
typedef struct {
    size_t input, output, errors;
} room;

typedef struct {
    const report *report;
    terminal_style style;
    locale_id locale;
    size_t text_column; // where inputs and outputs start, beside their labels
    room room;
    buffer *out;
} painter;

static size_t width_of(const char *text) {
    return text_width(text, strlen(text));
}

static void paint(const painter *painter, size_t indent, const char *color, const char *text) {
    bool painted = painter->style.color;
    buffer_printf(painter->out, "%*s%s%s%s", (int)indent, "", painted ? color : "", text,
                  painted ? PLAIN : "");
}

static void paint_heading(const painter *painter, block *heading) {
    const char *name = painter->report->options.name;
    text_escape(painter->out, name, strlen(name));
    buffer_add_text(painter->out, ": ");
    paint(painter, 0, emphasis_colors[heading->emphasis], heading->label);
    buffer_printf(painter->out, "%s\n", buffer_text(&heading->words));
}

static void paint_text(const painter *painter, const block *text) {
    size_t column = painter->text_column;
    paint(painter, MARGIN, FAINT, text->label);
    buffer_repeat(painter->out, ' ', column - smaller(MARGIN + width_of(text->label), column - 1));
    const char *caret = painter->style.color ? RED "^" PLAIN : "^";
    excerpt_style style = {.indent = column,
                           .width = painter->style.width,
                           .lines = text->is_input ? painter->room.input : painter->room.output,
                           .focus = text->focus.at,
                           .caret = text->is_wrong ? caret : NULL,
                           .locale = painter->locale,
                           .shows_blanks = text->value == &painter->report->result->input};
    excerpt_write(span_of(text->value), &style, painter->out);
}

static void paint_origin(const painter *painter, block *origin) {
    buffer wrapped = {0};
    text_wrap(&wrapped, buffer_text(&origin->words), painter->text_column, painter->style.width);
    paint(painter, painter->text_column, FAINT, buffer_text(&wrapped));
    buffer_add_char(painter->out, '\n');
    buffer_free(&wrapped);
}

// Compilers and tracebacks line their text up, so it is neither wrapped nor cut to the width.
static void paint_errors(const painter *painter, const block *errors) {
    enum { LONGEST_LINE = 240 };
    size_t indent = errors->label ? 2 * MARGIN : MARGIN;
    if (errors->label) {
        paint(painter, MARGIN, FAINT, errors->label);
        buffer_add_char(painter->out, '\n');
    }
    buffer_repeat(painter->out, ' ', indent);
    excerpt_style style = {indent, LONGEST_LINE, painter->room.errors, errors->focus.at,
                           .locale = painter->locale};
    excerpt_write(span_of(errors->value), &style, painter->out);
}

// Returns the column where the words start.
static size_t paint_label(const painter *painter, const block *block) {
    if (!block->label) {
        buffer_repeat(painter->out, ' ', MARGIN);
        return MARGIN;
    }
    paint(painter, MARGIN, emphasis_colors[block->emphasis], block->label);
    buffer_add_char(painter->out, ' ');
    return MARGIN + width_of(block->label) + 1;
}

static void paint_sentence(const painter *painter, block *sentence) {
    enum { MOST_QUOTED_LINES = 3 };
    size_t column = paint_label(painter, sentence), width = painter->style.width;
    text_wrap(painter->out, buffer_text(&sentence->words), column, width);
    buffer_add_char(painter->out, '\n');
    span source = sentence->kind == BLOCK_FAULT ? block_quoted_source(sentence) : (span){0};
    if (source.at == source.end)
        return;
    buffer_repeat(painter->out, ' ', column + MARGIN);
    excerpt_style style = {column + MARGIN, width, MOST_QUOTED_LINES, source.at,
                           .locale = painter->locale};
    excerpt_write(source, &style, painter->out);
}

static void paint_block(const painter *painter, block *block) {
    steps_style steps = {painter->locale, MARGIN, painter->style.width, painter->style.color};
    switch (block->kind) {
    case BLOCK_HEADING:
        paint_heading(painter, block);
        break;
    case BLOCK_TEXT:
        paint_text(painter, block);
        break;
    case BLOCK_ORIGIN:
        paint_origin(painter, block);
        break;
    case BLOCK_ERRORS:
        paint_errors(painter, block);
        break;
    case BLOCK_SENTENCE:
    case BLOCK_FAULT:
        paint_sentence(painter, block);
        break;
    case BLOCK_STEPS:
        steps_write(&painter->report->result->steps, &steps, painter->out);
        break;
    case BLOCK_COMMAND: // never wrapped, so that it can be copied
        paint_label(painter, block);
        buffer_printf(painter->out, "%s\n", buffer_text(&block->words));
        break;
    }
}

// Returns how many lines it took. Steps that were asked for in full count only as a usual few.
static size_t paint_blocks(const painter *painter, report *report) {
    enum { USUAL_STEP_LINES = 16 };
    size_t lines = 0;
    for (block *block = report->blocks; block < report->blocks + report->count; block++) {
        if (block->minor || block_is_empty(block))
            continue;
        size_t start = painter->out->length;
        paint_block(painter, block);
        span painted = span_of(painter->out);
        size_t added = count_lines((span){painted.at + start, painted.end});
        lines += block->kind == BLOCK_STEPS ? smaller(added, USUAL_STEP_LINES) : added;
    }
    return lines;
}

// The column is the same whether or not a report has a second run.
static size_t text_column(const report *report) {
    size_t widest = width_of(tr(report->options.locale, "on another run"));
    for (size_t i = 0; i < report->count; i++)
        if (report->blocks[i].is_input)
            widest = larger(widest, width_of(report->blocks[i].label));
    return MARGIN + widest + MARGIN;
}

void report_write_text(const judge_result *result, report_options options, terminal_style style,
                       buffer *out) {
    // The first that fits is taken. The input is cut last, since the rest means little without it.
    enum { SMALL_SCREEN = 24, SCREEN = 36 };
    static const struct {
        room room;
        size_t most_lines;
    } layouts[] = {{{20, 20, 30}, SMALL_SCREEN}, {{8, 6, 30}, SMALL_SCREEN}, {{8, 4, 20}, SCREEN},
                   {{6, 3, 12}, SCREEN},         {{4, 2, 6}, SCREEN},        {{2, 1, 3}, SIZE_MAX}};
    report report;
    report_make(&report, result, options);
    buffer draft = {0};
    painter painter = {&report, style, options.locale, text_column(&report), .out = &draft};
    for (size_t i = result->given ? 0 : 1;; i++) {
        painter.room = layouts[i].room;
        if (paint_blocks(&painter, &report) <= layouts[i].most_lines)
            break;
        draft.length = 0;
    }
    buffer_append(out, &draft);
    buffer_free(&draft);
    report_free(&report);
}
