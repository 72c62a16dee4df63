// Links a step to the earlier ones that it depends on, and keeps track of refusals.
#pragma once

#include "steps/replay/machine.h"

void link_add(machine *machine, link_kind kind, step_id to, access_id access);

// To the writer of what an access reads, and to whatever passed it by since.
void link_read(machine *machine, access_id id, int64_t slot);

// For a container that is used as a whole; with `only_length`, not for what it holds.
void link_whole(machine *machine, operand container, bool only_length);

// To the refusals of a slot from step `since` on.
void link_refusals(machine *machine, uint32_t object, int64_t slot, step_id since,
                   access_id access);

// To the test that let the step run, or to the call.
void link_control(machine *machine);

// The statement that is being passed by would have written to this slot.
void note_refusal(machine *machine, uint32_t object, int64_t slot);

// The step sorts or resets a container.
void note_pass(machine *machine, value container);
