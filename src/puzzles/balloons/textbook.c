// Popping balloons, as the textbook does it.
//
// Idea: cut the circle open at the balloon that just popped, and hold the rest in a deque. The
//       front is its right-hand neighbour and the back its left-hand one, so passing over a
//       balloon is moving it from one end to the other.
// Cost: O(N) for each pop, so O(N^2) when the notes are large.
#include "puzzles/balloons/textbook.h"

#include <stdlib.h>

typedef struct {
    uint32_t *slots;
    size_t capacity, front, size;
} deque;

static void push_back(deque *circle, uint32_t balloon) {
    circle->slots[(circle->front + circle->size) % circle->capacity] = balloon;
    circle->size++;
}

static void push_front(deque *circle, uint32_t balloon) {
    circle->front = (circle->front + circle->capacity - 1) % circle->capacity;
    circle->slots[circle->front] = balloon;
    circle->size++;
}

static uint32_t pop_front(deque *circle) {
    uint32_t balloon = circle->slots[circle->front];
    circle->front = (circle->front + 1) % circle->capacity;
    circle->size--;
    return balloon;
}

static uint32_t pop_back(deque *circle) {
    circle->size--;
    return circle->slots[(circle->front + circle->size) % circle->capacity];
}

// Passes over |note| - 1 balloons and takes the next. Whole laps change nothing.
static uint32_t follow_note(deque *circle, int64_t note) {
    size_t passed = (size_t)(llabs(note) - 1) % circle->size;
    if (note > 0) {
        for (size_t i = 0; i < passed; i++)
            push_back(circle, pop_front(circle));
        return pop_front(circle);
    }
    for (size_t i = 0; i < passed; i++)
        push_front(circle, pop_back(circle));
    return pop_back(circle);
}

bool balloons_textbook(const int32_t *notes, size_t count, uint32_t *order,
                       const watcher *watching) {
    if (count == 0)
        return true;
    deque circle = {.slots = calloc(count, sizeof(uint32_t)), .capacity = count};
    if (!circle.slots)
        return false;
    for (uint32_t balloon = 0; balloon < count; balloon++)
        push_back(&circle, balloon);

    order[0] = pop_front(&circle);
    for (size_t popped = 1; popped < count; popped++) {
        order[popped] = follow_note(&circle, notes[order[popped - 1]]);
        watcher_report(watching, popped, count);
    }
    free(circle.slots);
    return true;
}
