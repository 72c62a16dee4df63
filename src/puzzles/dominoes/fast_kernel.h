// Settles a block with one bit a cell: the steps that fast_avx2.c and fast_portable.c share.
//
// The file that includes this defines KERNEL, the attributes of each function, and:
//   words                            one or several 64-bit words, that C's operators work on
//   from_bit(n)                      in each word, the bits from n up; n may be negative or past 63
//   read_cells(cells, &right, &left) the masks of 64 cells; returns the mask of illegal ones
//   write_cells(right, left, cells)  the reverse
//   low_zeros(word), high_zeros(word) the clear bits at each end of one word; 64 if all are
//   any_set(words)                   whether any bit is set
//   all_dots(cells)                  whether 64 cells are dots
//
// Bit 0 is the leftmost cell, so << moves a mask rightwards along the row.
//
//     cells             R . . . . . L . . R . . R . L
//     from the left       1 1 1 1 1         1 1   1       dots that an R reaches
//     from the right      1 1 1 1 1               1       dots that an L reaches
//     contested           1 1 1 1 1               1       each run falls inwards from its ends
//     settled           R R R . L L L . . R R R R . L
#include "puzzles/dominoes/fast.h"

#include "base/bits.h"

enum { WORD_CELLS = 64, BLOCK_WORDS = BLOCK_CELLS / WORD_CELLS, STRIDE = sizeof(words) / 8 };

// For the edge before word w: twice the number of dots on each side of it, plus one if the push
// beyond those dots points at the edge.
typedef struct {
    uint64_t right[BLOCK_WORDS + STRIDE], left[BLOCK_WORDS + STRIDE];
    uint64_t behind[BLOCK_WORDS + STRIDE], ahead[BLOCK_WORDS + STRIDE];
} block_masks;

KERNEL words load_words(const uint64_t *source) {
    words loaded;
    memcpy(&loaded, source, sizeof loaded);
    return loaded;
}

// runs[k] marks where 2^k dots in a row begin.
KERNEL void find_runs(words dots, words runs[6]) {
    runs[0] = dots;
    for (int k = 1; k < 6; k++)
        runs[k] = runs[k - 1] & runs[k - 1] >> (1 << (k - 1));
}

// Adding 1 at the start of a run of dots carries through all of it.
KERNEL words reach_rightwards(words dots, words first_dots) {
    return dots & ~(dots + first_dots);
}

// No carry runs the other way. So two marks start on each L and walk left: a hare that leaps 32,
// 16 ... 1 cells wherever there are that many dots, and a tortoise that goes half as far.
//
//     cells             R . . . . . . . L
//     at the start                      B       both
//     leap of 4                 H   T
//     leap of 2             H     T
//     leap of 1           H       T             an odd gap: the tortoise stops beside its middle
typedef struct {
    words hare, tortoise;
} walk;

// Returns the tortoises whose hares have leapt. Subtracting a hare borrows from its own tortoise.
KERNEL words leap(walk *on, const words runs[6], int k) {
    words landed = on->hare >> (1 << k) & runs[k];
    words staying = on->tortoise & (on->tortoise - landed), following = on->tortoise - staying;
    on->hare ^= landed ^ landed << (1 << k);
    on->tortoise = staying | following >> (1 << k) / 2;
    return following;
}

// The dots before each L, as far as they lie in its word.
typedef struct {
    words whole, near_half, middle;
} gap_parts;

// Subtracting one mark from another gives the cells between them.
KERNEL gap_parts reach_leftwards(words left, words dots) {
    if (STRIDE == 1 && !any_set(left))
        return (gap_parts){left, left, left};
    words runs[6];
    find_runs(dots, runs);
    walk on = {left, left};
    if (any_set(runs[3])) // a dense row has no eight dots together
        for (int k = 5; k > 2; k--)
            leap(&on, runs, k);
    for (int k = 2; k > 0; k--)
        leap(&on, runs, k);
    words odd = leap(&on, runs, 0);
    return (gap_parts){left - on.hare, left - on.tortoise, odd >> 1};
}

typedef struct {
    words right, left;
} falls;

// Closes this word's part of a gap that crosses the edge at bit `edge`.
KERNEL void close_outer_gap(falls *fallen, words gap, int edge, words behind, words ahead) {
    words half = (behind + ahead) >> 1;
    fallen->right |= gap & ~from_bit(edge - behind + half);
    fallen->left |= gap & from_bit(edge + ahead - half);
}

