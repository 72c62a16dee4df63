#include "cli/class/table.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    FILE_COLUMN,
    LANGUAGE_COLUMN,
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
    const language *language = solution_language(record->solution);
    name_write(record->solution->name, cells);
    buffer_add_char(cells, '\0');
    words_add(cells, language ? language->title : "-");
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

static const char *color_of(const char *verdict) {
    return strncmp(verdict, "AC", 2) == 0   ? "\033[32m"
           : strcmp(verdict, "UNSURE") == 0 ? "\033[33m"
                                            : "\033[31m";
}

// Returns the first cell of the next row.
static const char *add_row(const word_list *cells, const char *cell, const size_t widths[COLUMNS],
                           bool color, buffer *out) {
    size_t owed = 0; // spaces, written only if something follows them
    for (int column = 0; column < COLUMNS; column++, cell = words_next(cells, cell)) {
        size_t padding = widths[column] - text_width(cell, strlen(cell));
        bool to_right = column == TIME_COLUMN || column == MEMORY_COLUMN;
        bool painted = color && column == VERDICT_COLUMN;
        if (*cell) {
            buffer_repeat(out, ' ', owed + (to_right ? padding : 0));
            buffer_printf(out, "%s%s%s", painted ? color_of(cell) : "", cell,
                          painted ? "\033[0m" : "");
            owed = 0;
        }
        owed += (to_right ? 0 : padding) + 2;
    }
    buffer_add_char(out, '\n');
    return words_next(cells, cell);
}

void table_write(const word_list *cells, locale_id locale, output *output) {
    static const char *const headings[COLUMNS] = {N_("File"), N_("Language"), N_("Verdict"),
                                                  N_("Time"), N_("Memory"),   N_("Counterexample"),
                                                  N_("Cause")};
    buffer *out = &output->text;
    word_list table = {0};
    for (int column = 0; column < COLUMNS; column++)
        words_add(&table, tr(locale, headings[column]));
    words_add(&table, "");
    buffer_append(&table, cells);
    size_t widths[ROW_CELLS] = {0}, count = 0, accepted = 0;
    const char *note = "";
    for (const char *cell = NULL; (cell = words_next(&table, cell)); count++) {
        size_t column = count % ROW_CELLS;
        widths[column] = larger(widths[column], text_width(cell, strlen(cell)));
        accepted += column == VERDICT_COLUMN && strncmp(cell, "AC", 2) == 0;
        note = column == NOTE_CELL && !*note ? cell : note;
    }
    for (const char *cell = words_next(&table, NULL); cell;)
        cell = add_row(&table, cell, widths, output->color && cell != table.bytes, out);
    buffer_add_char(out, '\n');
    buffer_printf(out, tr(locale, "%llu of %llu accepted"), (unsigned long long)accepted,
                  (unsigned long long)(count / ROW_CELLS - 1));
    buffer_add_char(out, '\n');
    if (*note) {
        text_wrap(out, note, 0, smaller(output->columns, WIDEST_REPORT));
        buffer_add_char(out, '\n');
    }
    buffer_free(&table);
}
