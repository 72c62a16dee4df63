#include "puzzles/story.h"

#include "textbook.h"

DECLARE_PUZZLE(skyline);

// The row as it is given, then a step for each tower.
static bool open_story(story *tale) {
    tale->steps = 1 + tale->item->size;
    return true;
}

static bool tell_step(story *tale, uint64_t index, scene *picture) {
    const instance *towers = tale->item;
    scene_add_panel(picture, LAYOUT_ROW, GLYPH_CELL, towers->size)->widest_text = 1;
    for (uint32_t i = 0; i < towers->size; i++) {
        scene_item *tower = scene_add_item(picture, i);
        SCENE_WRITE(picture, tower->label, "%d", (int)towers->values[i]);
        tower->mark = i + 1 == index ? MARK_FOCUS : MARK_NONE;
    }
    if (index == 0)
        scene_say(picture, "%s", tr(tale->locale, "Look along the towers from the left."));
    else
        scene_say(picture, tr(tale->locale, "Seen up to tower %zu: %zu."), (size_t)index,
                  skyline_seen(towers, (size_t)index));
    return true;
}

const puzzle_story skyline_story = {
    .largest_size = SCENE_ITEMS, .open = open_story, .step = tell_step};
