// The story and the game of the instance that is on show.
#include <string.h>

#include "base/array.h"
#include "puzzles/play.h"
#include "puzzles/storyboard.h"
#include "scene/svg.h"
#include "scene/window.h"
#include "session.h"

static void write_scene(json_writer *json, const scene *scene, svg_room room) {
    buffer svg = {0};
    if (scene->panel_count > 0)
        svg_write_scene(scene, room, &svg);
    reply_take(json, "svg", &svg);
    json_text(json_key(json, "sentence"), scene->sentence);
}

// An instance that is too large for a story still shows its two ends, as plain values.
static void draw_ends(const instance *instance, scene *scene) {
    enum { ROOM = 25 };
    scene_clear(scene, session.locale);
    scene_say(scene, "%s",
              tr(session.locale, "This input has been answered, but it is too large to go through "
                                 "step by step. These are its two ends."));
    scene_panel *panel = scene_add_panel(scene, LAYOUT_ROW, GLYPH_CELL, ROOM);
    scene_window window = window_open(instance->size, ROOM, 0, instance->size - 1);
    for (size_t i; window_next(&window, scene, &i);) {
        scene_item *cell = scene_add_item(scene, (uint32_t)i);
        if (session.puzzle->format->letters)
            cell->label[0] = (char)instance->values[i];
        else
            SCENE_WRITE(scene, cell->label, "%d", (int)instance->values[i]);
        panel->widest_text = larger(panel->widest_text, strlen(cell->label));
    }
}

// The start of one instance's answer, which may lie past the part of the whole that is on show.
static void write_answer_line(json_writer *json, size_t index) {
    enum { LONGEST = 200 };
    const char *line = buffer_text(&session.answer);
    for (; index > 0 && strchr(line, '\n'); index--)
        line = strchr(line, '\n') + 1;
    json_bytes(json, line, smaller(strcspn(line, "\n"), LONGEST));
}

// Replies with the number of steps; or with 0, and a scene that stands in for the story.
EXPORT(void, choose, (size_t index, int width, int height)) {
    story_close(&session.story);
    session.story = (story){0};
    session.instance = &session.instances.items[index];
    json_writer json = reply_object();
    if (session.instance->size <= session.puzzle->story->largest_size) {
        story_open(&session.story, session.puzzle, session.instance, session.locale);
    } else {
        scene scene;
        draw_ends(session.instance, &scene);
        write_scene(&json, &scene, (svg_room){width, height, false});
    }
    write_answer_line(json_key(&json, "answer"), index);
    json_integer(json_key(&json, "steps"), (int64_t)session.story.steps);
    json_close(&json, '}');
}

// Steps come as doubles, since a story can have more than 2^32 of them.
EXPORT(void, step, (double index, int width, int height)) {
    scene scene;
    json_writer json = reply_object();
    story_step(&session.story, (uint64_t)index, &scene);
    write_scene(&json, &scene, (svg_room){width, height, false});
    json_close(&json, '}');
}

// Replies with an SVG file.
EXPORT(void, picture, (double index)) {
    story_write_picture(session.puzzle, session.instance, session.locale, (uint64_t)index,
                        reply_bytes());
}

// Replies with the SVG file that `topple explain --svg --steps FIRST-LAST` writes.
EXPORT(void, storyboard, (double first, double last)) {
    storyboard_request request = {
        .locale = session.locale, .first = (uint64_t)first, .last = (uint64_t)last, .svg = true};
    storyboard_write(session.puzzle, session.instance, 1, &request, reply_bytes());
}

EXPORT(void, play,
       (const uint32_t *clicks, size_t count, bool hint, size_t frame, int width, int height)) {
    play_request request = {.instance = session.instance,
                            .clicks = clicks,
                            .click_count = count,
                            .hint = hint,
                            .frame = frame,
                            .locale = session.locale};
    play_view view;
    json_writer json = reply_object();
    play_show(session.puzzle, &request, &view);
    write_scene(&json, &view.scene, (svg_room){width, height, true});
    json_text(json_key(&json, "score"), view.score);
    json_text(json_key(&json, "action"), view.action);
    json_integer(json_key(&json, "actionClick"), PLAY_ACTION);
    json_integer(json_key(&json, "undoClick"), PLAY_UNDO);
    json_bool(json_key(&json, "canUndo"), view.can_undo);
    json_bool(json_key(&json, "countsDoubleClicks"), session.puzzle->play->counts_double_clicks);
    json_integer(json_key(&json, "frames"), (int64_t)view.frames);
    json_bool(json_key(&json, "mistake"), view.mistake);
    json_bool(json_key(&json, "finished"), view.finished);
    json_close(&json, '}');
}
