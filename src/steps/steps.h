// A solution's own steps up to the place where it goes wrong, found in a trace of one run.
#pragma once

#include "steps/question.h"
#include "steps/shown_steps.h"

// The most steps that are listed when all are asked for.
enum { MOST_LISTED_STEPS = 1000 };

// Adds the value of TOPPLE_TRACE, which tells a tracer what to do. Its words are: the name of the
// source file; the descriptor of the output; for how many steps, and for how many milliseconds at
// most, to record every step; how many turns each line gets in any case; how many samples to take;
// and how many steps to record after those. Then come the landmarks: large numbers of a short
// input. A tracer that can afford it records the turn on which a variable first holds one of them.
void trace_terms_write(const steps_question *question, buffer *out);

// `text` is the trace. It is ignored if it is not whole, or shows other output than the untraced
// run's. A crash may then still get its line and sentence.
void steps_find(const steps_question *question, span text, shown_steps *found);

// The line that printed a byte of the output, or 0.
size_t steps_line_printing(const steps_question *question, span text, size_t offset);
