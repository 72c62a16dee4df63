// Shows someone's text beside a label: escaped, and shortened around the place that matters.
#pragma once

#include "base/compare.h"
#include "base/messages.h"

typedef struct {
    size_t indent, width; // the cursor is already in column `indent`
    size_t lines;         // the most to show
    const char *focus;    // within the text, or at its end
    const char *caret;    // to put under the focus, or NULL
    locale_id locale;
    bool shows_blanks; // empty lines and spaces at the end of a line
} excerpt_style;

// Adds whole lines.
void excerpt_write(span text, const excerpt_style *style, buffer *out);
