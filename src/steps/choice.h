// Chooses the few steps that are worth showing, by following values back from where things go
// wrong: to the steps that wrote them, the branches that let those steps run, and the branches
// that could have changed them and did not.
#pragma once

#include "steps/trace.h"

enum { MOST_CHOSEN = 12 };

typedef struct {
    step_id id;
    uint32_t turns; // of its line that it stands for, itself the last
} chosen_step;

typedef struct {
    chosen_step steps[MOST_CHOSEN]; // in the order in which they ran
    size_t count;
} choice;

// Where to start from. The steps from `first` to `last` are always among those chosen, if they fit.
typedef struct {
    step_id first, last;
    step_id also;         // one more, whose own past is not followed; or 0
    bool misses_output;   // so the branches that passed a print by matter too
    bool has_wrong_value; // so what was worked out in vain matters too
    bool is_returned;     // so prints are of no account
    bool goes_round;      // they are the last turns of a loop, whose number is not known
} choice_roots;

void choice_make(const trace *trace, choice_roots roots, choice *made);
