// A class's marks for a spreadsheet.
#pragma once

#include "cli/class/record.h"

// Without the byte-order mark, Excel reads Hangul in an older encoding.
#define CSV_START "\xEF\xBB\xBF"

// Adds a cell that no spreadsheet takes for a formula, and then `end`.
void csv_write_text(const char *text, size_t length, const char *end, buffer *out);

void csv_write_heading(buffer *out);
void csv_write_row(const check_record *record, buffer *out);
