// The steps of fast_kernel.h, on eight bytes or on one word of masks at once.
#include <stdbool.h>

#include "base/bits.h"

#define KERNEL static inline

typedef uint64_t words;

KERNEL words from_bit(words first) {
    uint64_t past_end = 0 - (uint64_t)((int64_t)first >= 64), negative = 0 - (first >> 63);
    return (UINT64_MAX << (first & 63) | negative) & ~past_end;
}

KERNEL bool all_dots(const char *cells) {
    uint64_t others = 0;
    for (int i = 0; i < 64; i += 8)
        others |= load_word(cells + i) ^ EACH_BYTE('.');
    return others == 0;
}

// Eight cells, from bytes that are 1 where a domino falls that way.
KERNEL uint64_t spell(uint64_t rights, uint64_t lefts) {
    return EACH_BYTE('.') ^ rights * ('R' ^ '.') ^ lefts * ('L' ^ '.');
}

// Of '.' 0x2E, 'L' 0x4C and 'R' 0x52, only R has bit 4, and only the letters have bit 6. A byte is
// legal if spelling it again from those two bits gives it back.
KERNEL uint64_t read_cells(const char *cells, uint64_t *right, uint64_t *left) {
    uint64_t right_mask = 0, left_mask = 0, illegal = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t bytes = load_word(cells + i);
        uint64_t rights = bytes >> 4 & EACH_BYTE(1), lefts = bytes >> 6 & EACH_BYTE(1) & ~rights;
        uint64_t wrong = bytes ^ spell(rights, lefts);
        right_mask |= gather_byte_bits(rights) << i;
        left_mask |= gather_byte_bits(lefts) << i;
        if (wrong) {
            illegal = gather_byte_bits(nonzero_bytes(wrong)) << i;
            break;
        }
    }
    *right = right_mask;
    *left = left_mask;
    return illegal;
}

KERNEL void write_cells(uint64_t right, uint64_t left, char *cells) {
    for (int i = 0; i < 64; i += 8)
        store_word(cells + i,
                   spell(spread_bits((uint8_t)(right >> i)), spread_bits((uint8_t)(left >> i))));
}

#include "puzzles/dominoes/fast_kernel.h"

const domino_kernel topple_dominoes_portable = {count_dots, settle_block};
