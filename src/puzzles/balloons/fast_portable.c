// The steps of fast_kernel.h, on several counts in each 64-bit word.
//
// To compare them all at once, set the top bit of each and subtract rank + 1 from each: the top
// bit survives just where the count is above the rank, and no borrow reaches a neighbour.
#include "puzzles/balloons/fast.h"

#include "base/bits.h"

#define KERNEL static inline

typedef uint64_t words;

// How many counts are above the rank. `ones` has a 1 in each count of a word, and `width` is their
// size in bits.
KERNEL size_t count_above(const void *counts, size_t bytes, uint64_t ones, unsigned width,
                          uint32_t rank) {
    uint64_t tops = ones << (width - 1), wanted = ones * (rank + 1), above = 0;
    for (size_t at = 0; at < bytes; at += sizeof(words)) {
        words word;
        memcpy(&word, (const char *)counts + at, sizeof word);
        above += (((word | tops) - wanted) & tops) >> (width - 1);
    }
    return (size_t)(above * ones >> (64 - width));
}

KERNEL size_t short_child(const uint16_t *counts, unsigned fanout, uint32_t rank) {
    return fanout - 1 -
           count_above(counts, fanout * sizeof *counts, UINT64_C(0x0001000100010001), 16, rank);
}

KERNEL size_t long_child(const uint32_t *counts, uint32_t rank) {
    return HIGH_FANOUT - 1 -
           count_above(counts, HIGH_FANOUT * sizeof *counts, UINT64_C(0x100000001), 32, rank);
}

// The first byte whose running total is above the rank.
KERNEL unsigned first_total_above(uint64_t totals, uint32_t rank) {
    return lowest_bit(((totals | EACH_BYTE(0x80)) - EACH_BYTE(rank + 1)) & EACH_BYTE(0x80)) / 8;
}

// Finds the byte by running totals of the bytes' bits, then the bit in the same way.
KERNEL unsigned select_bit(uint64_t word, uint32_t rank) {
    uint64_t pairs = word - (word >> 1 & EACH_BYTE(0x55));
    uint64_t nibbles = (pairs & EACH_BYTE(0x33)) + (pairs >> 2 & EACH_BYTE(0x33));
    uint64_t totals = ((nibbles + (nibbles >> 4)) & EACH_BYTE(0x0F)) * EACH_BYTE(1);
    unsigned start = 8 * first_total_above(totals, rank);
    rank -= (uint8_t)(totals << 8 >> start);
    return start + first_total_above(spread_bits((uint8_t)(word >> start)) * EACH_BYTE(1), rank);
}

#include "puzzles/balloons/fast_kernel.h"

const balloon_kernel topple_balloons_portable = {total_steps, pop};
