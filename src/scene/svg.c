// Places a scene's panels: the rows one under another, beside the ring if they fit and else below.
#include <string.h>

#include "scene/svg_parts.h"

enum { MARGIN = 4, SPACING = 24, LEAST_BESIDE = 260, MOST_BESIDE = 440, TITLE_ROOM = 250 };

typedef struct {
    const scene_panel *ring; // or NULL
    extent ring_size, rows_size, size;
    int row_width; // that the rows wrap to
    bool beside;
} arrangement;

static bool takes_room(const svg_painter *painter, const scene_panel *panel) {
    return !scene_is_ring(panel) && (painter->live || !panel->idle);
}

static arrangement arrange(const svg_painter *painter, int width) {
    const scene *picture = painter->picture;
    arrangement plan = {.row_width = width};
    if (picture->panel_count > 0 && scene_is_ring(picture->panels)) {
        plan.ring = picture->panels;
        plan.ring_size = svg_measure_ring(plan.ring, width);
        plan.beside =
            picture->panel_count > 1 && plan.ring_size.width + SPACING + LEAST_BESIDE <= width;
        plan.row_width -= plan.beside ? plan.ring_size.width + SPACING : 0;
    }
    for (const scene_panel *panel = picture->panels; panel < picture->panels + picture->panel_count;
         panel++) {
        if (!takes_room(painter, panel))
            continue;
        extent size = svg_measure_row(painter, panel, plan.row_width);
        plan.rows_size.width =
            most(plan.rows_size.width, most(size.width, *panel->title ? TITLE_ROOM : 0));
        plan.rows_size.height += size.height;
    }
    extent ring = plan.ring_size, rows = plan.rows_size;
    if (plan.beside)
        plan.size = (extent){ring.width + (rows.width ? SPACING + rows.width : 0),
                             most(ring.height, rows.height)};
    else
        plan.size =
            (extent){most(ring.width, rows.width),
                     ring.height + (plan.ring && rows.height ? SPACING / 2 : 0) + rows.height};
    return plan;
}

int svg_best_width(const scene *picture, int widest) {
    arrangement plan =
        arrange(&(svg_painter){.picture = picture, .live = true}, widest - 2 * MARGIN);
    int width = plan.beside ? plan.ring_size.width : plan.size.width;
    // An oval is wide already, and looks better with its rows below.
    if (plan.beside && plan.ring->layout == LAYOUT_CIRCLE)
        width += SPACING + most(LEAST_BESIDE, least(plan.rows_size.width, MOST_BESIDE));
    return width + 2 * MARGIN;
}

extent svg_measure_panels(const svg_painter *painter, int width) {
    extent size = arrange(painter, width).size;
    return (extent){most(size.width, width), size.height};
}

void svg_add_panels(const svg_painter *painter, point at, int width) {
    arrangement plan = arrange(painter, width);
    int whole = most(plan.size.width, width);
    point ring = {at.x + (whole - plan.ring_size.width) / 2, at.y};
    point row = {at.x + (whole - plan.rows_size.width) / 2,
                 at.y + plan.size.height - plan.rows_size.height};
    if (plan.beside) {
        ring = (point){at.x + (whole - plan.size.width) / 2,
                       at.y + (plan.size.height - plan.ring_size.height) / 2};
        row = (point){ring.x + plan.ring_size.width + SPACING,
                      at.y + (plan.size.height - plan.rows_size.height) / 2};
    }
    if (plan.ring)
        svg_add_ring(painter, plan.ring, ring, width);
    for (size_t i = 0; i < painter->picture->panel_count; i++) {
        const scene_panel *panel = &painter->picture->panels[i];
        if (!takes_room(painter, panel))
            continue;
        if (!panel->idle)
            svg_add_row(painter, panel, row, plan.row_width);
        row.y += svg_measure_row(painter, panel, plan.row_width).height;
    }
}

static bool has_buttons(const scene *picture) {
    for (size_t i = 0; i < picture->panel_count; i++)
        for (size_t j = 0; j < picture->panels[i].item_count; j++)
            if (*picture->panels[i].items[j].button)
                return true;
    return false;
}

void svg_write_scene(const scene *picture, int width, buffer *out) {

    svg_painter painter = {out, picture, .live = true};
    extent size = svg_measure_panels(&painter, width - 2 * MARGIN);
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"topple\" viewBox=\"0 0 %d "
                  "%d\" role=\"%s\" aria-label=\"",
                  size.width + 2 * MARGIN, size.height + 2 * MARGIN,
                  has_buttons(picture) ? "group" : "img");
    svg_add_escaped(out, picture->sentence, strlen(picture->sentence));
    buffer_add_text(out, "\">\n");
    svg_add_panels(&painter, (point){MARGIN, MARGIN}, width - 2 * MARGIN);
    buffer_add_text(out, "</svg>\n");
}
