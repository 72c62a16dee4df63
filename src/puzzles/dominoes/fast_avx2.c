// The steps of fast_kernel.h, on 32 bytes or on four words of masks at once.
#include "base/cpu.h"

#if HAVE_AVX2_PATH
#include <immintrin.h>
#include <stdint.h>

#define KERNEL static inline AVX2_TARGET

typedef uint64_t words __attribute__((vector_size(32)));

// The instruction gives 0 for a shift past 63, so only negative shifts need care.
KERNEL words from_bit(words first) {
    __m256i shift = _mm256_max_epi32((__m256i)first, _mm256_setzero_si256());
    return (words)_mm256_sllv_epi64(_mm256_set1_epi8(-1), shift);
}

KERNEL uint64_t mask_of(const char *cells, char wanted) {
    __m256i all = _mm256_set1_epi8(wanted);
    __m256i first = _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)cells), all);
    __m256i second = _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)cells + 1), all);
    return (uint32_t)_mm256_movemask_epi8(first) | (uint64_t)(uint32_t)_mm256_movemask_epi8(second)
                                                       << 32;
}

KERNEL bool all_dots(const char *cells) {
    return mask_of(cells, '.') == UINT64_MAX;
}

KERNEL uint64_t read_cells(const char *cells, uint64_t *right, uint64_t *left) {
    uint64_t rights = mask_of(cells, 'R'), lefts = mask_of(cells, 'L'), dots = mask_of(cells, '.');
    *right = rights;
    *left = lefts;
    return ~(rights | lefts | dots);
}

// Byte i becomes `value` if bit i is set, else 0: each takes the byte with its bit, and tests it.
KERNEL __m256i where_set(uint32_t mask, char value) {
    __m256i owners =
        _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    __m256i own_bit = _mm256_set1_epi64x((long long)0x8040201008040201);
    __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32((int)mask), owners);
    return _mm256_cmpeq_epi8(bytes & own_bit, own_bit) & _mm256_set1_epi8(value);
}

KERNEL void write_cells(uint64_t right, uint64_t left, char *cells) {
    for (int half = 0; half < 2; half++) {
        __m256i changes = where_set((uint32_t)(right >> 32 * half), 'R' ^ '.') |
                          where_set((uint32_t)(left >> 32 * half), 'L' ^ '.');
        _mm256_storeu_si256((__m256i *)cells + half, changes ^ _mm256_set1_epi8('.'));
    }
}

#include "puzzles/dominoes/fast_kernel.h"

const domino_kernel topple_dominoes_avx2 = {count_dots, settle_block};
#endif
