// The textbook's deque for short steps, moving its balloons in blocks.
//
// The deque lies in a circular array, with a hole between its back and its front. A short step
// copies a fixed SHORT_STEP entries into the hole, however few it needs, so that neither its
// length nor its direction is a branch to mispredict. For a note of +3:
//
//     x y z _ _ _ _ _ a b c d e     becomes     x y z a b _ _ _ _ _ _ d e     and c pops.
//           ^back     ^front                              ^back       ^front
#include "puzzles/balloons/fast.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/pages.h"

enum { SHORT_STEP = 12, FIRST_HOLE = 256 };

typedef struct {
    uint32_t *slots;
    size_t capacity, front, back; // `back` is one past the last balloon
} deque;

static uint32_t step_right(deque *circle, size_t passed) {
    for (;;) {
        circle->front = circle->front == circle->capacity ? 0 : circle->front;
        circle->back = circle->back == circle->capacity ? 0 : circle->back;
        if (passed == 0)
            return circle->slots[circle->front++];
        size_t part = smaller(passed, circle->capacity - larger(circle->front, circle->back));
        memmove(circle->slots + circle->back, circle->slots + circle->front,
                part * sizeof(uint32_t));
        circle->front += part;
        circle->back += part;
        passed -= part;
    }
}

static uint32_t step_left(deque *circle, size_t passed) {
    for (;;) {
        circle->front = circle->front == 0 ? circle->capacity : circle->front;
        circle->back = circle->back == 0 ? circle->capacity : circle->back;
        if (passed == 0)
            return circle->slots[--circle->back];
        size_t part = smaller(passed, smaller(circle->front, circle->back));
        circle->front -= part;
        circle->back -= part;
        passed -= part;
        memmove(circle->slots + circle->front, circle->slots + circle->back,
                part * sizeof(uint32_t));
    }
}

static uint32_t any_step(deque *circle, int64_t note, size_t alive) {
    size_t passed = (size_t)(llabs(note) - 1);
    if (passed >= alive)
        passed %= alive;
    return note > 0 ? step_right(circle, passed) : step_left(circle, passed);
}

static bool is_clear_of_ends(const deque *circle, size_t index) {
    return index - SHORT_STEP <= circle->capacity - 2 * SHORT_STEP;
}

static uint32_t short_step(deque *circle, int64_t note) {
    size_t leftward = (size_t)(note >> 63); // all ones or all zeros, to choose without a branch
    size_t from = circle->front ^ ((circle->front ^ circle->back) & leftward);
    size_t to = circle->back ^ ((circle->front ^ circle->back) & leftward);
    uint32_t balloon = circle->slots[from + (size_t)note + ~leftward];

    uint32_t moved[SHORT_STEP];
    memcpy(moved, circle->slots + from - (SHORT_STEP & leftward), sizeof moved);
    memcpy(circle->slots + to - (SHORT_STEP & leftward), moved, sizeof moved);
    circle->front += (size_t)note - leftward;
    circle->back += (size_t)note + ~leftward;
    return balloon;
}

bool topple_balloons_by_deque(const int32_t *notes, uint32_t count, uint32_t *order,
                              const watcher *watching) {
    deque circle = {.capacity = (size_t)count + FIRST_HOLE, .front = FIRST_HOLE / 2};
    circle.slots = topple_pages_allocate(circle.capacity, sizeof(uint32_t));
    if (!circle.slots)
        return false;
    circle.back = circle.front;
    for (uint32_t balloon = 1; balloon < count; balloon++)
        circle.slots[circle.back++] = balloon;

    uint32_t balloon = order[0] = 0;
    for (uint32_t popped = 1; popped < count; popped++) {
        int64_t note = notes[balloon];
        size_t alive = count - popped;
        bool is_short = (uint64_t)(note + SHORT_STEP) <= 2 * SHORT_STEP && alive >= SHORT_STEP &&
                        is_clear_of_ends(&circle, circle.front) &&
                        is_clear_of_ends(&circle, circle.back);
        order[popped] = balloon =
            is_short ? short_step(&circle, note) : any_step(&circle, note, alive);
        if (popped % POPS_BETWEEN_REPORTS == 0)
            watcher_report(watching, popped, count);
    }
    free(circle.slots);
    return true;
}
