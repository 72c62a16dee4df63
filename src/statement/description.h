// Shows a person how a statement was read.
#pragma once

#include "statement/reading.h"

// Adds whole lines: what was understood, what was not, what is guessed, and how answers compare.
void reading_describe(buffer *out, const statement_reading *reading, locale_id locale);

// Adds a line's text as one harmless line. For a gap or an example, it says what is wrong.
void reading_write_line(buffer *out, const statement_line *line, locale_id locale);
