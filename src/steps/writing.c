#include "steps/writing.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/span.h"
#include "base/text.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define RED "\033[1;31m"
#define PLAIN "\033[0m"

enum { GAP = 2, LEAST_ROOM = 12 };

// One line of the table, which never grows past its width.
typedef struct {
    const steps_style *style;
    buffer *out;
    size_t column, padding; // the padding is written only before more text
    buffer cell;            // being put together
} row;

static const char *text_at(const shown_steps *found, size_t offset) {
    return found->text.bytes + offset;
}

static void add_escaped(buffer *out, const char *text) {
    text_escape(out, text, strlen(text));
}

static void add_source(buffer *out, const char *source) {
    for (span rest = span_of_text(source); rest.at < rest.end;) {
        span word = take_token(&rest);
        text_escape(out, word.at, span_length(word));
        if (span_length(word) == 0 || rest.at == rest.end)
            break;
        buffer_add_char(out, ' ');
    }
}

static size_t cell_width(buffer *cell) {
    return text_width(buffer_text(cell), cell->length);
}

// Writes the cell in at most `room` columns. One that may not be cut is left out instead.
static void put_cell(row *row, size_t room, bool may_cut, const char *color) {
    buffer *cell = &row->cell;
    size_t start = row->column + row->padding;
    room = smaller(room, row->style->width - smaller(start, row->style->width));
    if (cell_width(cell) > room && may_cut && room >= LEAST_ROOM) {
        while (cell_width(cell) > room - strlen("..."))
            cell->length =
                utf8_fitting(cell->bytes, cell->length, smaller(cell->length - 1, 4 * room));
        buffer_add_text(cell, "...");
    }
    if (cell->length > 0 && cell_width(cell) <= room) {
        bool painted = row->style->color && *color;
        buffer_repeat(row->out, ' ', row->padding);
        buffer_printf(row->out, "%s%s%s", painted ? color : "", buffer_text(cell),
                      painted ? PLAIN : "");
        row->column = start + cell_width(cell);
        row->padding = GAP;
    }
    cell->length = 0;
}

static void put_values(row *row, const shown_steps *found, const shown_step *step, bool written) {
    for (const shown_value *value = step->values; value < step->values + step->value_count;
         value++) {
        if (value->written != written || value->repeats)
            continue;
        add_escaped(&row->cell, text_at(found, value->name));
        buffer_add_text(&row->cell, ": ");
        add_escaped(&row->cell, text_at(found, value->before));
        buffer_add_text(&row->cell, *text_at(found, value->before) ? " -> " : "");
        add_escaped(&row->cell, text_at(found, value->after));
        put_cell(row, SIZE_MAX, written, written ? "" : FAINT);
    }
}

static void put_printed(row *row, const shown_steps *found, const shown_step *step) {
    span printed = span_of_text(text_at(found, step->printed)), rest = printed;
    while (printed.at < printed.end && is_blank(printed.end[-1]))
        printed.end--;
    add_escaped(&row->cell, text_at(found, step->remark));
    put_cell(row, SIZE_MAX, true, "");
    if (span_length(take_token(&rest)) > 0) {
        buffer escaped = {0};
        text_escape(&escaped, printed.at, span_length(printed));
        buffer_printf(&row->cell,
                      found->function ? tr(row->style->locale, "returns %s")
                                      : tr(row->style->locale, "prints %s"),
                      buffer_text(&escaped));
        buffer_free(&escaped);
        put_cell(row, SIZE_MAX, true, "");
    }
}

// The columns before the values.
typedef struct {
    size_t number, source, turns;
} layout;

static layout measure(const shown_steps *found, const steps_style *style, buffer *cell) {
    layout widths = {0};
    for (size_t i = 0; i < found->count; i++) {
        const shown_step *step = &found->shown[i];
        add_source(cell, text_at(found, step->source));
        widths.source = larger(widths.source, cell_width(cell));
        widths.number = larger(widths.number, (size_t)snprintf(NULL, 0, "%u", step->line));
        if (step->turns > 1)
            widths.turns = larger(widths.turns, (size_t)snprintf(NULL, 0, "x%u ", step->turns));
        cell->length = 0;
    }
    widths.source = smaller(widths.source, larger(style->width * 9 / 20, LEAST_ROOM));
    return widths;
}

static void write_step(row *row, const shown_steps *found, const shown_step *step, layout widths) {
    size_t source_column = row->style->indent + GAP + widths.number + GAP + widths.turns;
    row->column = 0;
    row->padding = row->style->indent + GAP;
    buffer_printf(&row->cell, "%*u", (int)widths.number, step->line);
    put_cell(row, SIZE_MAX, false, step->line == found->line ? BOLD : FAINT);
    row->padding = 1;
    if (step->turns > 1)
        buffer_printf(&row->cell, "x%u", step->turns);
    put_cell(row, SIZE_MAX, false, FAINT);
    row->padding = source_column - row->column;
    add_source(&row->cell, text_at(found, step->source));
    put_cell(row, widths.source, true, "");
    row->padding = source_column + widths.source + GAP - row->column;
    if (!step->goes_wrong)
        put_printed(row, found, step);
    put_values(row, found, step, true);
    put_values(row, found, step, false);
    add_escaped(&row->cell, step->goes_wrong ? text_at(found, step->remark) : "");
    if (step->goes_wrong &&
        row->column + row->padding + cell_width(&row->cell) > row->style->width) {
        buffer_add_char(row->out, '\n');
        row->column = 0;
        row->padding = source_column + GAP;
    }
    put_cell(row, SIZE_MAX, true, RED);
    buffer_add_char(row->out, '\n');
}

static void write_sentence(row *row, const buffer *sentence) {
    if (sentence->length == 0)
        return;
    text_escape(&row->cell, sentence->bytes, sentence->length);
    buffer_repeat(row->out, ' ', row->style->indent);
    text_wrap(row->out, buffer_text(&row->cell), row->style->indent, row->style->width);
    buffer_add_char(row->out, '\n');
    row->cell.length = 0;
}

void steps_write(const shown_steps *found, const steps_style *style, buffer *out) {
    row row = {style, out, .cell = {0}};
    write_sentence(&row, &found->sentence);
    layout widths = measure(found, style, &row.cell);
    for (size_t i = 0; i < found->count; i++)
        write_step(&row, found, &found->shown[i], widths);
    write_sentence(&row, &found->ending);
    buffer_free(&row.cell);
}

void steps_write_json(const shown_steps *found, json_writer *json) {
    if (found->line)
        json_integer(json_key(json, "line"), (int64_t)found->line);
    else
        json_text(json_key(json, "line"), NULL);
    json_open(json_key(json, "steps"), '[');
    for (size_t i = 0; i < found->count; i++) {
        const shown_step *step = &found->shown[i];
        json_open(json, '{');
        json_integer(json_key(json, "line"), step->line);
        json_open(json_key(json, "values"), '{');
        for (const shown_value *value = step->values; value < step->values + step->value_count;
             value++)
            json_text(json_key(json, text_at(found, value->name)), text_at(found, value->after));
        json_close(json, '}');
        json_text(json_key(json, "printed"), text_at(found, step->printed));
        if (step->turns > 1)
            json_integer(json_key(json, "turns"), step->turns);
        json_close(json, '}');
    }
    json_close(json, ']');
}
