// The row second by second, and then the same answer from the table of forces.
#include <stdlib.h>

#include "puzzles/dominoes/picture.h"
#include "puzzles/story.h"

DECLARE_PUZZLE(dominoes);

enum { RIGHTWARD, LEFTWARD, SUM, TABLE_ROWS };

static void open_story(story *story) {
    domino_row *row = story->state =
        dominoes_row_new(story->instance->values, story->instance->size);
    story->steps = row->length == 0 ? 1 : row->last_second + 1 + TABLE_ROWS;
}

static void add_table(scene *scene, const domino_row *row, size_t rows_filled) {
    scene_panel *panel = scene_newest_panel(scene);
    panel->headings[RIGHTWARD] = tr(scene->locale, "Right");
    panel->headings[LEFTWARD] = tr(scene->locale, "Left");
    panel->headings[SUM] = tr(scene->locale, "Sum");
    panel->widest_value = 1 + scene_digits(row->length);
    panel->rows_filled = rows_filled;
    for (scene_item *item = panel->items; item < panel->items + panel->item_count; item++) {
        if (item->glyph == GLYPH_GAP)
            continue;
        int right = row->rightward[item->id], left = row->leftward[item->id];
        const int values[TABLE_ROWS] = {right, left, right + left};
        for (size_t i = 0; i < rows_filled && i < TABLE_ROWS; i++)
            SCENE_WRITE(scene, item->values[i], values[i] ? "%+d" : "%d", values[i]);
    }
}

static void say_table_row(scene *scene, const domino_row *row, size_t heading) {
    locale_id locale = scene->locale;
    if (heading == RIGHTWARD) {
        scene_say(scene,
                  tr(locale, "Forces give the same answer without the waiting. Start again, and go "
                             "left to right: the rightward force is +%zu at an R, 1 weaker at each "
                             "domino after it, and 0 from an L on."),
                  row->length);
    } else if (heading == LEFTWARD) {
        scene_say(scene,
                  tr(locale, "Now go right to left: the leftward force is -%zu at an L, 1 weaker "
                             "at each domino before it, and 0 from an R on."),
                  row->length);
    } else {
        scene_say(scene, "%s",
                  tr(locale, "Add the two. The nearer push is the stronger, so a positive sum "
                             "falls right, a negative sum falls left, and 0 stays up."));
        dominoes_say_answer(scene, row);
    }
}

static void tell_step(story *story, uint64_t index, scene *scene) {
    domino_row *row = story->state;
    if (row->length == 0) {
        scene_say(scene, "%s", tr(story->locale, "The row is empty, and so is the answer."));
    } else if (index <= row->last_second) {
        dominoes_row_seek(row, (size_t)index);
        dominoes_draw(scene, row, row->first_fall, row->last_fall, true);
        add_table(scene, row, 0);
        dominoes_say_second(scene, row);
    } else {
        size_t heading = (size_t)index - row->last_second - 1;
        dominoes_row_seek(row, heading == SUM ? row->last_second : 0);
        dominoes_draw(scene, row, row->last_to_fall, row->last_to_fall, false);
        add_table(scene, row, heading + 1);
        say_table_row(scene, row, heading);
    }
}

const puzzle_story dominoes_story = {
    .largest_size = 1000000, .open = open_story, .step = tell_step, .close = free};
