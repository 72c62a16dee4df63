// Checks and counts discs in one pass: the steps that fast_avx2.c and fast_portable.c share.
//
// The file that includes this defines KERNEL, the attributes of each function, and:
//   match(bytes, pattern, disc_bits, &black)
//       compares 64 bytes with an 8-byte pattern, apart from the bits that tell a disc's colour.
//       Returns the mask of bytes that differ; `black` is that of bytes whose lowest bit is set.
//
//     text        _ 1 _ 0 _ 1 _ 1 \n 1 4
//     pattern     _ d _ d _ d _ d _  d _
//     differ      0 0 0 0 0 0 0 0 1  0 1     so four discs are plain
//     black       0 1 0 0 0 1 0 1            on even places, bits 1 and 5; on odd, 3 and 7
#include "puzzles/flipshift/fast.h"

#include "base/array.h"
#include "base/bits.h"

enum { STEP_BYTES = 64, STEP_DISCS = STEP_BYTES / 2 };

KERNEL int64_t lead_of(uint64_t black, uint64_t even_places, uint64_t odd_places) {
    return (int64_t)count_bits(black & even_places) - count_bits(black & odd_places);
}

KERNEL bool tally_bytes(const uint8_t *discs, size_t count, ring_tally *ring) {
    int64_t lead = 0;
    uint64_t illegal = 0, black;
    uint8_t padded[STEP_BYTES] = {0};
    for (size_t done = 0; done < count; done += STEP_BYTES) {
        const uint8_t *step = discs + done;
        if (count - done < STEP_BYTES)
            step = memcpy(padded, step, count - done);
        illegal |= match(step, 0, EACH_BYTE(1), &black);
        lead += lead_of(black, EACH_BYTE(0x55), EACH_BYTE(0xAA));
    }
    *ring = (ring_tally){count, lead};
    return illegal == 0;
}

KERNEL uint64_t match_text(const char *text, uint64_t *black) {
    return match(text, load_word(" 0 0 0 0"), load_word("\0\1\0\1\0\1\0\1"), black);
}

KERNEL int64_t lead_in_text(uint64_t black) {
    return lead_of(black, EACH_BYTE(0x22), EACH_BYTE(0x88));
}

KERNEL bool is_plain_line_end(const char *text) {
    return (*text == '\n') | (*text == '\r');
}

KERNEL size_t tally_text(const char *text, uint64_t most, ring_tally *ring) {
    size_t taken = 0;
    int64_t lead = 0;
    uint64_t differ, black;
    for (; (differ = match_text(text + 2 * taken, &black)) == 0 && most - taken > STEP_DISCS;
         taken += STEP_DISCS)
        lead += lead_in_text(black);
    size_t last = smaller(most - taken, differ ? lowest_bit(differ) / 2 : STEP_DISCS);
    lead += lead_in_text(black & low_bits(2 * last));
    taken += last;

    // The last digit may only be the start of something else, such as "10" or "1.5".
    const char *after = text + 2 * taken;
    if (taken > 0 && *after != ' ' && !is_plain_line_end(after))
        lead -= (after[-1] - '0') * (--taken % 2 == 0 ? 1 : -1);
    ring->lead += ring->discs % 2 == 0 ? lead : -lead;
    ring->discs += taken;
    return taken;
}

// Rings of the judge's size fit one step, and their end is known before it has been taken.
KERNEL bool tally_whole_ring(const char *text, size_t size, ring_tally *ring) {
    *ring = (ring_tally){0};
    if (size >= STEP_DISCS)
        return tally_text(text, size, ring) == size;
    uint64_t black, within = (UINT64_C(1) << 2 * size) - 1;
    uint64_t differ = match_text(text, &black);
    *ring = (ring_tally){size, lead_in_text(black & within)};
    return (differ & within) == 0;
}

// The start of the next line, if this one ends here or after one space; otherwise NULL.
KERNEL const char *next_line(const char *at) {
    if (*at == '\n')
        return at + 1;
    if (*at == ' ')
        at++;
    if (*at == '\r')
        at++;
    return *at == '\n' ? at + 1 : NULL;
}

KERNEL plain_rings decide_lines(const char *text, size_t most, bool *separable) {
    enum { LARGEST_SIZE = 1 << 20 };
    plain_rings taken = {.end = text};
    for (const char *line = next_line(text); line && taken.rings < most;) {
        const char *at = line;
        size_t size = 0;
        while (*at >= '0' && *at <= '9' && size < LARGEST_SIZE)
            size = size * 10 + (size_t)(*at++ - '0');
        ring_tally ring;
        if (size == 0 || !tally_whole_ring(at, size, &ring))
            break;
        const char *following = next_line(at + 2 * size);
        if (!following)
            break;
        separable[taken.rings] = tally_is_separable(ring);
        taken = (plain_rings){taken.rings + 1, at + 2 * size, line};
        line = following;
    }
    return taken;
}
