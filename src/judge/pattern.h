// What the failing inputs have in common, for when no known mistake fits.
#pragma once

#include "judge/attempt.h"

typedef struct {
    uint32_t size, traits; // a bit for each of the puzzle's traits
    bool failed, alone;    // the only instance of its run
} sighting;

// Starts from {0}.
typedef struct {
    sighting *seen;
    size_t count, capacity;
    bool failed; // no memory
} pattern;

void pattern_observe(pattern *so_far, const judge_setup *setup, const attempt *run);

// Adds a sentence or two, or nothing if nothing stands out.
void pattern_tell(const pattern *so_far, const judge_setup *setup, const attempt *failure,
                  buffer *out);

void pattern_free(pattern *so_far);
