// Works out an expression from the values in the trace, and notes what it reads and writes. It
// gives no value rather than one that could be wrong.
#pragma once

#include "steps/replay/machine.h"

operand evaluate(machine *machine, node_id id, access_role role);

// To a variable, an item, a declaration, or a list of them.
operand assign(machine *machine, node_id target, operand value);

// Reads every variable that these tokens name, as a whole.
void read_names(machine *machine, uint32_t first, uint32_t end, bool shown);

// How many parts of a test, joined by `and` and `or`, come out as `wanted`.
int count_parts(machine *machine, node_id test, truth wanted);
