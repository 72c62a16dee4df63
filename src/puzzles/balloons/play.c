// Pick the balloon that pops next. A wrong pick pops nothing, and is told where it stands.
#include <stdlib.h>

#include "puzzles/balloons/picture.h"
#include "puzzles/play.h"

DECLARE_PUZZLE(balloons);

static void say_mistake(scene *scene, const balloon_circle *circle, uint32_t picked) {
    locale_id locale = scene->locale;
    if (circle->popped == 0) {
        scene_say(scene, "%s", tr(locale, "Not that one: balloon 1 always pops first."));
        return;
    }
    size_t index = 0;
    while (circle->deque[index] != picked)
        index++;
    int32_t note = balloons_last_note(circle);
    scene_say(scene,
              note > 0
                  ? tr(locale, "Not balloon %u: it is %zu to the right, and the note says %+d.")
                  : tr(locale, "Not balloon %u: it is %zu to the left, and the note says %+d."),
              (unsigned)picked + 1, note > 0 ? index + 1 : circle->left - index, (int)note);
    scene_say(
        scene, "%s",
        tr(locale, "Count only the balloons that are left, and go round as often as it takes."));
}

static void say_state(scene *scene, const balloon_circle *circle, bool hint) {
    locale_id locale = scene->locale;
    if (circle->popped == 0) {
        scene_say(scene, "%s",
                  hint ? tr(locale, "Balloon 1 always pops first.")
                       : tr(locale, "Pick the balloon that pops first."));
    } else if (circle->left == 0) {
        scene_say(scene, "%s", tr(locale, "All popped!"));
        balloons_say_order(scene, circle);
    } else {
        scene_say(scene, tr(locale, "Balloon %u popped. Its note says %+d."),
                  (unsigned)circle->order[circle->popped - 1] + 1, (int)balloons_last_note(circle));
        if (hint)
            balloons_say_hop(scene, circle);
        else
            scene_say(scene, "%s", tr(locale, "Which is next? Positive is clockwise."));
    }
}

static void show_game(const play_request *request, play_view *view) {
    balloon_circle *circle = balloons_circle_new(request->instance);
    size_t popped = 0, mistakes = 0;
    uint32_t picked = 0;
    for (size_t i = 0; i < request->click_count; i++) {
        if (request->clicks[i] == PLAY_UNDO) {
            popped -= popped > 0 && !view->mistake; // a wrong pick is the move to take back
            view->mistake = false;
        }
        if (request->clicks[i] >= circle->count || circle->turn[request->clicks[i]] < popped)
            continue;
        picked = request->clicks[i];
        view->mistake = circle->turn[picked] > popped;
        mistakes += view->mistake;
        popped += !view->mistake;
    }
    balloons_circle_seek(circle, popped);
    view->finished = circle->left == 0;
    view->can_undo = popped > 0 || view->mistake;
    view->mistake &= !request->hint;

    scene *scene = &view->scene;
    balloons_draw_circle(scene, circle, request->hint && popped > 0 && !view->finished);
    scene_item *items = scene_newest_panel(scene)->items;
    if (request->hint && popped == 0)
        items[0].mark = MARK_FOCUS;
    for (size_t i = 0; i < circle->count; i++)
        if (items[i].glyph == GLYPH_BALLOON)
            SCENE_WRITE(scene, items[i].button, tr(request->locale, "Balloon %zu, note %+d"), i + 1,
                        (int)circle->notes[i]);
    balloons_draw_popped(scene, circle);

    if (view->mistake)
        say_mistake(scene, circle, picked);
    else
        say_state(scene, circle, request->hint);
    SCENE_WRITE(scene, view->score, tr(request->locale, "Popped: %zu of %zu. Mistakes: %zu."),
                popped, circle->count, mistakes);
    free(circle);
}

const puzzle_play balloons_play = {.largest_size = WHOLE_CIRCLE, .show = show_game};
