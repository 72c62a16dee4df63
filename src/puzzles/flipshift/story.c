// The ring, its lanes, the verdict, and then a shortest solution flip by flip.
#include <stdlib.h>

#include "puzzles/flipshift/picture.h"
#include "puzzles/story.h"

DECLARE_PUZZLE(flipshift);

enum { RING_STEP, LANES_STEP, VERDICT_STEP };

typedef struct {
    disc_ring *ring;
    topple_flipshift_moves *moves; // NULL before the first flip
    uint64_t flips;                // made so far
} replay;

static void close_story(void *state) {
    replay *game = state;
    topple_flipshift_moves_free(game->moves);
    free(game->ring);
    free(game);
}

static bool open_story(story *tale) {
    replay *game = tale->state = calloc(1, sizeof *game);
    if (!game)
        return false;
    game->ring = flipshift_ring_new(tale->item);
    if (!game->ring)
        return false;
    tale->steps = VERDICT_STEP + 1 + (game->ring->separable ? game->ring->fewest : 0);
    return true;
}

// The moves come only in order, so going back means starting again.
static bool seek(replay *game, const instance *item, uint64_t flips) {
    disc_ring *ring = game->ring;
    if (flips < game->flips) {
        topple_flipshift_moves_free(game->moves);
        *game = (replay){.ring = ring};
        flipshift_ring_reset(ring, item);
    }
    if (flips > 0 && !game->moves &&
        topple_flipshift_moves_new(ring->discs, ring->count, &game->moves) != TOPPLE_OK)
        return false;
    for (size_t centre; game->flips < flips && topple_flipshift_moves_next(game->moves, &centre);
         game->flips++)
        flipshift_ring_flip(ring, centre);
    return true;
}

static void say_lanes(scene *picture, const disc_ring *ring) {
    locale_id locale = picture->locale;
    scene_say(picture, "%s", tr(locale, "A flip moves a disc two places."));
    scene_say(
        picture, "%s",
        ring->count % 2
            ? tr(locale, "On an odd ring, going two at a time visits every place: they form one "
                         "lane, and a flip swaps two neighbours in it.")
            : tr(locale, "On an even ring, odd places and even places therefore form two lanes. A "
                         "flip swaps two neighbours in a lane, and no disc ever leaves its own."));
}

static void say_verdict(scene *picture, const disc_ring *ring) {
    locale_id locale = picture->locale;
    flipshift_say_reason(picture, ring);
    if (ring->separable && ring->fewest == 0)
        scene_say(picture, "%s", tr(locale, "This ring needs no flip at all."));
    else if (ring->separable)
        scene_say(picture,
                  trn(locale, "The shortest way takes %llu flip.",
                      "The shortest way takes %llu flips.", ring->fewest),
                  (unsigned long long)ring->fewest);
}

static void say_flip(scene *picture, const disc_ring *ring, uint64_t flips) {
    size_t before = flipshift_before(ring, ring->centre),
           after = flipshift_after(ring, ring->centre);
    size_t from = ring->discs[after] ? before : after, to = ring->discs[after] ? after : before;
    scene_say(picture,
              tr(picture->locale,
                 "Flip %llu of %llu, at place %zu: a black disc goes from place %zu to place %zu."),
              (unsigned long long)flips, (unsigned long long)ring->fewest, ring->centre + 1,
              from + 1, to + 1);
    if (flips == ring->fewest)
        scene_say(picture, "%s", tr(picture->locale, "The black discs now form one arc."));
}

static bool tell_step(story *tale, uint64_t index, scene *picture) {
    replay *game = tale->state;
    const disc_ring *ring = game->ring;
    if (!seek(game, tale->item, index > VERDICT_STEP ? index - VERDICT_STEP : 0))
        return false;
    flipshift_draw(picture, ring, index != RING_STEP);
    if (index == RING_STEP) {
        scene_say(picture,
                  trn(tale->locale, "The track holds %zu disc: %zu black.",
                      "The track holds %zu discs, %zu of them black.", ring->count),
                  ring->count, ring->blacks[0] + ring->blacks[1]);
        scene_say(picture, "%s",
                  tr(tale->locale, "A flip at a disc swaps its two neighbours. Can flips gather "
                                   "the black discs into one arc?"));
    } else if (index == LANES_STEP) {
        say_lanes(picture, ring);
    } else if (index == VERDICT_STEP) {
        say_verdict(picture, ring);
    } else {
        say_flip(picture, ring, game->flips);
    }
    if (index + 1 == tale->steps)
        scene_say_answer(picture, ring->separable ? "YES" : "NO");
    return true;
}

// The last step of a ring of 10,000 is several million flips away.
const puzzle_story flipshift_story = {
    .largest_size = 10000, .open = open_story, .step = tell_step, .close = close_story};
