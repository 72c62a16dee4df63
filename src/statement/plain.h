// Brings a statement's text to one spelling, whether it was pasted, or is Markdown, or was HTML.
#pragma once

#include "base/span.h"

// Adds the text without Markdown's marks, and with <= for ≤, ^5 for ⁵ and the like. An item of a
// list is one line that starts with "- ", and a table's cells have tabs between them. What is in
// quotes stays as it is.
void plain_add(span text, buffer *out);

// Adds a line in which a browser has flattened the powers, with 10^5 for 105 and 2^31 for 231.
void plain_add_with_powers(span line, buffer *out);

// If a quoted text starts here, returns its end; or else `at`. An apostrophe starts none.
const char *skip_quoted(span text, const char *at);

span span_trimmed(span text);

// Takes all up to the separator off the front, and returns it trimmed.
span take_part(span *text, char separator);

// Moves past the prefix, whatever its case, if the text starts with that.
bool span_skip(span *text, const char *prefix);

bool is_word_byte(char byte);
