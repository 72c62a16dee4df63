// Words one step for a report: its whole line, how its test came out, and the values that it saw.
#pragma once

#include "steps/place.h"
#include "steps/shown_steps.h"

// Add them in the order of time; `found->shown` must have room.
void rows_add(traced_run *run, const place *place, chosen_step chosen, shown_steps *found);

// As in "false: 0 < 0"; or nothing.
void rows_tell_test(const traced_run *run, step_id id, buffer *out);
