// Reads a function problem's statement: its examples, its constraints, and then its prose.
#pragma once

#include "statement/reading.h"

// `declared` is what the sources say of the function; it has no parameters if they say nothing. If
// `is_typed`, its widths of integers are the site's own, and otherwise the constraints choose them.
// False if the statement cannot serve, with the reason in `why`. Free the reading either way.
bool statement_understand(const statement_sections *sections, const signature *declared,
                          bool is_typed, statement_reading *reading, locale_id locale, buffer *why);
