// Chooses the few steps that are worth showing, by following the links back from where things go
// wrong: to the steps that wrote each value, the tests that let those run, and the tests that kept
// other values from being written.
#pragma once

#include "steps/run.h"

enum { MOST_CHOSEN = 12, MOST_LEADS = 8 };

typedef struct {
    step_id id;
    // Unless 0, this line is shown instead: one that the step passed by, or with no step a
    // declaration.
    uint32_t other_line;
} chosen_step;

typedef struct {
    chosen_step steps[MOST_CHOSEN]; // in the order in which they ran
    size_t count;
} choice;

// Where to start from.
typedef struct {
    step_id first, last;         // always chosen; several are the last turns of a loop
    access_id focus;             // the read of `last` that matters most, or 0
    step_link leads[MOST_LEADS]; // that matter more than the links of `last`
    size_t lead_count;
    bool has_wrong_value; // so what was worked out in vain matters too
} choice_roots;

void choice_make(const traced_run *run, const choice_roots *roots, choice *made);
