#include "puzzles/flipshift/picture.h"

#include <stdlib.h>
#include <topple/topple.h>

#include "base/array.h"
#include "base/memory.h"
#include "scene/window.h"

enum { TRACK_WINDOW = 25, LANE_WINDOW = 13 };

disc_ring *flipshift_ring_new(const instance *instance) {
    size_t count = instance->size;
    disc_ring *ring = memory_new(1, sizeof *ring + count * (sizeof(uint32_t) + 1));
    uint32_t *origins = (uint32_t *)(ring + 1);
    *ring = (disc_ring){count, origins, .discs = (uint8_t *)(origins + count)};
    flipshift_ring_reset(ring, instance);
    for (size_t place = 0; place < count; place++)
        ring->blacks[place % 2] += ring->discs[place];
    topple_status status = topple_flipshift_fewest(ring->discs, count, &ring->fewest);
    ring->separable = memory_require_status(status) == TOPPLE_OK;
    return ring;
}

void flipshift_ring_reset(disc_ring *ring, const instance *instance) {
    for (size_t place = 0; place < ring->count; place++) {
        ring->origins[place] = (uint32_t)place;
        ring->discs[place] = (uint8_t)instance->values[place];
    }
    ring->flipped = false;
    ring->centre = 0;
}

size_t flipshift_before(const disc_ring *ring, size_t centre) {
    return (centre > 0 ? centre : ring->count) - 1;
}

size_t flipshift_after(const disc_ring *ring, size_t centre) {
    return centre + 1 < ring->count ? centre + 1 : 0;
}

void flipshift_ring_flip(disc_ring *ring, size_t centre) {
    size_t a = flipshift_before(ring, centre), b = flipshift_after(ring, centre);
    uint32_t origin = ring->origins[a];
    uint8_t disc = ring->discs[a];
    ring->origins[a] = ring->origins[b];
    ring->discs[a] = ring->discs[b];
    ring->origins[b] = origin;
    ring->discs[b] = disc;
    ring->flipped = true;
    ring->centre = centre;
}

static scene_item *add_disc(scene *scene, const disc_ring *ring, size_t place, bool lanes) {
    scene_item *item = scene_add_item(scene, ring->origins[place]);
    item->black = ring->discs[place];
    item->place = (uint32_t)place + 1;
    if (lanes)
        item->tone = ring->count % 2 ? TONE_PURPLE : place % 2 ? TONE_ORANGE : TONE_BLUE;
    if (ring->flipped && (place == flipshift_before(ring, ring->centre) ||
                          place == flipshift_after(ring, ring->centre)))
        item->mark = MARK_MOVED;
    return item;
}

static void draw_track(scene *scene, const disc_ring *ring, bool lanes) {
    scene_panel *panel = scene_add_panel(scene, LAYOUT_TRACK, GLYPH_DISC,
                                         ring->count <= WHOLE_TRACK ? ring->count : TRACK_WINDOW);
    panel->widest_text = scene_digits(ring->count);
    size_t centre_index = 0;
    scene_window window = window_open(ring->count, panel->room, ring->centre, ring->centre);
    for (size_t place; window_next(&window, scene, &place);) {
        if (place == ring->centre)
            centre_index = panel->item_count;
        add_disc(scene, ring, place, lanes);
    }
    size_t shown = panel->item_count;
    if (ring->flipped && shown >= 3) {
        panel->items[centre_index].mark = MARK_FOCUS;
        scene_add_arrow(scene, (centre_index + shown - 1) % shown, (centre_index + 1) % shown)
            ->two_heads = true;
    }
}

// The places start, start + 2, start + 4... until they come round to start.
static scene_panel *draw_lane(scene *scene, const disc_ring *ring, size_t start, bool lanes) {
    size_t count = ring->count, length = count % 2 ? count : count / 2;
    scene_panel *panel =
        scene_add_panel(scene, LAYOUT_ROW, GLYPH_DISC, count <= WHOLE_TRACK ? length : LANE_WINDOW);
    panel->idle = !lanes;
    size_t moved = flipshift_after(ring, ring->centre);
    size_t action = ring->flipped ? (moved % 2 && count % 2 ? moved + count : moved) / 2 : 0;
    scene_window window = window_open(length, panel->room, action, action);
    for (size_t i; window_next(&window, scene, &i);)
        add_disc(scene, ring, (start + 2 * i) % count, lanes);
    return panel;
}

void flipshift_draw(scene *scene, const disc_ring *ring, bool lanes) {
    locale_id locale = scene->locale;
    draw_track(scene, ring, lanes);
    scene_panel *first = draw_lane(scene, ring, 0, lanes);
    if (ring->count % 2) {
        SCENE_WRITE(scene, first->title, tr(locale, "The one lane: %zu black"),
                    ring->blacks[0] + ring->blacks[1]);
        return;
    }
    scene_panel *second = draw_lane(scene, ring, 1, lanes);
    SCENE_WRITE(scene, first->title, tr(locale, "Odd lane: %zu black"), ring->blacks[0]);
    SCENE_WRITE(scene, second->title, tr(locale, "Even lane: %zu black"), ring->blacks[1]);
}

void flipshift_say_reason(scene *scene, const disc_ring *ring) {
    locale_id locale = scene->locale;
    size_t odd = ring->blacks[0], even = ring->blacks[1];
    if (ring->count % 2) {
        scene_say(scene, "%s",
                  tr(locale, "Swaps of neighbours can put one lane in any order, so an odd ring "
                             "can always be separated."));
        return;
    }
    scene_say(scene,
              tr(locale, "An unbroken arc takes its discs from the two lanes by turns, so their "
                         "black counts may differ by at most 1. Here they are %zu and %zu."),
              odd, even);
    scene_say(scene, "%s",
              ring->separable
                  ? tr(locale, "That will do, since flips can put each lane in any order.")
                  : tr(locale,
                       "No flip changes either count, so the black discs can never be gathered."));
}
