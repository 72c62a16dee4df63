// Finds the steps and the value behind one byte of the output.
#pragma once

#include "steps/run.h"

// The step that printed it, or 0 if that is not known.
step_id origin_find_printer(const trace *trace, size_t offset);

typedef struct {
    step_id gatherer; // that put it into a variable or a container, to be printed later; or 0
    access item; // the item of an array that it is, as the printer finds it; its step is 0 if none
} gathering;

gathering origin_find_gathering(traced_run *run, step_id printer, size_t offset);

// The read of a step that gives `token` or decides on it, or 0.
access_id origin_find_read(traced_run *run, step_id id, span token);

// Goes back from a read through the steps that only handed its value on, as far as an item of an
// array.
access_id origin_follow_copies(const traced_run *run, access_id id);
