// An oval track of text: two straights and two bends, with each item's place on the outside.
//
//             1   2   3
//            ( ) (#) ( )
//      10 (#)           (#) 4
//       9 ( )           ( ) 5
//            (#) (#) ( )
//             8   7   6
#include <stdio.h>

#include "scene/console_parts.h"

enum { FACE_WIDTH = 3 };

typedef struct {
    int count, digits, pitch;
    int top, bend; // items on the upper straight, and on each bend
    int bulge;     // from the end of a straight to the middle of a bend
} oval;

// Columns from the end of a straight to an item of a bend.
static int outset(const oval *track, int index) {
    return FACE_WIDTH + least(least(index, track->bend - 1 - index), 2);
}

// Returns the columns that it takes. A narrower track has longer bends.
static int shape_oval(oval *track, int bend) {
    track->bend = bend;
    track->top = (track->count + 1) / 2 - bend;
    track->bulge = outset(track, bend / 2);
    return (track->top - 1) * track->pitch + 2 * (track->bulge + 1 + track->digits) + FACE_WIDTH;
}

// Where an item stands, from the first; and where its place stands, from the item.
static point locate(const oval *track, int index, int place_width, point *place) {
    int right = (track->top - 1) * track->pitch,
        bottom = track->count - track->top - 2 * track->bend;
    *place = (point){0, -1};
    if (index < track->top)
        return (point){index * track->pitch, 0};
    index -= track->top;
    *place = (point){FACE_WIDTH + place_width / 2, 0};
    if (index < track->bend)
        return (point){right + outset(track, index), 1 + index};
    index -= track->bend;
    *place = (point){0, 1};
    if (index < bottom)
        return (point){right - (track->top - bottom) * track->pitch / 2 - index * track->pitch,
                       track->bend + 1};
    index -= bottom;
    *place = (point){-FACE_WIDTH - (place_width - 1) / 2, 0};
    return (point){-outset(track, index), track->bend - index};
}

int console_add_track(console_painter *painter, const scene_panel *panel, point at, int width) {
    oval track = {.count = (int)panel->item_count, .digits = (int)panel->widest_text};
    track.pitch = most(FACE_WIDTH, track.digits) + 1;
    int taken = shape_oval(&track, track.count < 3 ? 0 : least(most(track.count / 5, 1), 5));
    while (taken > width && track.top > 1)
        taken = shape_oval(&track, track.bend + 1);
    if (taken > width)
        return 0;
    point first = {at.x + track.digits + 1 + FACE_WIDTH / 2 + track.bulge, at.y + 1};
    for (int i = 0; i < track.count; i++) {
        const scene_item *item = &panel->items[i];
        char text[FACE_SIZE];
        point place, spot = locate(&track, i, (int)scene_digits(item->place), &place);
        spot = (point){first.x + spot.x, first.y + spot.y};
        console_face(painter, item, text);
        canvas_put_centred(&painter->grid, spot, console_style_of(item), text);
        snprintf(text, sizeof text, "%u", (unsigned)item->place);
        if (item->place)
            canvas_put_centred(&painter->grid, (point){spot.x + place.x, spot.y + place.y},
                               STYLE_FAINT, text);
    }
    return taken;
}
