// Finds variables and items, and reads and writes them on behalf of a step.
#pragma once

#include "steps/replay/machine.h"

// Adds a text to those of the facts, and gives its offset. While nothing is recorded, it gives 0.
size_t keep_text(machine *machine, buffer *text);

location locate_name(machine *machine, span name);
location locate_field(machine *machine, operand owner, span name);
location locate_item(machine *machine, operand container, value key);

operand load(machine *machine, location from, access_role role);

// Gives what the trace shows there afterwards; failing that, `written`, if the type cannot alter
// it.
operand store(machine *machine, location to, operand written);

// Lets a name stand for a value in the statements that follow.
void bind_value(machine *machine, location to, operand value);

access_id add_access(machine *machine, access made);

// Changes one role into another, for the step's accesses from `first` up to `end`.
void change_roles(machine *machine, access_id first, access_id end, access_role from,
                  access_role to);

// Whether a container is sure to be as it was before the step.
bool is_intact(const machine *machine, value container);