KERNEL void settle_words(block_masks *masks, size_t w) {
    words right = load_words(masks->right + w), left = load_words(masks->left + w);
    words behind_head = load_words(masks->behind + w), ahead_head = load_words(masks->ahead + w);
    words behind_tail = load_words(masks->behind + w + 1),
          ahead_tail = load_words(masks->ahead + w + 1);

    words dots = ~(right | left);
    gap_parts gaps = reach_leftwards(left, dots);
    words from_beyond = from_bit(WORD_CELLS - (behind_tail >> 1)) & (0 - (ahead_tail & 1));
    words from_left = reach_rightwards(dots, right << 1 | (behind_head & 1));
    words from_right = gaps.whole | from_beyond;
    words contested = from_left & from_right;
    words head = contested & ~(contested + 1), tail = from_left & from_beyond;

    words inner = from_left & gaps.whole & ~head;
    falls fallen = {inner & ~(gaps.near_half | gaps.middle), inner & gaps.near_half};
    if (STRIDE > 1 || any_set(head | tail)) { // among several words, there mostly is one
        close_outer_gap(&fallen, head, 0, behind_head >> 1, ahead_head >> 1);
        close_outer_gap(&fallen, tail, WORD_CELLS, behind_tail >> 1, ahead_tail >> 1);
    }
    right |= fallen.right | (from_left ^ contested);
    left |= fallen.left | (from_right ^ contested);
    memcpy(masks->right + w, &right, sizeof right);
    memcpy(masks->left + w, &left, sizeof left);
}

// Returns the number of cells, which end at the first byte that is none.
KERNEL size_t read_block(const char *cells, size_t length, block_masks *masks) {
    size_t w = 0;
    uint64_t illegal = 0;
    for (; w < length / WORD_CELLS; w++) {
        illegal = read_cells(cells + w * WORD_CELLS, &masks->right[w], &masks->left[w]);
        if (illegal)
            break;
    }
    if (!illegal) {
        char padded[WORD_CELLS] = {0};
        memcpy(padded, cells + w * WORD_CELLS, length % WORD_CELLS);
        illegal = read_cells(padded, &masks->right[w], &masks->left[w]);
    }
    masks->right[w] &= low_bits(lowest_bit(illegal));
    masks->left[w] &= low_bits(lowest_bit(illegal));
    return w * WORD_CELLS + lowest_bit(illegal);
}

// A word of 64 dots adds to what lies beyond it. Such words come at random, so this is no branch.
KERNEL uint64_t count_on(uint64_t beyond, uint64_t dots, uint64_t points_here) {
    return 2 * dots + points_here + beyond * (dots / WORD_CELLS);
}

KERNEL void measure_edges(block_masks *masks, size_t count) {
    uint64_t behind = masks->behind[0] = 0, ahead = masks->ahead[count] = 0;
    for (size_t w = 0, back = count - 1; w < count; w++, back--) {
        uint64_t right = masks->right[w], left = masks->left[w];
        masks->behind[w + 1] = behind = count_on(behind, high_zeros(right | left), right > left);
        uint64_t dots = low_zeros(masks->right[back] | masks->left[back]);
        masks->ahead[back] = ahead =
            count_on(ahead, dots, masks->left[back] >> dots % WORD_CELLS & 1);
    }
}

KERNEL void write_block(const block_masks *masks, size_t cells, char *out) {
    size_t w = 0;
    for (; w < cells / WORD_CELLS; w++)
        write_cells(masks->right[w], masks->left[w], out + w * WORD_CELLS);
    if (cells % WORD_CELLS > 0) {
        char padded[WORD_CELLS];
        write_cells(masks->right[w], masks->left[w], padded);
        memcpy(out + w * WORD_CELLS, padded, cells % WORD_CELLS);
    }
}

KERNEL block_result settle_block(const char *cells, size_t length, char *out) {
    block_masks masks;
    size_t taken = read_block(cells, length, &masks);
    size_t count = (taken + WORD_CELLS - 1) / WORD_CELLS;
    for (; count % STRIDE != 0; count++)
        masks.right[count] = masks.left[count] = 0;
    measure_edges(&masks, count);
    for (size_t w = 0; w < count; w += STRIDE) {
        // This step leaves memory idle, so fetch what the next ones will write and read.
        for (size_t at = w * WORD_CELLS; at < (w + STRIDE) * WORD_CELLS; at += CACHE_LINE) {
            prefetch((uintptr_t)out + at);
            prefetch((uintptr_t)cells + BLOCK_CELLS + at);
        }
        settle_words(&masks, w);
    }
    write_block(&masks, taken, out);
    uint64_t last = masks.behind[count];
    return (block_result){taken, count * WORD_CELLS - (size_t)(last / 2), last % 2 ? 'R' : 'L'};
}

KERNEL size_t count_dots(const char *cells, size_t length) {
    size_t dots = 0;
    while (length - dots >= WORD_CELLS && all_dots(cells + dots))
        dots += WORD_CELLS;
    while (dots < length && cells[dots] == '.')
        dots++;
    return dots;
}
