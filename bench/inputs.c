// Seeded inputs for the benchmarks.
#include <stdbool.h>

#include "base/random.h"
#include "contenders.h"

static bool happens(random_source *random, double share) {
    return (double)(random_next(random) >> 11) < share * 0x1p53;
}

void make_notes(int32_t *notes, size_t size, int usual, int longest, double long_share) {
    random_source random = {1};
    for (size_t i = 0; i < size; i++) {
        int most = happens(&random, long_share) ? longest : usual;
        int32_t steps = (int32_t)random_between(&random, 1, most);
        notes[i] = happens(&random, 0.5) ? steps : -steps;
    }
}

// Sattolo's shuffle, which gives a single cycle through every place.
void make_cycle(uint32_t *next, size_t size) {
    random_source random = {2};
    next[0] = 0;
    for (size_t i = 1; i < size; i++) {
        size_t other = random_below(&random, i);
        next[i] = next[other];
        next[other] = (uint32_t)i;
    }
}

void make_row(char *row, size_t size, double pushed_share) {
    random_source random = {3};
    for (size_t i = 0; i < size; i++) {
        size_t pushed = happens(&random, pushed_share);
        row[i] = ".LR"[pushed << random_next(&random) % 2];
    }
}

void make_ring(uint8_t *discs, size_t size) {
    random_source random = {4};
    for (size_t i = 0; i < size; i++)
        discs[i] = i % 2 == 1 ? discs[i - 1] : random_next(&random) % 2;
    for (size_t i = 3; i < size; i += 2) {
        size_t other = 1 + 2 * random_below(&random, i / 2 + 1);
        uint8_t disc = discs[i];
        discs[i] = discs[other];
        discs[other] = disc;
    }
}
