// The circle beside the deque: one step to set out, and then one for each balloon that pops.
#include <stdlib.h>

#include "puzzles/balloons/picture.h"
#include "puzzles/story.h"
#include "scene/window.h"

DECLARE_PUZZLE(balloons);

static void open_story(story *story) {
    story->steps = story->instance->size + 1;
    story->state = balloons_circle_new(story->instance);
}

// How the last note turns the deque.
typedef struct rotation {
    bool backwards; // from the back to the front
    size_t moved;   // balloons
    size_t front;   // where the new front stood before
    size_t next;    // where the balloon to pop stood before
} rotation;

static rotation rotation_of(const balloon_circle *circle) {
    rotation rotation = {balloons_last_note(circle) < 0, balloons_hop_length(circle) - 1,
                         .next = balloons_hop_end(circle)};
    rotation.front =
        rotation.backwards ? (circle->left - rotation.moved) % circle->left : rotation.moved;
    return rotation;
}

// The deque before or after it turns.
static scene_panel *draw_deque(scene *scene, const balloon_circle *circle, rotation rotation,
                               bool after) {
    scene_panel *panel = balloons_add_row(scene, circle);
    size_t left = circle->left, front = after ? rotation.front : 0;
    size_t seam = after ? left - rotation.front : rotation.next;
    scene_window window = window_open(left, panel->room, seam, seam);
    for (size_t i; window_next(&window, scene, &i);) {
        size_t before = front + i < left ? front + i : front + i - left;
        bool moves = rotation.backwards ? before >= left - rotation.moved : before < rotation.moved;
        scene_item *cell = balloons_add_number(scene, circle->deque[before]);
        if (moves || before == rotation.next)
            cell->mark = moves ? MARK_MOVED : MARK_FOCUS;
    }
    return panel;
}

static void say_rotation(scene *scene, rotation rotation) {
    locale_id locale = scene->locale;
    if (rotation.moved == 0 && rotation.backwards)
        scene_say(scene, "%s", tr(locale, "It is at the back of the deque already."));
    else if (rotation.moved == 0)
        scene_say(scene, "%s", tr(locale, "It is at the front of the deque already."));
    else if (rotation.backwards)
        scene_say(scene,
                  trn(locale,
                      "In the deque, moving %zu balloon from back to front leaves it at the back.",
                      "In the deque, moving %zu balloons from back to front leaves it at the back.",
                      rotation.moved),
                  rotation.moved);
    else
        scene_say(
            scene,
            trn(locale,
                "In the deque, moving %zu balloon from front to back leaves it at the front.",
                "In the deque, moving %zu balloons from front to back leaves it at the front.",
                rotation.moved),
            rotation.moved);
}

static void tell_step(story *story, uint64_t index, scene *scene) {
    locale_id locale = story->locale;
    balloon_circle *circle = story->state;
    balloons_circle_seek(circle, (size_t)index);
    bool hops = circle->popped > 0 && circle->left > 0;
    rotation rotation = hops ? rotation_of(circle) : (struct rotation){0};

    balloons_draw_circle(scene, circle, hops);
    scene_panel *before = draw_deque(scene, circle, rotation, false);
    scene_panel *after = draw_deque(scene, circle, rotation, true);
    balloons_draw_popped(scene, circle);
    SCENE_WRITE(scene, before->title, "%s", tr(locale, "Deque, front first"));
    SCENE_WRITE(
        scene, after->title,
        trn(locale, "After moving %zu balloon", "After moving %zu balloons", rotation.moved),
        rotation.moved);
    before->idle = circle->left == 0;
    after->idle = rotation.moved == 0;

    if (circle->popped == 0) {
        scene_say(scene,
                  trn(locale, "%zu balloon stands in the circle, with its note under it.",
                      "%zu balloons stand in a circle, each with its note under it.",
                      circle->count),
                  circle->count);
        scene_say(scene, "%s",
                  tr(locale, "A deque holds the same order. Balloon 1, at its front, pops first."));
    } else if (hops) {
        scene_say(scene, tr(locale, "Pop balloon %u. Its note says %+d."),
                  (unsigned)circle->order[index - 1] + 1, (int)balloons_last_note(circle));
        balloons_say_hop(scene, circle);
        say_rotation(scene, rotation);
    } else {
        scene_say(scene,
                  tr(locale, "Pop balloon %u. The deque is empty, so its note is not followed."),
                  (unsigned)circle->order[index - 1] + 1);
        balloons_say_order(scene, circle);
    }
}

const puzzle_story balloons_story = {
    .largest_size = 1000000, .open = open_story, .step = tell_step, .close = free};
