#include "cli/class/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/class/csv.h"
#include "cli/class/table.h"

// What the grid has in one column, or in all.
typedef struct {
    size_t accepted;
    tested_level least_tested; // of those
} tally;

typedef struct {
    const roster *roster;
    const mark *marks;
    locale_id locale;
    word_list cells; // line after line
    tally *columns;
    bool has_unknown, has_several;
} grid;

// Takes the rows of one cell, and returns whether all are accepted.
static bool add_cell(grid *grid, size_t *at) {
    const roster_row *rows = grid->roster->rows, *first = &rows[*at];
    bool accepted = true;
    tally *column = &grid->columns[first->column];
    for (; *at < grid->roster->count && rows[*at].line == first->line &&
           rows[*at].column == first->column;
         ++*at) {
        const mark *mark = &grid->marks[*at];
        const char *code = !mark->is_known              ? ""
                           : mark->kind == ROW_SOLUTION ? verdict_code(mark->verdict)
                           : mark->kind == ROW_MISSING && !first->has_strays
                               ? tr(grid->locale, "missing")
                               : "?";
        buffer_printf(&grid->cells, "%s%s", &rows[*at] == first ? "" : "/", code);
        grid->has_several |= &rows[*at] != first;
        grid->has_unknown |= *code == '?';
        accepted &= mark_is_accepted(mark);
        if (mark_is_accepted(mark) &&
            (!column->least_tested || mark->tested < column->least_tested))
            column->least_tested = mark->tested;
    }
    buffer_add_char(&grid->cells, '\0');
    column->accepted += accepted;
    return accepted;
}

// Returns where the next line's rows start.
static size_t add_line(grid *grid, size_t at) {
    const roster *roster = grid->roster;
    size_t end = at, accepted = 0;
    while (end < roster->count && roster->rows[end].line == roster->rows[at].line)
        end++;
    words_add(&grid->cells, roster->rows[at].student.bytes);
    for (size_t column = 0; column < roster->column_count; column++)
        accepted += add_cell(grid, &at);
    words_printf(&grid->cells, "%zu", accepted);
    return end;
}

static void fill(grid *grid, const char *first_heading, const char *last_heading) {
    grid->columns = memory_new(grid->roster->column_count, sizeof *grid->columns);
    words_add(&grid->cells, first_heading);
    buffer_append(&grid->cells, &grid->roster->columns);
    words_add(&grid->cells, last_heading);
    for (size_t at = 0; at < grid->roster->count;)
        at = add_line(grid, at);
}

static void add_totals(grid *grid) {
    const tally *end = grid->columns + grid->roster->column_count;
    words_add(&grid->cells, tr(grid->locale, "Accepted"));
    for (const tally *column = grid->columns; column < end; column++)
        words_printf(&grid->cells, "%zu/%zu", column->accepted, grid->roster->line_count);
    words_add(&grid->cells, "");
    words_add(&grid->cells, tr(grid->locale, "Tested on"));
    for (const tally *column = grid->columns; column < end; column++)
        words_add(&grid->cells, column->least_tested ? tested_code(column->least_tested) : "");
    words_add(&grid->cells, "");
}

static void paint(const grid *grid, output *output) {
    size_t count = grid->roster->column_count + 2, index = 0;
    table_column *columns = memory_new(count, sizeof *columns);
    word_list cells = {0};
    for (const char *cell = NULL; (cell = words_next(&grid->cells, cell)); index++) {
        columns[index % count].has_verdicts = index % count > 0;
        name_write(cell, &cells);
        buffer_add_char(&cells, '\0');
    }
    table_paint(&cells, columns, count, output);
    buffer_free(&cells);
    free(columns);
}

void grid_write(const roster *roster, const mark *marks, locale_id locale, output *output) {
    grid grid = {roster, marks, .locale = locale};
    fill(&grid, tr(locale, "Student"), tr(locale, "Accepted"));
    add_totals(&grid);
    paint(&grid, output);
    buffer_add(&output->text, "\n", grid.has_unknown || grid.has_several);
    if (grid.has_unknown)
        buffer_printf(&output->text, "%s\n",
                      tr(locale, "? means that a file was handed in, but could not be judged."));
    if (grid.has_several)
        buffer_printf(&output->text, "%s\n",
                      tr(locale, "Several files for one problem count only if all are accepted."));
    buffer_free(&grid.cells);
    free(grid.columns);
}

void grid_write_csv(const roster *roster, const mark *marks, buffer *out) {
    grid grid = {roster, marks, .locale = LOCALE_EN};
    fill(&grid, "student", "accepted");
    buffer_add_text(out, CSV_START);
    size_t count = roster->column_count + 2, index = 0;
    for (const char *cell = NULL; (cell = words_next(&grid.cells, cell));) {
        bool is_last = ++index % count == 0;
        if (is_last)
            buffer_printf(out, "%s\r\n", cell);
        else
            csv_write_text(cell, strlen(cell), ",", out);
    }
    buffer_free(&grid.cells);
    free(grid.columns);
}
