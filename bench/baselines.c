// The usual good solutions, each written to be as fast as its method allows. They get huge pages
// as the product does.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"
#include "contenders.h"

void *make_room(size_t bytes) {
    void *memory = topple_pages_allocate(bytes, 1);
    if (!memory)
        abort();
    return memset(memory, 0, bytes);
}

// One descent both finds the rank and deletes it. Choosing by a mask avoids mispredictions;
// choosing by a branch lets the processor run ahead into memory. Which is faster depends on the
// input, so both are timed.
static inline void pop_by_fenwick(const int32_t *notes, size_t size, uint32_t *out,
                                  bool branching) {
    size_t span = 1;
    while (span < size)
        span *= 2;
    uint32_t *tree = topple_pages_allocate(span + 1, sizeof *tree);
    for (size_t i = 1; i <= span; i++) {
        size_t first = i & (i - 1);
        tree[i] = (uint32_t)(first >= size ? 0 : (i < size ? i : size) - first);
    }
    int64_t rank = 0;
    for (size_t popped = 0; popped < size; popped++) {
        uint32_t place = 0, left = (uint32_t)rank;
        for (uint32_t step = (uint32_t)span / 2; step > 0; step /= 2) {
            uint32_t count = tree[place + step], passes = 0 - (uint32_t)(count <= left);
            if (!branching) {
                tree[place + step] = count + ~passes;
                left -= count & passes;
                place += step & passes;
            } else if (count <= left) {
                left -= count;
                place += step;
            } else {
                tree[place + step]--;
            }
        }
        out[popped] = place;
        if (popped + 1 < size)
            rank = next_rank(rank, notes[place], (int64_t)(size - popped - 1));
    }
    free(tree);
}

void balloons_fenwick(const int32_t *notes, size_t size, uint32_t *out) {
    pop_by_fenwick(notes, size, out, true);
}

void balloons_masked_fenwick(const int32_t *notes, size_t size, uint32_t *out) {
    pop_by_fenwick(notes, size, out, false);
}

// How many balloons to pass over, going the note's way.
static size_t passed_over(int32_t note, size_t alive) {
    size_t passed = (size_t)abs(note) - 1;
    return passed < alive ? passed : passed % alive;
}

void balloons_deque(const int32_t *notes, size_t size, uint32_t *out) {
    size_t mask = 1;
    while (mask < size)
        mask = mask * 2 + 1;
    uint32_t *slots = topple_pages_allocate(mask + 1, sizeof *slots);
    for (size_t i = 0; i < size; i++)
        slots[i] = (uint32_t)i;
    size_t front = 1, back = size;
    uint32_t balloon = out[0] = 0;
    for (size_t popped = 1; popped < size; popped++) {
        size_t passed = passed_over(notes[balloon], size - popped);
        if (notes[balloon] > 0) {
            while (passed-- > 0)
                slots[back++ & mask] = slots[front++ & mask];
            balloon = slots[front++ & mask];
        } else {
            while (passed-- > 0)
                slots[--front & mask] = slots[--back & mask];
            balloon = slots[--back & mask];
        }
        out[popped] = balloon;
    }
    free(slots);
}

void balloons_linked_list(const int32_t *notes, size_t size, uint32_t *out) {
    uint32_t(*beside)[2] = topple_pages_allocate(size, sizeof *beside); // left, right
    for (size_t i = 0; i < size; i++) {
        beside[i][0] = (uint32_t)(i == 0 ? size - 1 : i - 1);
        beside[i][1] = (uint32_t)(i + 1 == size ? 0 : i + 1);
    }
    uint32_t balloon = out[0] = 0;
    for (size_t popped = 1; popped < size; popped++) {
        beside[beside[balloon][0]][1] = beside[balloon][1];
        beside[beside[balloon][1]][0] = beside[balloon][0];
        int way = notes[balloon] > 0;
        for (size_t steps = passed_over(notes[balloon], size - popped) + 1; steps > 0; steps--)
            balloon = beside[balloon][way];
        out[popped] = balloon;
    }
    free(beside);
}

void chase_cycle(const uint32_t *next, size_t size, uint32_t *out) {
    uint32_t place = 0;
    for (size_t i = 0; i < size; i++)
        place = next[place];
    *out = place;
}

// `out` may be `row`.
void dominoes_two_pointers(const char *row, size_t size, char *out) {
    if (out != row)
        memcpy(out, row, size);
    size_t start = 0; // of the current gap
    char before = 'L';
    for (size_t end = 0; end <= size; end++) {
        while (end < size && out[end] == '.')
            end++;
        char after = (char)(end < size ? out[end] : 'R');
        size_t dots = end - start;
        if (dots > 0 && before == after) {
            memset(out + start, after, dots);
        } else if (dots > 1 && before == 'R') {
            memset(out + start, 'R', dots / 2);
            memset(out + end - dots / 2, 'L', dots / 2);
        }
        before = after;
        start = end + 1;
    }
}

void copy_bytes(const char *row, size_t size, char *out) {
    memcpy(out, row, size);
}
