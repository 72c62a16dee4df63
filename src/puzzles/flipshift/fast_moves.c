// Turns a plan's journeys into single flips.
//
// A disc can only be held up by the next one going the same way, and in a cheapest plan some disc
// of each lane never is, or all could travel one step less. So visit the discs against the
// direction of travel, moving each as far as it can: the first lap passes that disc, and by the end
// of the second all have arrived. That makes four laps a lane, two for each direction.
#include <stdlib.h>

#include "puzzles/flipshift/fast_fewest.h"

enum { LAPS_A_LANE = 4 };

struct topple_flipshift_moves {
    ring_plan plan;
    size_t places;
    unsigned lap;
    size_t visited; // in this lap
};

topple_status topple_flipshift_moves_new(const uint8_t *discs, size_t count,
                                         topple_flipshift_moves **moves) {
    if (!moves)
        return TOPPLE_NULL_ARGUMENT;
    *moves = NULL;
    ring_plan plan;
    topple_status status = topple_flipshift_plan(discs, count, &plan);
    if (status != TOPPLE_OK)
        return status;
    *moves = malloc(sizeof **moves);
    if (!*moves) {
        free(plan.journeys);
        return TOPPLE_NO_MEMORY;
    }
    **moves = (topple_flipshift_moves){.plan = plan, .places = count};
    return TOPPLE_OK;
}

static size_t beside(size_t index, int direction, size_t count) {
    if (direction > 0)
        return index + 1 == count ? 0 : index + 1;
    return (index == 0 ? count : index) - 1;
}

bool topple_flipshift_moves_next(topple_flipshift_moves *moves, size_t *centre) {
    if (!moves || !centre)
        return false;
    for (; moves->lap < 2 * LAPS_A_LANE; moves->lap++, moves->visited = 0) {
        unsigned lane = moves->lap / LAPS_A_LANE;
        int direction = moves->lap % LAPS_A_LANE < 2 ? 1 : -1;
        journey *journeys = moves->plan.journeys + (lane == 1 ? moves->plan.lane_discs[0] : 0);
        size_t discs = moves->plan.lane_discs[lane];
        for (; moves->visited < discs; moves->visited++) {
            size_t disc = direction > 0 ? discs - 1 - moves->visited : moves->visited;
            size_t over = beside(journeys[disc].place, direction, moves->places);
            size_t onto = beside(over, direction, moves->places);
            bool held_up = journeys[beside(disc, direction, discs)].place == onto;
            if (journeys[disc].steps * direction > 0 && !held_up) {
                journeys[disc] = (journey){(uint32_t)onto, journeys[disc].steps - direction};
                *centre = over;
                return true;
            }
        }
    }
    return false;
}

void topple_flipshift_moves_free(topple_flipshift_moves *moves) {
    if (moves)
        free(moves->plan.journeys);
    free(moves);
}
