// For each way in which a run can fail: the line where it does, a sentence that says so, and the
// steps to follow back from.
#pragma once

#include "steps/choice.h"
#include "steps/question.h"

// Starts from {0}; free both buffers.
typedef struct {
    size_t line;
    choice_roots roots;
    buffer sentence;
    step_id remarked; // the step that `remark` is about
    buffer remark;
} place;

void place_find(const steps_question *question, const trace *trace, place *found);
