#include "puzzles/story.h"

#include "scene/svg_board.h"

bool story_open(story *tale, const puzzle *which, const instance *item, locale_id locale) {
    *tale = (story){.teller = which->story, .item = item, .locale = locale};
    return tale->teller->open(tale);
}

void story_close(story *tale) {
    if (tale->state)
        tale->teller->close(tale->state);
    *tale = (story){0};
}

bool story_step(story *tale, uint64_t index, scene *picture) {
    scene_clear(picture, tale->locale);
    return tale->teller->step(tale, index, picture);
}

void story_write_picture(const puzzle *which, const instance *item, locale_id locale,
                         uint64_t index, buffer *out) {
    story tale;
    scene picture;
    if (story_open(&tale, which, item, locale) && story_step(&tale, index, &picture)) {
        svg_board board = {0};
        svg_board_add_card(&board, &picture, "");
        svg_board_finish(&board, tr(locale, which->title), locale, out);
    } else {
        out->failed = true;
    }
    story_close(&tale);
}
