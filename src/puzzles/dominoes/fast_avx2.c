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

KERNEL bool any_set(words bits) {
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
}

KERNEL uint64_t low_zeros(uint64_t word) {
    return _tzcnt_u64(word);
}

KERNEL uint64_t high_zeros(uint64_t word) {
    return _lzcnt_u64(word);
}

KERNEL __m256i load_half(const char *cells, int half) {
    return _mm256_loadu_si256((const __m256i *)cells + half);
}

KERNEL uint32_t mask_of(__m256i cells, char wanted) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, _mm256_set1_epi8(wanted)));
}

KERNEL bool all_dots(const char *cells) {
    return (mask_of(load_half(cells, 0), '.') & mask_of(load_half(cells, 1), '.')) == UINT32_MAX;
}

// Looks each byte's low four bits up in a table of the legal bytes, and compares.
KERNEL __m256i is_legal(__m256i cells) {
    __m128i table = _mm_setr_epi8(1, 0, 'R', 0, 0, 0, 0, 0, 0, 0, 0, 0, 'L', 0, '.', 0);
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(_mm256_set_m128i(table, table), cells), cells);
}

KERNEL uint64_t read_cells(const char *cells, uint64_t *right, uint64_t *left) {
    __m256i first = load_half(cells, 0), second = load_half(cells, 1);
    *right = mask_of(first, 'R') | (uint64_t)mask_of(second, 'R') << 32;
    *left = mask_of(first, 'L') | (uint64_t)mask_of(second, 'L') << 32;
    if (_mm256_movemask_epi8(is_legal(first) & is_legal(second)) == -1)
        return 0;
    return ~(*right | *left | mask_of(first, '.') | (uint64_t)mask_of(second, '.') << 32);
}

// Byte i becomes `value` if bit i of that half of the mask is set, and otherwise 0: each byte takes
// the part of the mask that has its bit, and tests it.
KERNEL __m256i where_set(uint64_t mask, int half, char value) {
    __m256i parts =
        _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    __m256i own_bit = _mm256_set1_epi64x((long long)0x8040201008040201);
    __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)mask),
                                        parts | _mm256_set1_epi8((char)(4 * half)));
    return _mm256_cmpeq_epi8(bytes & own_bit, own_bit) & _mm256_set1_epi8(value);
}

KERNEL void write_cells(uint64_t right, uint64_t left, char *cells) {
    for (int half = 0; half < 2; half++) {
        __m256i changes = where_set(right, half, 'R' ^ '.') | where_set(left, half, 'L' ^ '.');
        _mm256_storeu_si256((__m256i *)cells + half, changes ^ _mm256_set1_epi8('.'));
    }
}

#include "puzzles/dominoes/fast_kernel.h"

const domino_kernel topple_dominoes_avx2 = {count_dots, settle_block};
#endif
