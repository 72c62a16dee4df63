// A class on several problems: one line a student, and one column a problem.
#pragma once

#include "cli/class/record.h"
#include "cli/files/output.h"

// There is a mark for each row of the roster.
void grid_write(const roster *roster, const mark *marks, locale_id locale, output *output);
void grid_write_csv(const roster *roster, const mark *marks, buffer *out);
