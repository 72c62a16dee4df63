// Finds the step behind one byte of the output.
#pragma once

#include "steps/trace.h"

// The step that printed it, or 0 if that is not known.
step_id origin_find_printer(const trace *trace, size_t offset);

// If the output was gathered in a variable first, the step that put that byte in; else 0.
step_id origin_find_gatherer(const trace *trace, step_id printer, size_t offset);
