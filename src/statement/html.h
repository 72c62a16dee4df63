// The text of a statement in HTML.
#pragma once

#include "base/span.h"

enum { MOST_TAGS = 8000 };

bool html_is_in(span text);

// Adds it as Markdown would have it: 10^5, u_i, "- " before an item, and tabs between a table's
// cells. What stands outside all tags keeps its lines. False if topple was built without Gumbo.
bool html_add_text(span html, buffer *out);
