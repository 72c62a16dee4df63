// A row of text: each item is a column, with its place above, and its note and values below.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "scene/console_parts.h"

typedef struct {
    int pitch, per_line;
    int gutter; // for the table's headings
    // The line, within one wrapped part, on which each thing stands; and how many there are.
    int face_line, note_line, label_line, table_line, lines;
} row_shape;

static int width_of(const char *text) {
    return (int)text_width(text, strlen(text));
}

static row_shape shape_row(const console_painter *painter, const scene_panel *panel, int width) {
    row_shape row = {.pitch = panel->glyph == GLYPH_DISC ? 4 : 3};
    bool places = false, notes = false, labels = false;
    for (const scene_item *item = panel->items; item < panel->items + panel->item_count; item++) {
        char face[FACE_SIZE];
        console_face(painter, item, face);
        row.pitch =
            most(row.pitch, most(width_of(face) + (*item->note != '\0'), width_of(item->note) + 1));
        for (size_t i = 0; i < panel->rows_filled; i++)
            row.pitch = most(row.pitch, width_of(item->values[i]) + 1);
        places |= item->place > 0;
        notes |= *item->note != '\0';
    }
    for (size_t i = 0; i < panel->arrow_count; i++)
        labels |= *panel->arrows[i].label != '\0';
    for (size_t i = 0; i < panel->rows_filled; i++)
        row.gutter = most(row.gutter, width_of(panel->headings[i]) + 1);
    row.face_line = places + (panel->glyph == GLYPH_DOMINO ? 2 : 0);
    row.note_line = row.face_line + 1;
    row.label_line = row.note_line + notes;
    row.table_line = row.label_line + labels;
    row.lines = row.table_line + (int)panel->rows_filled;

    int count = most((int)panel->item_count, 1),
        fitting = most((width - row.gutter) / row.pitch, 1);
    int parts = (count + fitting - 1) / fitting;
    row.per_line = (count + parts - 1) / parts;
    return row;
}

// Shows the place if it fits from column *free_from on, and moves that past it.
static void add_place(canvas *canvas, uint32_t place, point at, int *free_from) {
    char text[SCENE_LABEL];
    int width = snprintf(text, sizeof text, "%u", (unsigned)place);
    at.x -= width / 2;
    if (place == 0 || at.x < *free_from || at.x + width > canvas->width)
        return;
    canvas_put(canvas, at, STYLE_FAINT, text);
    *free_from = at.x + width + 1;
}

// Cells that move together share one pair of brackets. `other` may be past either end.
static bool moves_with(const scene_panel *panel, size_t index, size_t other) {
    return panel->glyph == GLYPH_CELL && other < panel->item_count &&
           panel->items[index].mark == MARK_MOVED && panel->items[other].mark == MARK_MOVED;
}

static void add_column(console_painter *painter, const scene_panel *panel, const row_shape *row,
                       size_t index, point at) {
    canvas *canvas = &painter->canvas;
    const scene_item *item = &panel->items[index];
    int style = console_style_of(item);
    char text[FACE_SIZE];
    console_face(painter, item, text);
    if (moves_with(panel, index, index - 1))
        text[0] = ' ';
    if (moves_with(panel, index, index + 1))
        text[strlen(text) - 1] = ' ';
    canvas_put_centred(canvas, (point){at.x, at.y + row->face_line}, style, text);
    if (item->glyph == GLYPH_DOMINO) {
        const char *stroke = item->lean < 0 ? "\\" : item->lean > 0 ? "/" : "|";
        canvas_put(canvas, (point){at.x + item->lean, at.y + row->face_line - 2}, style, stroke);
        canvas_put(canvas, (point){at.x, at.y + row->face_line - 1}, style, stroke);
    }
    canvas_put_centred(canvas, (point){at.x, at.y + row->note_line}, 0, item->note);
    for (const scene_arrow *arrow = panel->arrows; arrow < panel->arrows + panel->arrow_count;
         arrow++) {
        if (arrow->to == index && *arrow->label) {
            snprintf(text, sizeof text, "%c%s", arrow->backwards ? '<' : '>', arrow->label);
            canvas_put_centred(canvas, (point){at.x, at.y + row->label_line}, STYLE_BOLD, text);
        }
    }
    for (size_t i = 0; i < panel->rows_filled; i++)
        canvas_put_centred(canvas, (point){at.x, at.y + row->table_line + (int)i},
                           i + 1 == panel->rows_filled ? STYLE_BOLD : 0, item->values[i]);
}

// Returns the lines it took.
static int add_caption(canvas *canvas, point at, const char *text) {
    buffer wrapped = {0};
    text_wrap(&wrapped, text, 0, (size_t)(canvas->width - at.x));
    int lines = *text ? canvas_put(canvas, at, STYLE_FAINT, buffer_text(&wrapped)) : 0;
    buffer_free(&wrapped);
    return lines;
}

int console_add_row(console_painter *painter, const scene_panel *panel, point at) {
    canvas *canvas = &painter->canvas;
    row_shape row = shape_row(painter, panel, canvas->width - at.x);
    int y = at.y + add_caption(canvas, at, panel->title);
    for (int first = 0; first < (int)panel->item_count; first += row.per_line, y += row.lines) {
        y += first > 0 && row.lines > 2;
        for (size_t i = 0; i < panel->rows_filled; i++)
            canvas_put(canvas, (point){at.x, y + row.table_line + (int)i}, STYLE_FAINT,
                       panel->headings[i]);
        int free_from = 0;
        for (int i = first; i < least(first + row.per_line, (int)panel->item_count); i++) {
            point top = {at.x + row.gutter + (i - first) * row.pitch + row.pitch / 2, y};
            add_place(canvas, panel->items[i].place, top, &free_from);
            add_column(painter, panel, &row, (size_t)i, top);
        }
    }
    if (panel->left_out > 0) {
        char phrase[SCENE_PHRASE];
        scene_describe_gaps(panel, painter->locale, phrase);
        y += add_caption(canvas, (point){at.x, y}, phrase);
    }
    return y - at.y;
}
