// The step of fast_kernel.h, on eight bytes at once.
#include "base/bits.h"

#define KERNEL static inline

typedef uint64_t words;

KERNEL uint64_t match(const void *bytes, uint64_t pattern, uint64_t disc_bits, uint64_t *black) {
    uint64_t differ = 0, low_bits_set = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t word = load_word((const char *)bytes + i);
        differ |= gather_byte_bits(nonzero_bytes((word & ~disc_bits) ^ pattern)) << i;
        low_bits_set |= gather_byte_bits(word) << i;
    }
    *black = low_bits_set;
    return differ;
}

#include "puzzles/flipshift/fast_kernel.h"

const ring_kernel topple_flipshift_portable = {tally_bytes, tally_text, decide_lines};
