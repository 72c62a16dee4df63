#include "scene/console.h"

#include <string.h>

#include "base/text.h"
#include "scene/console_parts.h"

enum { INDENT = 2, SPACING = 4, LEAST_BESIDE = 34, USUAL_ROWS_HEIGHT = 8, LONGEST_LINE = 100 };

// As text_wrap, but a word that is longer than a line is cut too.
static void add_wrapped(const char *text, size_t width, buffer *out) {
    buffer cut = {0};
    for (size_t left = strlen(text), size, word_width = 0; left > 0; text += size, left -= size) {
        int32_t character;
        size = utf8_decode(text, left, &character);
        word_width = character <= ' ' ? 0 : word_width + text_width(text, size);
        if (word_width > width) {
            buffer_add_char(&cut, '\n');
            word_width = text_width(text, size);
        }
        buffer_add(&cut, text, size);
    }
    text_wrap(out, buffer_text(&cut), 0, width);
    buffer_free(&cut);
}

void console_write_text(const console_style *style, bool bold, const char *text, buffer *out) {
    if (bold && style->color)
        canvas_switch_style(STYLE_BOLD, out);
    add_wrapped(text, (size_t)least((int)style->columns, LONGEST_LINE), out);
    if (bold && style->color)
        canvas_switch_style(0, out);
    buffer_add_char(out, '\n');
}

// Paints the first panel as a ring if it can, and moves *rows to where the other panels go.
static bool add_ring(console_painter *painter, const scene *scene, point *rows) {
    int width = painter->canvas.width - rows->x;
    if (scene->panel_count == 0 || !scene_is_ring(scene->panels))
        return false;
    int taken = scene->panels->layout == LAYOUT_TRACK
                    ? console_add_track(painter, scene->panels, *rows, width)
                    : console_add_circle(painter, scene->panels, *rows, width);
    if (taken == 0)
        return false;
    if (scene->panels->left_out > 0) {
        char phrase[SCENE_PHRASE];
        scene_describe_gaps(scene->panels, scene->locale, phrase);
        canvas_put_centred(&painter->canvas, (point){rows->x + taken / 2, painter->canvas.height},
                           STYLE_FAINT, phrase);
    }
    if (width - taken - SPACING >= LEAST_BESIDE)
        *rows = (point){rows->x + taken + SPACING,
                        most(rows->y, (painter->canvas.height - USUAL_ROWS_HEIGHT) / 2)};
    else
        rows->y = painter->canvas.height + 1;
    return true;
}

void console_write_scene(const console_style *style, const scene *scene, buffer *out) {
    console_write_text(style, false, scene->sentence, out);
    console_painter painter = {{.width = (int)style->columns}, scene->locale, style->ascii};
    point at = {style->columns < 60 ? 0 : INDENT, 1};
    for (size_t i = add_ring(&painter, scene, &at); i < scene->panel_count; i++)
        if (!scene->panels[i].idle)
            at.y += console_add_row(&painter, &scene->panels[i], at) + 1;
    canvas_finish(&painter.canvas, style->color, out);
}
