// For each way in which a run can fail: the line where it does, a sentence that says so, and the
// steps to follow back from.
#pragma once

#include "steps/choice.h"

// Starts from {0}; free its buffers.
typedef struct {
    size_t line;
    choice_roots roots;
    buffer sentence;
    step_id remarked; // the step that `remark` is about
    buffer remark;
    step_id noted; // the step that `note` leads up to
    buffer note;
    access subject;   // the item in question, unless its step is 0
    bool stops_short; // the recorded steps do not reach the place
} place;

// A wrong answer, in wrong_output.c.
void place_find_wrong_output(traced_run *run, place *found);

// A crash, in crash.c.
void place_find_crash(traced_run *run, place *found);

// A time-out, in slowness.c.
void place_find_slowness(traced_run *run, place *found);
