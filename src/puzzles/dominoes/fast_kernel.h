// Settles a block with one bit a cell: the steps that fast_avx2.c and fast_portable.c share.
//
// The file that includes this defines KERNEL, the attributes of each function, and:
//   words                            one or several 64-bit words, that C's operators work on
//   from_bit(n)                      in each word, the bits from n up; n may be negative or past 63
//   read_cells(cells, &right, &left) the masks of 64 cells; returns the mask of illegal ones
//   write_cells(right, left, cells)  the reverse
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

// The push nearest to each side of the edge before word w, as twice its place in the block, plus
// one if it points at the edge.
typedef struct {
    uint64_t right[BLOCK_WORDS + STRIDE], left[BLOCK_WORDS + STRIDE];
    uint64_t before_edge[BLOCK_WORDS + STRIDE], after_edge[BLOCK_WORDS + STRIDE];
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

// No carry runs the other way, so spread by 1, 2, 4 ... 32 cells.
KERNEL words reach_leftwards(const words runs[6], words last_dots) {
    words reached = last_dots & runs[0];
    for (int k = 0; k < 6; k++)
        reached |= reached >> (1 << k) & runs[k];
    return reached;
}

typedef struct {
    words right, left;
} falls;

// Closes every gap that lies inside a word, from both ends at once: by 16 cells where 32 are still
// open, then by 8, 4, 2 and 1. A gap is two marks, so that subtracting them gives its cells.
KERNEL falls close_inner_gaps(words gaps, const words runs[6]) {
    words first = gaps & ~(gaps << 1), past_last = ~gaps & gaps << 1;
    words start = first, end = past_last;
    for (int k = 5; k > 0; k--) {
        int step = 1 << (k - 1);
        words open = end - start;
        words wide = open & open >> (2 * step - 1) & runs[k];
        words moving_start = start & wide, moving_end = end & wide << 2 * step;
        start ^= moving_start ^ moving_start << step;
        end ^= moving_end ^ moving_end >> step;
    }
    return (falls){start - first, past_last - end};
}

// Closes the part of a gap that crosses an edge. `ends` is the sum of its two pushes' places.
KERNEL void close_outer_gap(falls *fallen, words gap, words ends, words word_start) {
    fallen->right |= gap & ~from_bit(((ends + 1) >> 1) - word_start);
    fallen->left |= gap & from_bit((ends >> 1) + 1 - word_start);
}

KERNEL void settle_words(block_masks *masks, size_t w) {
    static const uint64_t offsets[] = {0, WORD_CELLS, 2 * WORD_CELLS, 3 * WORD_CELLS};
    words word_start = load_words(offsets) + w * WORD_CELLS;
    words right = load_words(masks->right + w), left = load_words(masks->left + w);
    words before_head = load_words(masks->before_edge + w),
          after_head = load_words(masks->after_edge + w);
    words before_tail = load_words(masks->before_edge + w + 1),
          after_tail = load_words(masks->after_edge + w + 1);

    words runs[6];
    find_runs(~(right | left), runs);
    words from_left = reach_rightwards(runs[0], right << 1 | (before_head & 1));
    words from_right = reach_leftwards(runs, left >> 1 | after_tail << 63);
    words contested = from_left & from_right;
    words head = contested & ~(contested + 1);
    words tail = contested & from_bit((before_tail >> 1) - word_start);

    falls fallen = close_inner_gaps(contested & ~(head | tail), runs);
    close_outer_gap(&fallen, head, (before_head >> 1) + (after_head >> 1), word_start);
    close_outer_gap(&fallen, tail, (before_tail >> 1) + (after_tail >> 1), word_start);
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

// Empty words come at random, so a branch on them would often be mispredicted.
KERNEL uint64_t unless_empty(uint64_t pushes, uint64_t found, uint64_t earlier) {
    return found ^ ((found ^ earlier) & (0 - (uint64_t)(pushes == 0)));
}

KERNEL void find_edge_pushes(block_masks *masks, size_t count) {
    uint64_t before = masks->before_edge[0] = 0, after = masks->after_edge[count] = 0;
    for (size_t w = 0; w < count; w++) {
        uint64_t pushes = masks->right[w] | masks->left[w];
        uint64_t last =
            2 * (w * WORD_CELLS + highest_bit(pushes | 1)) + (masks->right[w] > masks->left[w]);
        masks->before_edge[w + 1] = before = unless_empty(pushes, last, before);
    }
    for (size_t w = count; w-- > 0;) {
        uint64_t pushes = masks->right[w] | masks->left[w];
        unsigned place = lowest_bit(pushes | UINT64_C(1) << 63);
        uint64_t first = 2 * (w * WORD_CELLS + place) + (masks->left[w] >> place & 1);
        masks->after_edge[w] = after = unless_empty(pushes, first, after);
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
    find_edge_pushes(&masks, count);
    for (size_t w = 0; w < count; w += STRIDE)
        settle_words(&masks, w);
    write_block(&masks, taken, out);
    uint64_t last = masks.before_edge[count];
    return (block_result){taken, (size_t)(last / 2 + 1), last % 2 ? 'R' : 'L'};
}

KERNEL size_t count_dots(const char *cells, size_t length) {
    size_t dots = 0;
    while (length - dots >= WORD_CELLS && all_dots(cells + dots))
        dots += WORD_CELLS;
    while (dots < length && cells[dots] == '.')
        dots++;
    return dots;
}
