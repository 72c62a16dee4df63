// What the story and the game both draw and say.
#pragma once

#include "puzzles/instance.h"
#include "scene/scene.h"

enum { WHOLE_CIRCLE = 30 }; // balloons; a larger circle is shown through a window

// The balloons after some have popped. Balloons are counted from 0 here.
typedef struct {
    const int32_t *notes;
    size_t count;
    uint32_t *order; // in which they pop
    uint32_t *turn;  // the inverse: order[turn[balloon]] is balloon
    size_t widest_note;

    size_t popped, left;
    uint32_t *deque; // those left, from the right of the last one popped, round to its left
} balloon_circle;

// With none popped. Release it with free().
balloon_circle *balloons_circle_new(const instance *instance);

// Goes forwards or back to when that many have popped.
void balloons_circle_seek(balloon_circle *circle, size_t popped);

// These three need a balloon popped and a balloon left.
int32_t balloons_last_note(const balloon_circle *circle);
size_t balloons_hop_length(const balloon_circle *circle); // without its whole laps: 1 to `left`
size_t balloons_hop_end(const balloon_circle *circle);    // as an index into the deque

// With `hop`, the way to the next balloon is counted out.
void balloons_draw_circle(scene *scene, const balloon_circle *circle, bool hop);

// A row for up to all the balloons, and one of them in it.
scene_panel *balloons_add_row(scene *scene, const balloon_circle *circle);
scene_item *balloons_add_number(scene *scene, uint32_t balloon);

void balloons_draw_popped(scene *scene, const balloon_circle *circle);

void balloons_say_hop(scene *scene, const balloon_circle *circle);
void balloons_say_order(scene *scene, const balloon_circle *circle);
