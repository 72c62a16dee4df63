#include <string.h>

#include "base/text.h"
#include "scene/svg_parts.h"

// In hundredths of the font's size.
enum { NARROW_LETTER = 36, SMALL_LETTER = 61, DIGIT = 68, WIDE_LETTER = 100 };

void svg_add_escaped(buffer *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (strchr("<>&\"", text[i]))
            buffer_printf(out, "&#%d;", text[i]);
        else
            buffer_add_char(out, text[i]);
    }
}

static int letter_width(int32_t character) {
    if (character > '~' || character == 'm' || character == 'w')
        return WIDE_LETTER;
    if (strchr(" .,:;'()-fijlrt", character))
        return NARROW_LETTER;
    return character >= 'a' ? SMALL_LETTER : DIGIT;
}

int svg_text_width(const char *text, size_t length, int size) {
    int width = 0;
    for (size_t at = 0; at < length;) {
        int32_t character;
        at += utf8_decode(text + at, length - at, &character);
        width += letter_width(character);
    }
    return width * size / 100;
}

int svg_number_width(size_t characters, int size) {
    return (int)characters * DIGIT * size / 100;
}

static void add_line(buffer *out, point at, int size, const char *classes, const char *text,
                     size_t length) {
    // dominant-baseline would centre it, but few programs besides browsers know that.
    buffer_printf(out, "<text class=\"%s\" x=\"%d\" y=\"%d\" font-size=\"%d\">", classes, at.x,
                  at.y + (size * 36 + 50) / 100, size);
    svg_add_escaped(out, text, length);
    buffer_add_text(out, "</text>");
}

void svg_add_text(buffer *out, point at, int size, const char *classes, const char *text) {
    if (*text)
        add_line(out, at, size, classes, text, strlen(text));
}

// The bytes of as many words as fit, and of one at least.
static size_t line_length(const char *text, int width, int size) {
    size_t length = strcspn(text, " \n");
    while (text[length] == ' ') {
        size_t longer = length + 1 + strcspn(text + length + 1, " \n");
        if (svg_text_width(text, longer, size) > width)
            break;
        length = longer;
    }
    return length;
}

int svg_add_paragraph(buffer *out, point at, int width, int size, const char *classes,
                      const char *text) {
    int height = 0;
    for (int leading = size * 3 / 2; *text; height += leading) {
        size_t length = line_length(text, width, size);
        add_line(out, (point){at.x, at.y + height + leading / 2}, size, classes, text, length);
        buffer_add_char(out, '\n');
        text += length + (text[length] != '\0');
    }
    return height;
}
