// The ring, its lanes, the verdict, and then a shortest solution flip by flip.
#include <stdlib.h>

#include "base/memory.h"
#include "puzzles/flipshift/picture.h"
#include "puzzles/story.h"

DECLARE_PUZZLE(flipshift);

enum { RING_STEP, LANES_STEP, VERDICT_STEP };

typedef struct replay {
    disc_ring *ring;
    topple_flipshift_moves *moves; // NULL before the first flip
    uint64_t flips;                // made so far
} replay;

static void close_story(void *state) {
    replay *replay = state;
    topple_flipshift_moves_free(replay->moves);
    free(replay->ring);
    free(replay);
}

static void open_story(story *story) {
    replay *replay = story->state = memory_new(1, sizeof *replay);
    replay->ring = flipshift_ring_new(story->instance);
    story->steps = VERDICT_STEP + 1 + (replay->ring->separable ? replay->ring->fewest : 0);
}

// The moves come only in order, so going back means starting again.
static void seek(replay *replay, const instance *instance, uint64_t flips) {
    disc_ring *ring = replay->ring;
    if (flips < replay->flips) {
        topple_flipshift_moves_free(replay->moves);
        *replay = (struct replay){.ring = ring};
        flipshift_ring_reset(ring, instance);
    }
    if (flips > 0 && !replay->moves)
        memory_require_status(topple_flipshift_moves_new(ring->discs, ring->count, &replay->moves));
    for (size_t centre;
         replay->flips < flips && topple_flipshift_moves_next(replay->moves, &centre);
         replay->flips++)
        flipshift_ring_flip(ring, centre);
}

static void say_lanes(scene *scene, const disc_ring *ring) {
    locale_id locale = scene->locale;
    scene_say(scene, "%s", tr(locale, "A flip moves a disc two places."));
    scene_say(
        scene, "%s",
        ring->count % 2
            ? tr(locale, "On an odd ring, going two at a time visits every place: they form one "
                         "lane, and a flip swaps two neighbours in it.")
            : tr(locale, "On an even ring, odd places and even places therefore form two lanes. A "
                         "flip swaps two neighbours in a lane, and no disc ever leaves its own."));
}

static void say_verdict(scene *scene, const disc_ring *ring) {
    locale_id locale = scene->locale;
    flipshift_say_reason(scene, ring);
    if (ring->separable && ring->fewest == 0)
        scene_say(scene, "%s", tr(locale, "This ring needs no flip at all."));
    else if (ring->separable)
        scene_say(scene,
                  trn(locale, "The shortest way takes %llu flip.",
                      "The shortest way takes %llu flips.", ring->fewest),
                  (unsigned long long)ring->fewest);
}

static void say_flip(scene *scene, const disc_ring *ring, uint64_t flips) {
    size_t before = flipshift_before(ring, ring->centre),
           after = flipshift_after(ring, ring->centre);
    size_t from = ring->discs[after] ? before : after, to = ring->discs[after] ? after : before;
    scene_say(scene,
              tr(scene->locale,
                 "Flip %llu of %llu, at place %zu: a black disc goes from place %zu to place %zu."),
              (unsigned long long)flips, (unsigned long long)ring->fewest, ring->centre + 1,
              from + 1, to + 1);
    if (flips == ring->fewest)
        scene_say(scene, "%s", tr(scene->locale, "The black discs now form one arc."));
}

static void tell_step(story *story, uint64_t index, scene *scene) {
    replay *replay = story->state;
    const disc_ring *ring = replay->ring;
    seek(replay, story->instance, index > VERDICT_STEP ? index - VERDICT_STEP : 0);
    flipshift_draw(scene, ring, index != RING_STEP);
    if (index == RING_STEP) {
        scene_say(scene,
                  trn(story->locale, "The track holds %zu disc: %zu black.",
                      "The track holds %zu discs, %zu of them black.", ring->count),
                  ring->count, ring->blacks[0] + ring->blacks[1]);
        scene_say(scene, "%s",
                  tr(story->locale, "A flip at a disc swaps its two neighbours. Can flips gather "
                                    "the black discs into one arc?"));
    } else if (index == LANES_STEP) {
        say_lanes(scene, ring);
    } else if (index == VERDICT_STEP) {
        say_verdict(scene, ring);
    } else {
        say_flip(scene, ring, replay->flips);
    }
    if (index + 1 == story->steps)
        scene_say_answer(scene, ring->separable ? "YES" : "NO");
}

// The last step of a ring of 10,000 is several million flips away.
const puzzle_story flipshift_story = {
    .largest_size = 10000, .open = open_story, .step = tell_step, .close = close_story};
