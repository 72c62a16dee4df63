// Reads the statements that a step passed by, to note what they would have written. That is how the
// steps can answer "why not".
#pragma once

#include "steps/replay/machine.h"

// A branch that was not taken, or the body of a loop that has ended; with the statements after it.
void refuse_statements(machine *machine, statement_id first);

// The turn that a loop would have had before its first, and the one after its last.
void refuse_earlier_turn(machine *machine, const statement *loop);
void refuse_later_turn(machine *machine, const statement *loop);

// All that a break, a continue or a return leaves out. `refuser` is the step that is to blame.
void refuse_after_jump(machine *machine, statement_id jump, step_id refuser);
