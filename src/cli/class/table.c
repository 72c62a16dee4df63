#include "cli/class/table.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    FILE_COLUMN,
    LANGUAGE_COLUMN, // in a repository, the problem takes its place
    VERDICT_COLUMN,
    TIME_COLUMN,
    MEMORY_COLUMN,
    INPUT_COLUMN,
    CAUSE_COLUMN,
    COLUMNS,
    // After each row comes what is to be said of the problem, if the solution was accepted.
    NOTE_CELL = COLUMNS,
    ROW_CELLS
};

static void add_cell(const char *text, size_t length, size_t most, word_list *cells) {
    cell_write(text, length, most, cells);
    buffer_add_char(cells, '\0');
}

void table_add_row(const check_record *record, word_list *cells) {
    enum { LONGEST_INPUT = 24, LONGEST_REMARK = 400 };
    const judge_result *result = &record->result;
    const language *language = solution_language(&record->row->solution);
    name_write(record->row->path.bytes, cells);
    buffer_add_char(cells, '\0');
    const char *second = record->shape == ROSTER_REPOSITORY ? record_problem(record)
                         : language                         ? language->title
                                                            : "";
    bool is_own_folder =
        record->shape == ROSTER_REPOSITORY && guess_is_a_folder(&record->row->guess);
    name_write(is_own_folder ? tr(record->why.locale, "its folder")
               : *second     ? second
                             : "-",
               cells);
    buffer_add_char(cells, '\0');
    bool is_judged = record->why.kind == TROUBLE_NONE;
    if (is_judged && result->verdict == VERDICT_AC)
        words_printf(cells, "AC (%s)", tested_code(result->tested));
    else
        words_add(cells, is_judged ? verdict_code(result->verdict) : "-");
    if (record_was_run(record)) {
        words_printf(cells, "%u ms", (unsigned)result->cpu_ms);
        words_printf(cells, "%.1f MB", (double)result->memory_kb / 1024);
    } else {
        words_split(cells, "- -");
    }
    const buffer *input = record_counterexample(record);
    add_cell(input->bytes, result->verdict == VERDICT_AC ? 0 : input->length, LONGEST_INPUT, cells);
    buffer remark = {0};
    if (result->causes[0] && result->verdict != VERDICT_UNSURE)
        buffer_add_text(&remark, result->causes[0]->id);
    else
        record_remark(record, &remark);
    add_cell(remark.bytes, remark.length, LONGEST_REMARK, cells);
    buffer_free(&remark);
    const buffer *note = &result->problem_note;
    add_cell(note->bytes, result->verdict == VERDICT_AC ? note->length : 0, SIZE_MAX, cells);
}

// NULL for a cell that is no verdict.
static const char *color_of(const char *cell) {
    for (verdict verdict = 0; verdict <= VERDICT_UNSURE; verdict++) {
        size_t length = strlen(verdict_code(verdict));
        if (strncmp(cell, verdict_code(verdict), length) == 0 && strchr(" ", cell[length]))
            return verdict == VERDICT_AC       ? "\033[32m"
                   : verdict == VERDICT_UNSURE ? "\033[33m"
                                               : "\033[31m";
    }
    return NULL;
}

// Returns the first cell of the next row.
static const char *paint_row(const word_list *cells, const char *cell, const table_column *columns,
                             size_t count, output *output) {
    buffer *out = &output->text;
    size_t owed = 0; // spaces, written only if something follows them
    for (const table_column *column = columns; column < columns + count;
         column++, cell = words_next(cells, cell)) {
        size_t padding = column->width - smaller(text_width(cell, strlen(cell)), column->width);
        const char *color = output->color && column->has_verdicts ? color_of(cell) : NULL;
        if (*cell && !column->is_hidden) {
            buffer_repeat(out, ' ', owed + (column->to_right ? padding : 0));
            buffer_printf(out, "%s%s%s", color ? color : "", cell, color ? "\033[0m" : "");
            owed = 0;
        }
        owed += (column->to_right ? 0 : padding) + 2;
    }
    buffer_add_char(out, '\n');
    return cell;
}

void table_paint(const word_list *cells, table_column *columns, size_t count, output *output) {
    enum { WIDEST_COLUMN = 60 }; // a longer path pushes only its own row aside
    size_t index = 0;
    for (const char *cell = NULL; (cell = words_next(cells, cell)); index++) {
        table_column *column = &columns[index % count];
        column->width =
            smaller(larger(column->width, text_width(cell, strlen(cell))), WIDEST_COLUMN);
    }
    for (const char *cell = words_next(cells, NULL); cell;)
        cell = paint_row(cells, cell, columns, count, output);
}

static void add_total(const word_list *cells, locale_id locale, output *output) {
    buffer *out = &output->text;
    size_t count = 0, accepted = 0;
    const char *note = "";
    for (const char *cell = NULL; (cell = words_next(cells, cell)); count++) {
        accepted += count % ROW_CELLS == VERDICT_COLUMN && strncmp(cell, "AC", 2) == 0;
        note = count % ROW_CELLS == NOTE_CELL && !*note ? cell : note;
    }
    buffer_printf(out, tr(locale, "%llu of %llu accepted"), (unsigned long long)accepted,
                  (unsigned long long)(count / ROW_CELLS));
    buffer_add_char(out, '\n');
    if (*note) {
        text_wrap(out, note, 0, smaller(output->columns, WIDEST_REPORT));
        buffer_add_char(out, '\n');
    }
}

void table_write(const word_list *cells, roster_shape shape, locale_id locale, output *output) {
    const char *second = shape == ROSTER_REPOSITORY ? N_("Problem") : N_("Language");
    const char *const headings[COLUMNS] = {N_("File"), second,       N_("Verdict"),
                                           N_("Time"), N_("Memory"), N_("Counterexample"),
                                           N_("Cause")};
    table_column columns[ROW_CELLS] = {[VERDICT_COLUMN].has_verdicts = true,
                                       [TIME_COLUMN].to_right = true,
                                       [MEMORY_COLUMN].to_right = true,
                                       [NOTE_CELL].is_hidden = true};
    word_list table = {0};
    for (int column = 0; column < COLUMNS; column++)
        words_add(&table, tr(locale, headings[column]));
    words_add(&table, "");
    buffer_append(&table, cells);
    table_paint(&table, columns, ROW_CELLS, output);
    buffer_add_char(&output->text, '\n');
    if (shape == ROSTER_ONE_PROBLEM)
        add_total(cells, locale, output);
    buffer_free(&table);
}
