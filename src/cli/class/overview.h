// A repository's marks for a terminal: a table with the failures last, and a summary.
#pragma once

#include "cli/class/record.h"
#include "cli/files/output.h"

// There is a mark for each row of the roster, and a list of its cells as table_add_row gives them.
void overview_write_table(const roster *roster, const mark *marks, const word_list *cells,
                          locale_id locale, output *output);

void overview_write_summary(const roster *roster, const mark *marks, locale_id locale, size_t width,
                            buffer *out);
