// Puts text into HTML, where it stays text.
#pragma once

#include "base/span.h"

// Line ends and tabs are kept. Any other character that could hide or reorder text is spelled out.
void markup_add_text(buffer *out, span text);

// Adds an element that holds `text`, unless that is empty. `tag` may go on with attributes.
void markup_add_element(buffer *out, const char *tag, span text);
