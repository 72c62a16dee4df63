// What the failing inputs have in common, for when no known mistake fits.
#pragma once

#include "judge/run/run.h"

typedef struct {
    uint32_t size, traits; // a bit for each of the problem's traits
    bool failed, alone;    // the only instance of its run
} tried_instance;

// Starts from {0}.
typedef struct {
    tried_instance *seen;
    size_t count, capacity;
} pattern;

void pattern_add(pattern *pattern, const judge_setup *setup, const judged_run *run);

// Adds a sentence or two, or nothing if nothing stands out.
void pattern_tell(const pattern *pattern, const judge_setup *setup, const judged_run *failure,
                  buffer *out);

void pattern_free(pattern *pattern);
