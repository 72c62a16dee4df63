#include "report/markup.h"

#include <string.h>

#include "base/text.h"

void markup_add_text(buffer *out, span text) {
    for (size_t size; text.at < text.end; text.at += size) {
        int32_t character;
        size = utf8_decode(text.at, span_length(text), &character);
        if (character == '<' || character == '>' || character == '&' || character == '"')
            buffer_printf(out, "&#%d;", character);
        else if (character == '\n' || character == '\t')
            buffer_add_char(out, *text.at);
        else if (character != '\r' || text.at + 1 == text.end || text.at[1] != '\n')
            text_escape(out, text.at, size);
    }
}

void markup_add_element(buffer *out, const char *tag, span text) {
    if (text.at == text.end)
        return;
    buffer_printf(out, "<%s>", tag);
    markup_add_text(out, text);
    buffer_printf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}
