// Scores the problem's models of known mistakes against the solution's runs. A model is refuted by
// the first run in which the solution does not behave as it predicts.
#pragma once

#include "judge/run/run.h"

// A model "strays" in a run where it leaves its array, so that it cannot predict what follows.
typedef struct {
    const mistake_model *model;
    bool refuted;
    uint64_t exact;         // runs whose whole output it predicted
    uint64_t explained;     // failures that it predicted
    bool unmarked;          // one of them was a crash or a hang that bore none of its signs
    uint64_t strays;        // runs in which it strays
    uint64_t strays_seen;   // those in which the solution went wrong just there
    uint64_t strays_unlike; // those in which the solution's output stopped elsewhere
    bool may_crash;         // in some run, it leaves a crash to chance
    bool timed_out;         // in a run that it calls slow
    double slow_pace;       // the most milliseconds a value, in a run that it calls slow
    double quick_pace;      // the same in the largest run that it does not
    size_t quick_size;
} model_score;

// Starts from {0}.
typedef struct {
    const problem *problem;
    const format_error *format_error; // that the solution is known to make as well, or NULL
    bool unchecked;                   // its language lets it read beyond an array
    model_score *scores;
    size_t count;
    uint64_t cases;         // that were added
    uint32_t measurable_ms; // a shorter time may be noise, or a runtime warming up
    buffer predicted;
} model_scores;

void models_start(model_scores *models, const judge_setup *setup, const format_error *known);
void models_add(model_scores *models, const judged_run *run);

// The first that is not refuted, or NULL.
const mistake_model *models_first_left(const model_scores *models);

// Whether one that is not refuted has strayed, or has left a crash to chance.
bool models_leave_output_open(const model_scores *models);
bool models_leave_crash_open(const model_scores *models);

// What a program with that mistake would do with this input.
fate models_predict(model_scores *models, const mistake_model *model, const problem_case *asked);

// The one cause that all the runs bear out, or NULL. `sanitized` is the failure under a sanitizer,
// and may be empty. *exact tells whether the model never strayed.
const cause *models_cause(model_scores *models, const judged_run *sanitized, bool *exact);

void models_free(model_scores *models);
