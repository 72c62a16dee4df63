#include "puzzles/story.h"

#include "scene/svg_board.h"

void story_open(story *story, const puzzle *puzzle, const instance *instance, locale_id locale) {
    *story = (struct story){.table = puzzle->story, .instance = instance, .locale = locale};
    story->table->open(story);
}

void story_close(story *story) {
    if (story->state)
        story->table->close(story->state);
    *story = (struct story){0};
}

void story_step(story *story, uint64_t index, scene *scene) {
    scene_clear(scene, story->locale);
    story->table->step(story, index, scene);
}

void story_write_picture(const puzzle *puzzle, const instance *instance, locale_id locale,
                         uint64_t index, buffer *out) {
    story story;
    scene scene;
    story_open(&story, puzzle, instance, locale);
    story_step(&story, index, &scene);
    svg_board board = {0};
    svg_board_add_card(&board, &scene, "");
    svg_board_finish(&board, tr(locale, puzzle->title), locale, out);
    story_close(&story);
}
