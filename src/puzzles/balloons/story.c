// The circle beside the deque: one step to set out, and then one for each balloon that pops.
#include <stdlib.h>

#include "puzzles/balloons/picture.h"
#include "puzzles/story.h"
#include "scene/window.h"

DECLARE_PUZZLE(balloons);

static bool open_story(story *tale) {
    tale->steps = tale->item->size + 1;
    tale->state = balloons_circle_new(tale->item);
    return tale->state != NULL;
}

// How the last note turns the deque.
typedef struct {
    bool backwards; // from the back to the front
    size_t moved;   // balloons
    size_t front;   // where the new front stood before
    size_t next;    // where the balloon to pop stood before
} rotation;

static rotation rotation_of(const balloon_circle *circle) {
    rotation turn = {balloons_last_note(circle) < 0, balloons_hop_length(circle) - 1,
                     .next = balloons_hop_end(circle)};
    turn.front = turn.backwards ? (circle->left - turn.moved) % circle->left : turn.moved;
    return turn;
}

// The deque before or after it turns.
static scene_panel *draw_deque(scene *picture, const balloon_circle *circle, rotation turn,
                               bool after) {
    scene_panel *panel = balloons_add_row(picture, circle);
    size_t left = circle->left, front = after ? turn.front : 0;
    size_t seam = after ? left - turn.front : turn.next;
    scene_window window = window_open(left, panel->room, seam, seam);
    for (size_t i; window_next(&window, picture, &i);) {
        size_t before = front + i < left ? front + i : front + i - left;
        bool moves = turn.backwards ? before >= left - turn.moved : before < turn.moved;
        scene_item *cell = balloons_add_number(picture, circle->deque[before]);
        if (moves || before == turn.next)
            cell->mark = moves ? MARK_MOVED : MARK_FOCUS;
    }
    return panel;
}

static void say_rotation(scene *picture, rotation turn) {
    locale_id locale = picture->locale;
    if (turn.moved == 0 && turn.backwards)
        scene_say(picture, "%s", tr(locale, "It is at the back of the deque already."));
    else if (turn.moved == 0)
        scene_say(picture, "%s", tr(locale, "It is at the front of the deque already."));
    else if (turn.backwards)
        scene_say(picture,
                  trn(locale,
                      "In the deque, moving %zu balloon from back to front leaves it at the back.",
                      "In the deque, moving %zu balloons from back to front leaves it at the back.",
                      turn.moved),
                  turn.moved);
    else
        scene_say(
            picture,
            trn(locale,
                "In the deque, moving %zu balloon from front to back leaves it at the front.",
                "In the deque, moving %zu balloons from front to back leaves it at the front.",
                turn.moved),
            turn.moved);
}

static bool tell_step(story *tale, uint64_t index, scene *picture) {
    locale_id locale = tale->locale;
    balloon_circle *circle = tale->state;
    balloons_circle_seek(circle, (size_t)index);
    bool hops = circle->popped > 0 && circle->left > 0;
    rotation turn = hops ? rotation_of(circle) : (rotation){0};

    balloons_draw_circle(picture, circle, hops);
    scene_panel *before = draw_deque(picture, circle, turn, false);
    scene_panel *after = draw_deque(picture, circle, turn, true);
    balloons_draw_popped(picture, circle);
    SCENE_WRITE(picture, before->title, "%s", tr(locale, "Deque, front first"));
    SCENE_WRITE(picture, after->title,
                trn(locale, "After moving %zu balloon", "After moving %zu balloons", turn.moved),
                turn.moved);
    before->idle = circle->left == 0;
    after->idle = turn.moved == 0;

    if (circle->popped == 0) {
        scene_say(picture,
                  trn(locale, "%zu balloon stands in the circle, with its note under it.",
                      "%zu balloons stand in a circle, each with its note under it.",
                      circle->count),
                  circle->count);
        scene_say(picture, "%s",
                  tr(locale, "A deque holds the same order. Balloon 1, at its front, pops first."));
    } else if (hops) {
        scene_say(picture, tr(locale, "Pop balloon %u. Its note says %+d."),
                  (unsigned)circle->order[index - 1] + 1, (int)balloons_last_note(circle));
        balloons_say_hop(picture, circle);
        say_rotation(picture, turn);
    } else {
        scene_say(picture,
                  tr(locale, "Pop balloon %u. The deque is empty, so its note is not followed."),
                  (unsigned)circle->order[index - 1] + 1);
        balloons_say_order(picture, circle);
    }
    return true;
}

const puzzle_story balloons_story = {
    .largest_size = 1000000, .open = open_story, .step = tell_step, .close = free};
