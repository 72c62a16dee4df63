// What the story and the game both draw and say.
#pragma once

#include "puzzles/instance.h"
#include "scene/scene.h"

enum { WHOLE_TRACK = 40 }; // discs; a longer track is shown through a window

// The ring after some flips. Places are counted from 0 here, and from 1 in what people read.
typedef struct {
    size_t count;
    uint32_t *origins; // for each place, where its disc started: that is its id
    uint8_t *discs;
    size_t blacks[2]; // at the start, on places 1, 3, 5... and on places 2, 4, 6...
    bool separable;
    uint64_t fewest; // flips from the start

    bool flipped;
    size_t centre; // of the last flip
} disc_ring;

// Release it with free().
disc_ring *flipshift_ring_new(const instance *instance);

// Puts every disc back where it started.
void flipshift_ring_reset(disc_ring *ring, const instance *instance);
void flipshift_ring_flip(disc_ring *ring, size_t centre);

// The places on both sides of a centre.
size_t flipshift_before(const disc_ring *ring, size_t centre);
size_t flipshift_after(const disc_ring *ring, size_t centre);

// The track and then its lanes, with the last flip marked. Without `lanes`, those are idle.
void flipshift_draw(scene *scene, const disc_ring *ring, bool lanes);

// Why the ring can or cannot be separated.
void flipshift_say_reason(scene *scene, const disc_ring *ring);
