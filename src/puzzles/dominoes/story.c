// The row second by second, and then the same answer from the table of forces.
#include <stdlib.h>

#include "puzzles/dominoes/picture.h"
#include "puzzles/story.h"

DECLARE_PUZZLE(dominoes);

enum { RIGHTWARD, LEFTWARD, SUM, TABLE_ROWS };

static bool open_story(story *tale) {
    domino_row *row = tale->state = dominoes_row_new(tale->item->values, tale->item->size);
    if (row)
        tale->steps = row->length == 0 ? 1 : row->last_second + 1 + TABLE_ROWS;
    return row != NULL;
}

static void add_table(scene *picture, const domino_row *row, size_t rows_filled) {
    scene_panel *panel = scene_newest_panel(picture);
    panel->headings[RIGHTWARD] = tr(picture->locale, "Right");
    panel->headings[LEFTWARD] = tr(picture->locale, "Left");
    panel->headings[SUM] = tr(picture->locale, "Sum");
    panel->widest_value = 1 + scene_digits(row->length);
    panel->rows_filled = rows_filled;
    for (scene_item *item = panel->items; item < panel->items + panel->item_count; item++) {
        if (item->glyph == GLYPH_GAP)
            continue;
        int right = row->rightward[item->id], left = row->leftward[item->id];
        const int values[TABLE_ROWS] = {right, left, right + left};
        for (size_t i = 0; i < rows_filled && i < TABLE_ROWS; i++)
            SCENE_WRITE(picture, item->values[i], values[i] ? "%+d" : "%d", values[i]);
    }
}

static void say_table_row(scene *picture, const domino_row *row, size_t which) {
    locale_id locale = picture->locale;
    if (which == RIGHTWARD) {
        scene_say(picture,
                  tr(locale, "Forces give the same answer without the waiting. Start again, and go "
                             "left to right: the rightward force is +%zu at an R, 1 weaker at each "
                             "domino after it, and 0 from an L on."),
                  row->length);
    } else if (which == LEFTWARD) {
        scene_say(picture,
                  tr(locale, "Now go right to left: the leftward force is -%zu at an L, 1 weaker "
                             "at each domino before it, and 0 from an R on."),
                  row->length);
    } else {
        scene_say(picture, "%s",
                  tr(locale, "Add the two. The nearer push is the stronger, so a positive sum "
                             "falls right, a negative sum falls left, and 0 stays up."));
        dominoes_say_answer(picture, row);
    }
}

static bool tell_step(story *tale, uint64_t index, scene *picture) {
    domino_row *row = tale->state;
    if (row->length == 0) {
        scene_say(picture, "%s", tr(tale->locale, "The row is empty, and so is the answer."));
    } else if (index <= row->last_second) {
        dominoes_row_seek(row, (size_t)index);
        dominoes_draw(picture, row, row->first_fall, row->last_fall, true);
        add_table(picture, row, 0);
        dominoes_say_second(picture, row);
    } else {
        size_t which = (size_t)index - row->last_second - 1;
        dominoes_row_seek(row, which == SUM ? row->last_second : 0);
        dominoes_draw(picture, row, row->last_to_fall, row->last_to_fall, false);
        add_table(picture, row, which + 1);
        say_table_row(picture, row, which);
    }
    return true;
}

const puzzle_story dominoes_story = {
    .largest_size = 1000000, .open = open_story, .step = tell_step, .close = free};
