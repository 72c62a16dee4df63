// A grid of terminal cells that can be drawn on in any order. It grows downwards as needed.
#pragma once

#include "base/buffer.h"
#include "scene/geometry.h"

// A style is a scene_tone, with any of these added.
enum { STYLE_BOLD = 8, STYLE_FAINT = 16 };

typedef struct {
    int32_t character; // 0 if empty
    uint8_t style;
} canvas_cell;

// Start from {.width = columns}. What falls outside is dropped, and a failure sticks.
typedef struct {
    int width, height;
    canvas_cell *cells;
    size_t capacity;
} canvas;

// A newline goes back to at.x on the next line. Returns the number of lines.
int canvas_put(canvas *canvas, point at, int style, const char *text);

// The same for one line whose middle is at `at`.
void canvas_put_centred(canvas *canvas, point at, int style, const char *text);

// Sets one of a cell's 2 x 4 Braille dots; `dot` counts those. Unlike box-drawing characters and
// most shapes, Braille is one column wide in Korean terminals too.
void canvas_put_dot(canvas *canvas, point dot, int style);

// Adds the lines, without trailing spaces, and releases the canvas.
void canvas_finish(canvas *canvas, bool color, buffer *out);

// Adds the escape sequence that switches to a style; 0 is the terminal's own.
void canvas_switch_style(int style, buffer *out);
