// A class's marks for a terminal: a list of cells, row after row, laid out once all are known.
#pragma once

#include "cli/class/record.h"
#include "cli/files/output.h"

void table_add_row(const check_record *record, word_list *cells);
void table_write(const word_list *cells, locale_id locale, output *output);
