// Click a disc to flip its neighbours, and try to gather the black discs in the fewest flips.
#include <stdlib.h>

#include "base/memory.h"
#include "puzzles/flipshift/picture.h"
#include "puzzles/play.h"

DECLARE_PUZZLE(flipshift);

static bool is_separated(const disc_ring *ring) {
    size_t changes = 0;
    for (size_t place = 0; place < ring->count; place++)
        changes += ring->discs[place] != ring->discs[flipshift_after(ring, place)];
    return changes <= 2;
}

// Returns how many flips stand. `centres` has room for every click.
static size_t replay_clicks(disc_ring *ring, const play_request *request, size_t *centres) {
    size_t flips = 0;
    for (size_t i = 0; i < request->click_count; i++) {
        size_t place = 0;
        while (place < ring->count && ring->origins[place] != request->clicks[i])
            place++;
        if (request->clicks[i] == PLAY_UNDO && flips > 0)
            flipshift_ring_flip(ring, centres[--flips]); // a flip undoes itself
        else if (place < ring->count && !is_separated(ring))
            flipshift_ring_flip(ring, centres[flips++] = place);
    }
    ring->flipped = flips > 0;
    ring->centre = flips > 0 ? centres[flips - 1] : 0;
    return flips;
}

// Makes the ring show the first flip of a shortest way from here, in place of the last one made.
static void give_hint(scene *scene, disc_ring *ring) {
    ring->flipped = ring->separable;
    if (!ring->separable) {
        flipshift_say_reason(scene, ring);
        return;
    }
    topple_flipshift_moves *moves;
    memory_require_status(topple_flipshift_moves_new(ring->discs, ring->count, &moves));
    size_t flips = topple_flipshift_moves_next(moves, &ring->centre);
    for (size_t later; topple_flipshift_moves_next(moves, &later);)
        flips++;
    topple_flipshift_moves_free(moves);
    scene_say(scene,
              trn(scene->locale, "Flip at place %zu. From here, the shortest way takes %zu flip.",
                  "Flip at place %zu. From here, the shortest way takes %zu flips.", flips),
              ring->centre + 1, flips);
}

static void say_state(scene *scene, const disc_ring *ring, size_t flips, bool finished) {
    locale_id locale = scene->locale;
    if (finished && flips == 0)
        scene_say(scene, "%s", tr(locale, "This ring needs no flip at all."));
    else if (finished)
        scene_say(scene, "%s",
                  flips == ring->fewest
                      ? tr(locale, "Separated, in the fewest flips possible!")
                      : tr(locale, "Separated! There is a shorter way, if you want to try again."));
    else if (flips == 0 && !ring->separable)
        scene_say(scene, "%s",
                  tr(locale,
                     "The black discs of this ring cannot be gathered. Pick one to swap its "
                     "neighbours, and see why."));
    else if (flips == 0)
        scene_say(
            scene, "%s",
            tr(locale,
               "Pick a disc to swap its two neighbours. Gather the black discs into one arc."));
    else
        scene_say(scene, tr(locale, "The discs at places %zu and %zu swapped."),
                  flipshift_before(ring, ring->centre) + 1,
                  flipshift_after(ring, ring->centre) + 1);
}

static void show_game(const play_request *request, play_view *view) {
    disc_ring *ring = flipshift_ring_new(request->instance);
    size_t *centres = memory_new(request->click_count, sizeof *centres);
    locale_id locale = request->locale;
    scene *scene = &view->scene;
    size_t flips = replay_clicks(ring, request, centres);
    free(centres);
    view->can_undo = flips > 0;
    view->finished = is_separated(ring);
    if (request->hint && !view->finished)
        give_hint(scene, ring);
    else
        say_state(scene, ring, flips, view->finished);
    if (!ring->separable && !request->hint)
        flipshift_say_reason(scene, ring);

    flipshift_draw(scene, ring, true);
    for (size_t place = 0; place < ring->count && !view->finished; place++)
        SCENE_WRITE(scene, scene->panels[0].items[place].button,
                    ring->discs[place] ? tr(locale, "Place %zu, black")
                                       : tr(locale, "Place %zu, white"),
                    place + 1);
    if (ring->separable)
        SCENE_WRITE(scene, view->score, tr(locale, "Flips: %zu. Fewest possible: %llu."), flips,
                    (unsigned long long)ring->fewest);
    else
        SCENE_WRITE(scene, view->score, tr(locale, "Flips: %zu. This ring cannot be separated."),
                    flips);
    free(ring);
}

const puzzle_play flipshift_play = {.largest_size = WHOLE_TRACK, .show = show_game};
