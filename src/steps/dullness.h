// How unlikely a line is to hold the mistake, going by its text. choice.c adds this to the line's
// distance, so that a dull line is shown only where there is room.
#pragma once

#include "steps/run.h"

uint32_t dullness_of_line(const outline *outline, size_t line);

// Of a line that was passed by, if it prints or returns something else than is expected.
uint32_t dullness_of_answer(const traced_run *run, uint32_t line);

bool only_takes_input(const outline *outline, size_t line);

// As in `br = new BufferedReader(...)`, whose value means nothing to show.
bool only_makes_reader(const traced_run *run, step_id id);
