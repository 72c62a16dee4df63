// The record of which steps kept which items from being written.
#pragma once

#include "steps/replay/facts.h"

enum { MOST_REFUSERS = 8 };

// `made` gives all but the object and the slot.
void refusals_add(run_facts *facts, refusal made, uint32_t object, int64_t slot);

// Finds the refusals of `wanted`'s slot, from its step on and before step `end`: of each line the
// one that came closest, and the last of those. Returns how many there are, the latest line's
// first.
size_t refusals_find(const run_facts *facts, const trace *trace, refusal wanted, step_id end,
                     step_link found[MOST_REFUSERS]);
