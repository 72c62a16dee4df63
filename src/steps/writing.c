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

// Where the next text goes.
typedef struct {
    const steps_style *style;
    const shown_steps *found;
    buffer *out;
    size_t column, padding; // the padding is written only before more text
    size_t margin;          // at which a further line starts
    buffer cell;            // being put together
} pen;

static void add_escaped(buffer *out, const char *text) {
    text_escape(out, text, strlen(text));
}

static size_t cell_width(pen *pen) {
    return text_width(buffer_text(&pen->cell), pen->cell.length);
}

static void end_line(pen *pen) {
    buffer_add_char(pen->out, '\n');
    pen->column = 0;
    pen->padding = pen->margin;
}

static void put_text(pen *pen, span text, const char *color) {
    bool painted = pen->style->color && *color;
    buffer_repeat(pen->out, ' ', pen->padding);
    buffer_printf(pen->out, "%s%.*s%s", painted ? color : "", (int)span_length(text), text.at,
                  painted ? PLAIN : "");
    pen->column += pen->padding + text_width(text.at, span_length(text));
    pen->padding = GAP;
}

// As much of a text as fits, up to a space if there is one; and at least one character.
static span fitting(span text, size_t room) {
    const char *end = text.at, *space = NULL;
    for (size_t width = 0; end < text.end;) {
        int32_t character;
        size_t length = utf8_decode(end, (size_t)(text.end - end), &character);
        space = *end == ' ' && end > text.at ? end : space;
        if ((width += text_width(end, length)) > room && end > text.at)
            return (span){text.at, space ? space : end};
        end += length;
    }
    return text;
}

// Writes the cell on this line if it fits, and else on the next, or on as many as it needs.
static void put_cell(pen *pen, const char *color) {
    size_t width = pen->style->width;
    if (pen->cell.length > 0 && pen->column > pen->margin &&
        pen->column + pen->padding + cell_width(pen) > width)
        end_line(pen);
    for (span rest = span_of(&pen->cell); rest.at < rest.end;) {
        span part = fitting(rest, width - smaller(pen->column + pen->padding, width));
        put_text(pen, part, color);
        rest.at = part.end + (part.end < rest.end && *part.end == ' ');
        if (rest.at < rest.end)
            end_line(pen);
    }
    pen->cell.length = 0;
}

static void add_value(buffer *out, const shown_steps *found, const shown_value *value) {
    add_escaped(out, shown_text(found, value->name));
    buffer_add_text(out, ": ");
    add_escaped(out, shown_text(found, value->before));
    buffer_add_text(out, value->before ? " -> " : "");
    add_escaped(out, shown_text(found, value->after));
}

static void add_printed(pen *pen, const shown_step *step) {
    enum { PRINTED_ROOM = 40 };
    span printed = span_of_text(shown_text(pen->found, step->printed));
    while (printed.at < printed.end && is_blank(printed.end[-1]))
        printed.end--;
    if (step->goes_wrong || printed.at == printed.end)
        return;
    buffer escaped = {0};
    size_t shown = utf8_fitting(printed.at, span_length(printed), PRINTED_ROOM);
    text_escape(&escaped, printed.at, shown);
    buffer_add_text(&escaped, shown < span_length(printed) ? "..." : "");
    buffer_printf(&pen->cell,
                  pen->found->in_place   ? tr(pen->style->locale, "leaves %s")
                  : pen->found->function ? tr(pen->style->locale, "returns %s")
                                         : tr(pen->style->locale, "prints %s"),
                  buffer_text(&escaped));
    buffer_free(&escaped);
}

// Puts each cell that follows the source, or without `writes` only measures them.
static size_t put_findings(pen *pen, const shown_step *step, bool writes) {
    size_t width = 0;
    for (size_t i = 0; i < step->value_count + 2; i++) {
        const shown_value *value = i >= 2 ? &step->values[i - 2] : NULL;
        if (i == 0)
            add_escaped(&pen->cell, shown_text(pen->found, step->remark));
        else if (!value)
            add_printed(pen, step);
        else if (!value->repeats)
            add_value(&pen->cell, pen->found, value);
        width += pen->cell.length ? cell_width(pen) + GAP : 0;
        if (writes)
            put_cell(pen, value ? (value->written ? "" : FAINT) : step->goes_wrong ? RED : BOLD);
        pen->cell.length = 0;
    }
    return width;
}

static void write_sentence(pen *pen, const char *sentence) {
    if (!*sentence)
        return;
    pen->padding = pen->margin = pen->style->indent;
    add_escaped(&pen->cell, sentence);
    put_cell(pen, "");
    end_line(pen);
}

// The columns at which the source and the values start.
typedef struct {
    int digits;
    size_t source, values;
} layout;

static layout measure(pen *pen) {
    layout columns = {0};
    size_t widest = 0, most = larger(pen->style->width / 2, LEAST_ROOM);
    for (size_t i = 0; i < pen->found->count; i++) {
        const shown_step *step = &pen->found->shown[i];
        add_escaped(&pen->cell, shown_text(pen->found, step->source));
        widest = cell_width(pen) <= most ? larger(widest, cell_width(pen)) : widest;
        columns.digits =
            (int)larger((size_t)columns.digits, (size_t)snprintf(NULL, 0, "%u", step->line));
        pen->cell.length = 0;
    }
    columns.source = pen->style->indent + GAP + (size_t)columns.digits + GAP;
    columns.values = columns.source + larger(widest, 2 * GAP) + GAP;
    return columns;
}

