// The steps of fast_kernel.h, each on a whole node at once.
#include "base/cpu.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>
#include <stdint.h>

#define KERNEL static inline AVX2_TARGET

// Lowers the counts that are above the rank, and returns which they were.
KERNEL __m256i lower_shorts(uint16_t *counts, __m256i rank) {
    __m256i before = _mm256_load_si256((__m256i *)counts);
    __m256i above = _mm256_cmpgt_epi16(before, rank);
    _mm256_store_si256((__m256i *)counts, _mm256_add_epi16(before, above));
    return above;
}

KERNEL __m256i lower_longs(uint32_t *counts, __m256i rank) {
    __m256i before = _mm256_load_si256((__m256i *)counts);
    __m256i above = _mm256_cmpgt_epi32(before, rank);
    _mm256_store_si256((__m256i *)counts, _mm256_add_epi32(before, above));
    return above;
}

// Packing shuffles the bytes, which counting them does not mind.
KERNEL unsigned count_bytes(__m256i mask) {
    return (unsigned)_mm_popcnt_u32((unsigned)_mm256_movemask_epi8(mask));
}

KERNEL unsigned enter_short(uint16_t *counts, unsigned fanout, uint32_t rank) {
    __m256i wanted = _mm256_set1_epi16((short)rank);
    __m256i first = lower_shorts(counts, wanted);
    if (fanout == 16)
        return 15 - count_bytes(first) / 2;
    return 31 - count_bytes(_mm256_packs_epi16(first, lower_shorts(counts + 16, wanted)));
}

KERNEL unsigned enter_long(uint32_t *counts, uint32_t rank) {
    __m256i wanted = _mm256_set1_epi32((int)rank);
    __m256i first =
        _mm256_packs_epi32(lower_longs(counts, wanted), lower_longs(counts + 8, wanted));
    __m256i second =
        _mm256_packs_epi32(lower_longs(counts + 16, wanted), lower_longs(counts + 24, wanted));
    return 31 - count_bytes(_mm256_packs_epi16(first, second));
}

// PDEP deals the bits of its first operand out to the set bits of its second.
KERNEL unsigned select_bit(uint64_t word, uint32_t rank) {
    return (unsigned)_tzcnt_u64(_pdep_u64(UINT64_C(1) << rank, word));
}

#include "puzzles/balloons/fast_kernel.h"

const balloon_kernel topple_balloons_avx2 = {total_steps, pop};
#endif
