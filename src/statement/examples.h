// Reads a statement's examples, and with them completes the function's signature.
#pragma once

#include "statement/reading.h"

// The reading's signature is what the sources declare, and may have no parameters at all. It gets
// the statement's names, and the types that the examples show. False if there is no example that a
// function could be called with; `why` then says so.
bool examples_read(const statement_sections *sections, statement_reading *reading, locale_id locale,
                   buffer *why);
