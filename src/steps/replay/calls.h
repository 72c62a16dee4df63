// Calls of the solution's own functions.
#pragma once

#include "steps/replay/library.h"

// Gives the result of a call that has returned, if that is known. At the call that the step is
// about to make, the machine halts. One that is being passed by is left in `machine.refused_call`.
operand call_own(machine *machine, span name, const operand_list *operands, size_t first_argument);

// Links a resumed step to the returns of the calls that it has made.
void link_results(machine *machine);
