// The second half of judging: goes down the table of explainers, for a failure that stays as it is.
#pragma once

#include "judge/explain/explainer.h"

// Starts from {0}.
typedef struct {
    inquiry inquiry;
    size_t next_row;
    const explainer *current; // or NULL
    series series;            // its runs
    proof proof;
    judge_result result; // what the explainers have added so far
} explanation;

// The next series to run, with the explanation as its context. NULL at the end of the table, and
// also as soon as the proof has a fix: the caller takes that out, and may then go on.
const series *explanation_next(explanation *self, evidence *evidence);

// Leaves it as {0}.
void explanation_free(explanation *self);
