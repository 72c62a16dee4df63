// A class's marks for a terminal: a list of cells, row after row, laid out once all are known.
#pragma once

#include "cli/class/record.h"
#include "cli/files/output.h"

void table_add_row(const check_record *record, word_list *cells);

// Writes the table and an empty line; and for one problem, how many were accepted.
void table_write(const word_list *cells, roster_shape shape, locale_id locale, output *output);

typedef struct {
    bool to_right, has_verdicts, is_hidden;
    size_t width; // table_paint works it out
} table_column;

// Lines any cells up, row after row. They are already escaped.
void table_paint(const word_list *cells, table_column *columns, size_t count, output *output);