static void write_step(pen *pen, const shown_step *step, layout columns) {
    size_t width = pen->style->width;
    write_sentence(pen, shown_text(pen->found, step->note));
    if (step->after_gap && !step->note) {
        pen->padding = pen->style->indent + GAP;
        put_text(pen, span_of_text("..."), FAINT);
        end_line(pen);
    }
    pen->padding = pen->style->indent + GAP;
    pen->margin = columns.source + 2 * GAP;
    buffer_printf(&pen->cell, "%*u", columns.digits, step->line);
    put_text(pen, span_of(&pen->cell), step->line == pen->found->line ? BOLD : FAINT);
    pen->cell.length = 0;
    add_escaped(&pen->cell, shown_text(pen->found, step->source));
    put_cell(pen, step->is_skipped ? FAINT : "");
    // The values stand in their column, beside the source or beneath it, or as far right as they
    // fit.
    size_t needed = put_findings(pen, step, false);
    needed -= smaller(needed, GAP);
    size_t start = larger(smaller(columns.values, width - smaller(needed, width)), pen->margin);
    if (needed > 0 && larger(start, pen->column + GAP) + needed > width)
        end_line(pen);
    pen->padding = pen->column == 0 || start > pen->column + GAP ? start - pen->column : GAP;
    put_findings(pen, step, true);
    end_line(pen);
}

static void put_grid_cell(pen *pen, size_t width, const char *brackets, const char *color) {
    size_t own = cell_width(pen);
    buffer marked = {0};
    buffer_printf(&marked, "%c%s%.*s", brackets[0], buffer_text(&pen->cell), brackets[1] != ' ',
                  brackets + 1);
    pen->padding += width - smaller(own, width);
    if (own > 0 && pen->column + pen->padding + own + 2 <= pen->style->width) {
        put_text(pen, span_of(&marked), color);
        pen->padding = brackets[1] == ' ';
    } else {
        pen->padding += 2;
    }
    pen->cell.length = 0;
    buffer_free(&marked);
}

static void write_grid(pen *pen) {
    static const char *const brackets[] = {"  ", "()", "[]"}, *const colors[] = {"", BOLD, RED};
    const shown_grid *grid = &pen->found->grid;
    size_t width = (size_t)snprintf(NULL, 0, "%zu", grid->first_column + grid->column_count - 1);
    for (size_t i = 0; i < grid->row_count * grid->column_count; i++) {
        add_escaped(&pen->cell,
                    shown_text(pen->found,
                               grid->cells[i / grid->column_count][i % grid->column_count].text));
        width = larger(width, cell_width(pen));
        pen->cell.length = 0;
    }
    add_escaped(&pen->cell, shown_text(pen->found, grid->name));
    size_t name_width = larger(cell_width(pen), 3);
    pen->padding = pen->margin = pen->style->indent + 2 * GAP;
    put_grid_cell(pen, name_width, "  ", "");
    for (size_t column = 0; column < grid->column_count + grid->has_more_columns; column++) {
        buffer_printf(&pen->cell, column < grid->column_count ? "%zu" : "...",
                      grid->first_column + column);
        put_grid_cell(pen, width, "  ", FAINT);
    }
    for (size_t row = 0; row < grid->row_count + grid->has_more_rows; row++) {
        end_line(pen);
        if (grid->has_rows)
            buffer_printf(&pen->cell, row < grid->row_count ? "%zu" : "...", grid->first_row + row);
        put_grid_cell(pen, name_width, "  ", FAINT);
        for (size_t column = 0; row < grid->row_count && column < grid->column_count; column++) {
            const shown_cell *cell = &grid->cells[row][column];
            add_escaped(&pen->cell, shown_text(pen->found, cell->text));
            put_grid_cell(pen, width, brackets[cell->mark], colors[cell->mark]);
        }
    }
    end_line(pen);
}

static void write_buffer(pen *pen, const buffer *sentence) {
    buffer copy = {0};
    buffer_append(&copy, sentence);
    write_sentence(pen, buffer_text(&copy));
    buffer_free(&copy);
}

void steps_write(const shown_steps *found, const steps_style *style, buffer *out) {
    pen pen = {style, found, out, .cell = {0}};
    write_buffer(&pen, &found->sentence);
    layout columns = measure(&pen);
    for (size_t i = 0; i <= found->count; i++) {
        if (found->grid.row_count > 0 && found->grid.place == i)
            write_grid(&pen);
        if (i < found->count)
            write_step(&pen, &found->shown[i], columns);
    }
    write_buffer(&pen, &found->ending);
    buffer_free(&pen.cell);
}

static void write_step_json(const shown_steps *found, const shown_step *step, json_writer *json) {
    json_open(json, '{');
    json_integer(json_key(json, "line"), step->line);
    json_open(json_key(json, "values"), '{');
    for (const shown_value *value = step->values; value < step->values + step->value_count; value++)
        json_text(json_key(json, shown_text(found, value->name)), shown_text(found, value->after));
    json_close(json, '}');
    json_text(json_key(json, "printed"), shown_text(found, step->printed));
    if (step->last_line > step->line)
        json_integer(json_key(json, "last_line"), step->last_line);
    if (step->step)
        json_integer(json_key(json, "step"), step->step);
    if (step->remark)
        json_text(json_key(json, "remark"), shown_text(found, step->remark));
    if (step->is_skipped)
        json_bool(json_key(json, "skipped"), true);
    json_close(json, '}');
}

void steps_write_json(const shown_steps *found, json_writer *json) {
    if (found->line)
        json_integer(json_key(json, "line"), (int64_t)found->line);
    else
        json_text(json_key(json, "line"), NULL);
    json_open(json_key(json, "steps"), '[');
    for (size_t i = 0; i < found->count; i++)
        write_step_json(found, &found->shown[i], json);
    json_close(json, ']');
}
