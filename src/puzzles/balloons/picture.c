#include "puzzles/balloons/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <topple/topple.h>

#include "base/array.h"
#include "base/memory.h"
#include "scene/window.h"

enum { CIRCLE_WINDOW = 14, ROW_WINDOW = 13 };

balloon_circle *balloons_circle_new(const instance *instance) {
    size_t count = instance->size;
    balloon_circle *circle = memory_new(1, sizeof *circle + 3 * count * sizeof(uint32_t));
    uint32_t *arrays = (uint32_t *)(circle + 1);
    *circle = (balloon_circle){instance->values, count, .order = arrays, .turn = arrays + count,
                               .deque = arrays + 2 * count};
    memory_require_status(topple_balloons_order(instance->values, count, circle->order));
    for (size_t i = 0; i < count; i++) {
        circle->turn[circle->order[i]] = (uint32_t)i;
        circle->widest_note =
            larger(circle->widest_note, 1 + scene_digits(llabs(instance->values[i])));
    }
    balloons_circle_seek(circle, 0);
    return circle;
}

void balloons_circle_seek(balloon_circle *circle, size_t popped) {
    circle->popped = popped;
    circle->left = 0;
    size_t balloon = popped > 0 ? circle->order[popped - 1] : 0;
    for (size_t i = 0; i < circle->count; i++) {
        circle->deque[circle->left] = (uint32_t)balloon;
        circle->left += circle->turn[balloon] >= popped;
        balloon = balloon + 1 == circle->count ? 0 : balloon + 1;
    }
}

int32_t balloons_last_note(const balloon_circle *circle) {
    return circle->notes[circle->order[circle->popped - 1]];
}

size_t balloons_hop_length(const balloon_circle *circle) {
    return (size_t)(llabs(balloons_last_note(circle)) - 1) % circle->left + 1;
}

size_t balloons_hop_end(const balloon_circle *circle) {
    size_t length = balloons_hop_length(circle);
    return balloons_last_note(circle) > 0 ? length - 1 : circle->left - length;
}

scene_item *balloons_add_number(scene *scene, uint32_t balloon) {
    scene_item *item = scene_add_item(scene, balloon);
    item->tone = (scene_tone)(TONE_BLUE + balloon % (TONE_COUNT - TONE_BLUE));
    SCENE_WRITE(scene, item->label, "%u", (unsigned)balloon + 1);
    return item;
}

static void add_balloon(scene *scene, const balloon_circle *circle, uint32_t balloon) {
    scene_item *item = balloons_add_number(scene, balloon);
    size_t gone_after = (size_t)circle->turn[balloon] + 1;
    item->glyph = gone_after < circle->popped    ? GLYPH_SPOT
                  : gone_after == circle->popped ? GLYPH_BURST
                                                 : GLYPH_BALLOON;
    if (item->glyph != GLYPH_SPOT)
        SCENE_WRITE(scene, item->note, "%+d", (int)circle->notes[balloon]);
}

// Only the balloons that count: the one that has just popped, and then the deque.
static void add_window(scene *scene, const balloon_circle *circle, bool hop) {
    size_t burst = circle->popped > 0, end = hop ? burst + balloons_hop_end(circle) : 0;
    scene_window window = window_open(burst + circle->left, CIRCLE_WINDOW, end, end);
    for (size_t i; window_next(&window, scene, &i);)
        add_balloon(scene, circle,
                    i < burst ? circle->order[circle->popped - 1] : circle->deque[i - burst]);
}

// An arrow to each balloon on the way that is in the picture, with its count.
static void add_hop(scene *scene, const balloon_circle *circle) {
    scene_panel *panel = scene_newest_panel(scene);
    bool backwards = balloons_last_note(circle) < 0;
    size_t from = 0, counted = 0, stride = backwards ? panel->item_count - 1 : 1;
    while (panel->items[from].glyph != GLYPH_BURST)
        from++;
    for (size_t to = from; counted < balloons_hop_length(circle);) {
        to = (to + stride) % panel->item_count;
        if (panel->items[to].glyph != GLYPH_BALLOON)
            continue;
        do
            counted++;
        while (circle->deque[backwards ? circle->left - counted : counted - 1] !=
               panel->items[to].id);
        scene_arrow *arrow = scene_add_arrow(scene, from, to);
        arrow->backwards = backwards;
        SCENE_WRITE(scene, arrow->label, "%zu", counted);
        from = to;
    }
    panel->items[from].mark = MARK_FOCUS;
}

void balloons_draw_circle(scene *scene, const balloon_circle *circle, bool hop) {
    bool whole = circle->count <= WHOLE_CIRCLE;
    scene_panel *panel =
        scene_add_panel(scene, LAYOUT_CIRCLE, GLYPH_BALLOON, whole ? circle->count : CIRCLE_WINDOW);
    panel->widest_text = larger(circle->widest_note, scene_digits(circle->count));
    for (uint32_t balloon = 0; whole && balloon < circle->count; balloon++)
        add_balloon(scene, circle, balloon);
    if (!whole)
        add_window(scene, circle, hop);
    if (hop)
        add_hop(scene, circle);
}

scene_panel *balloons_add_row(scene *scene, const balloon_circle *circle) {
    scene_panel *panel = scene_add_panel(
        scene, LAYOUT_ROW, GLYPH_CELL, circle->count <= WHOLE_CIRCLE ? circle->count : ROW_WINDOW);
    panel->widest_text = scene_digits(circle->count);
    return panel;
}

void balloons_draw_popped(scene *scene, const balloon_circle *circle) {
    scene_panel *panel = balloons_add_row(scene, circle);
    panel->idle = circle->popped == 0;
    SCENE_WRITE(scene, panel->title, "%s", tr(scene->locale, "Popped, in order"));
    scene_window window = window_open(circle->popped, panel->room, 0, 0);
    for (size_t i; window_next(&window, scene, &i);)
        balloons_add_number(scene, circle->order[i]);
}

void balloons_say_hop(scene *scene, const balloon_circle *circle) {
    locale_id locale = scene->locale;
    int32_t note = balloons_last_note(circle);
    size_t length = balloons_hop_length(circle);
    if (length != (size_t)llabs(note))
        scene_say(scene,
                  trn(locale,
                      "With %zu balloon left, whole laps change nothing, so %lld counts as %zu.",
                      "With %zu balloons left, whole laps change nothing, so %lld counts as %zu.",
                      circle->left),
                  circle->left, llabs(note), length);
    scene_say(scene,
              note > 0 ? tr(locale, "Count %zu to the right, clockwise, to reach balloon %u.")
                       : tr(locale, "Count %zu to the left, anticlockwise, to reach balloon %u."),
              length, (unsigned)circle->deque[balloons_hop_end(circle)] + 1);
}

void balloons_say_order(scene *scene, const balloon_circle *circle) {
    enum { AT_EACH_END = 5 };
    char order[WHOLE_CIRCLE * SCENE_LABEL] = "";
    size_t used = 0;
    for (size_t i = 0; i < circle->count; i++) {
        if (circle->count > WHOLE_CIRCLE && i == AT_EACH_END) {
            used += (size_t)snprintf(order + used, sizeof order - used, " ...");
            i = circle->count - AT_EACH_END;
        }
        used += (size_t)snprintf(order + used, sizeof order - used, " %u",
                                 (unsigned)circle->order[i] + 1);
    }
    scene_say_answer(scene, order + strlen(" "));
}
