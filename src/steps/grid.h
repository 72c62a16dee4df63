// Draws the table that the steps are about, around the cell in question.
#pragma once

#include "steps/place.h"
#include "steps/shown_steps.h"

// Call it once the steps have been added.
void grid_add(traced_run *run, const place *place, shown_steps *found);
