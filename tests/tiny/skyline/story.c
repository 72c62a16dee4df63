#include "puzzles/story.h"

#include <stdio.h>

#include "textbook.h"

DECLARE_PUZZLE(skyline);

// The row as it is given, then a step for each tower.
static void open_story(story *story) {
    story->steps = 1 + story->instance->size;
}

static void tell_step(story *story, uint64_t index, scene *scene) {
    const instance *towers = story->instance;
    scene_add_panel(scene, LAYOUT_ROW, GLYPH_CELL, towers->size)->widest_text = 1;
    for (uint32_t i = 0; i < towers->size; i++) {
        scene_item *tower = scene_add_item(scene, i);
        SCENE_WRITE(scene, tower->label, "%d", (int)towers->values[i]);
        tower->mark = i + 1 == index ? MARK_FOCUS : MARK_NONE;
    }
    size_t seen = skyline_seen(towers, (size_t)index);
    if (index == 0)
        scene_say(scene, "%s", tr(story->locale, "Look along the towers from the left."));
    else
        scene_say(scene, tr(story->locale, "Seen up to tower %zu: %zu."), (size_t)index, seen);
    if (index == towers->size) {
        char answer[SCENE_PHRASE];
        snprintf(answer, sizeof answer, "%zu", seen);
        scene_say_answer(scene, answer);
    }
}

const puzzle_story skyline_story = {
    .largest_size = SCENE_ITEMS, .open = open_story, .step = tell_step};
