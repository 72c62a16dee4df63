// Popping balloons, as the textbook does it.
//
// Idea: cut the circle open at the balloon that just popped, and hold the rest in a deque. The
//       front is its right-hand neighbour and the back its left-hand one, so passing over a
//       balloon is moving it from one end to the other.
// Cost: O(N) for each pop, so O(N^2) when the notes are large.
#include "puzzles/balloons/textbook.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    uint32_t *slots;
    size_t capacity, front, size;
} deque;

static void push_back(deque *deque, uint32_t balloon) {
    deque->slots[(deque->front + deque->size) % deque->capacity] = balloon;
    deque->size++;
}

static void push_front(deque *deque, uint32_t balloon) {
    deque->front = (deque->front + deque->capacity - 1) % deque->capacity;
    deque->slots[deque->front] = balloon;
    deque->size++;
}

static uint32_t pop_front(deque *deque) {
    uint32_t balloon = deque->slots[deque->front];
    deque->front = (deque->front + 1) % deque->capacity;
    deque->size--;
    return balloon;
}

static uint32_t pop_back(deque *deque) {
    deque->size--;
    return deque->slots[(deque->front + deque->size) % deque->capacity];
}

// Passes over |note| - 1 balloons and takes the next. Whole laps change nothing.
static uint32_t follow_note(deque *deque, int64_t note) {
    size_t passed = (size_t)(llabs(note) - 1) % deque->size;
    if (note > 0) {
        for (size_t i = 0; i < passed; i++)
            push_back(deque, pop_front(deque));
        return pop_front(deque);
    }
    for (size_t i = 0; i < passed; i++)
        push_front(deque, pop_back(deque));
    return pop_back(deque);
}

void balloons_textbook(const int32_t *notes, size_t count, uint32_t *order,
                       const watcher *watcher) {
    if (count == 0)
        return;
    deque deque = {.slots = memory_new(count, sizeof(uint32_t)), .capacity = count};
    for (uint32_t balloon = 0; balloon < count; balloon++)
        push_back(&deque, balloon);

    order[0] = pop_front(&deque);
    for (size_t popped = 1; popped < count; popped++) {
        order[popped] = follow_note(&deque, notes[order[popped - 1]]);
        watcher_report(watcher, popped, count);
    }
    free(deque.slots);
}
