#include "scene/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    SECOND_HALF = -1, // of a wide character
    BRAILLE = 0x2800
};

// NULL outside the canvas.
static canvas_cell *cell_at(canvas *canvas, point at) {
    if (at.x < 0 || at.x >= canvas->width || at.y < 0)
        return NULL;
    if (at.y >= canvas->height) {
        size_t used = (size_t)canvas->height * canvas->width,
               needed = ((size_t)at.y + 1) * canvas->width;
        canvas->cells = array_grow(canvas->cells, &canvas->capacity, needed, sizeof *canvas->cells);
        memset(canvas->cells + used, 0, (needed - used) * sizeof *canvas->cells);
        canvas->height = at.y + 1;
    }
    return &canvas->cells[at.y * canvas->width + at.x];
}

int canvas_put(canvas *canvas, point at, int style, const char *text) {
    point next = at;
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        int32_t character;
        size = utf8_decode(text, left, &character);
        if (character == '\n') {
            next = (point){at.x, next.y + 1};
            continue;
        }
        int width = (int)text_width(text, size);
        for (int i = 0; i < width && next.x + width <= canvas->width; i++) {
            canvas_cell *cell = cell_at(canvas, (point){next.x + i, next.y});
            if (cell)
                *cell = (canvas_cell){i == 0 ? character : SECOND_HALF, (uint8_t)style};
        }
        next.x += width;
    }
    return next.y - at.y + 1;
}

void canvas_put_centred(canvas *canvas, point at, int style, const char *text) {
    at.x -= (int)text_width(text, strlen(text)) / 2;
    canvas_put(canvas, at, style, text);
}

void canvas_put_dot(canvas *canvas, point dot, int style) {
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    canvas_cell *cell = cell_at(canvas, (point){dot.x / 2, dot.y / 4});
    if (cell)
        *cell =
            (canvas_cell){cell->character | BRAILLE | bits[dot.y % 4][dot.x % 2], (uint8_t)style};
}

void canvas_switch_style(int style, buffer *out) {
    // Mid tones of the 256, which show on both light and dark backgrounds.
    static const int colours[TONE_COUNT] = {0, 33, 166, 34, 135, 197, 37};
    buffer_printf(out, "\033[0%s%s", style & STYLE_BOLD ? ";1" : "",
                  style & STYLE_FAINT ? ";2" : "");
    if (style % STYLE_BOLD != TONE_PLAIN)
        buffer_printf(out, ";38;5;%d", colours[style % STYLE_BOLD]);
    buffer_add_char(out, 'm');
}

static void write_line(const canvas_cell *cells, int width, bool color, buffer *out) {
    int style = 0, spaces = 0;
    for (const canvas_cell *cell = cells; cell < cells + width; cell++) {
        spaces += cell->character == 0 || cell->character == ' ';
        if (cell->character <= ' ')
            continue;
        buffer_repeat(out, ' ', (uint64_t)spaces);
        spaces = 0;
        if (color && cell->style != style)
            canvas_switch_style(style = cell->style, out);
        char bytes[4];
        buffer_add(out, bytes, utf8_encode((uint32_t)cell->character, bytes));
    }
    if (style != 0)
        canvas_switch_style(0, out);
    buffer_add_char(out, '\n');
}

void canvas_finish(canvas *canvas, bool color, buffer *out) {
    for (int y = 0; y < canvas->height; y++)
        write_line(canvas->cells + (size_t)y * canvas->width, canvas->width, color, out);
    free(canvas->cells);
}
