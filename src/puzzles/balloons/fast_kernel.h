// Select and delete by rank: the loop that fast_avx2.c and fast_portable.c share.
//
// The file that includes this defines KERNEL, the attributes of each function, and:
//   enter_short(counts, fanout, rank), enter_long(counts, rank)
//       the child that holds the balloon of that rank; every count after it drops by one
//   select_bit(word, rank)
//       the place of the set bit that has `rank` set bits below it
//
// For rank 9 in a node whose children hold 4, 3, 5 and 2 balloons:
//     counts      0   4   7  12
//     > rank      0   0   0  -1     the last 0 is child 2, where the search goes on for 9 - 7
//     their sum   0   4   7  11     which is the node without that balloon
#include "puzzles/balloons/fast.h"

KERNEL uint64_t total_steps(const int32_t *notes, uint32_t count) {
    uint64_t total = 0;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        uint32_t steps = notes[i] < 0 ? 0 - (uint32_t)notes[i] : (uint32_t)notes[i];
        least = steps < least ? steps : least;
        total += steps < count ? steps : count;
    }
    return least == 0 ? UINT64_MAX : total;
}

// Popping has closed the gap, so the right-hand neighbour now has the popped balloon's rank.
KERNEL uint32_t next_rank(uint32_t rank, int32_t note, uint32_t alive) {
    // Adding 2^31 makes the step unsigned. Taking it off the rank instead costs no time, since
    // that part need not wait for the note.
    const uint32_t bias = UINT32_C(1) << 31;
    uint32_t start = (rank + alive - bias % alive) % alive;
    uint32_t sum = start + (((uint32_t)note ^ bias) - (note > 0)) % alive;
    return sum >= alive ? sum - alive : sum;
}

// Starts loading the note while the descent goes on, as if the balloons were spread evenly.
KERNEL void prefetch_note(const balloon_tree *tree, size_t low_node, uint32_t rank,
                          uint32_t alive) {
    enum { LINE = 64 };
    uint64_t slots_per_balloon = ((uint64_t)tree->slots << 16) / alive;
    size_t guess = low_node * LOW_SLOTS + (size_t)(rank * slots_per_balloon >> 16);
    uintptr_t address = (uintptr_t)tree->notes + guess * sizeof(int32_t);
    for (int line = -2; line <= 2;
         line++) // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie outside the array
        __builtin_prefetch((const void *)(address + (uintptr_t)(line * LINE)));
}

KERNEL uint32_t take_slot(const balloon_tree *tree, uint32_t rank, uint32_t alive) {
    size_t node = 0;
    for (unsigned level = tree->high_levels; level-- > 0;) {
        node = node * HIGH_FANOUT + enter_long(tree->high[level] + node * HIGH_FANOUT, rank);
        rank -= tree->high[level][node];
    }
    if (tree->slots > LOW_SLOTS) {
        node = node * MIDDLE_FANOUT +
               enter_short(tree->middle + node * MIDDLE_FANOUT, MIDDLE_FANOUT, rank);
        rank -= tree->middle[node];
        prefetch_note(tree, node, rank, alive);
    }
    node = node * LOW_FANOUT + enter_short(tree->low + node * LOW_FANOUT, LOW_FANOUT, rank);
    unsigned bit = select_bit(tree->words[node], rank - tree->low[node]);
    tree->words[node] ^= UINT64_C(1) << bit;
    return (uint32_t)(node * WORD_SLOTS + bit);
}

KERNEL void pop(balloon_tree *tree, uint32_t pops, uint32_t *slots) {
    const balloon_tree fixed = *tree; // a copy that the stores below cannot change
    uint32_t rank = tree->rank, alive = tree->alive;
    for (uint32_t i = 0; i < pops; i++) {
        uint32_t slot = slots[i] = take_slot(&fixed, rank, alive--);
        rank = next_rank(rank, fixed.notes[slot], alive);
    }
    tree->rank = rank;
    tree->alive = alive;
}
