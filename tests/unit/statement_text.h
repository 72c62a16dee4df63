// Reads statements that a test writes out.
#pragma once

#include "statement/statement.h"
#include "testing.h"

// Adds the reason to `why` if it is refused. Free the reading either way.
static inline bool try_statement(const char *text, statement_reading *reading, buffer *why) {
    statement_sections sections = {0};
    *reading = (statement_reading){0};
    bool good = sections_read(span_of_text(text), &sections, LOCALE_EN, why) &&
                statement_understand(&sections, &(signature){0}, false, reading, LOCALE_EN, why);
    sections_free(&sections);
    return good;
}

static inline statement_reading read_parts(const char *prose, const char *input, const char *output,
                                           const char *constraints) {
    buffer text = {0}, why = {0};
    buffer_printf(&text, "%s\nInput: %s\nOutput: %s\nConstraints:\n%s\n", prose, input, output,
                  constraints);
    statement_reading reading;
    if (!try_statement(buffer_text(&text), &reading, &why))
        fail_msg("%s: %s", constraints, buffer_text(&why));
    buffer_free(&text);
    return reading;
}
