// Reads the statements of one step, and holds each test against the line that ran next.
#pragma once

#include "steps/replay/machine.h"

// Reads the statements from `first` on, as far as they are on the step's line.
void run_statements(machine *machine, statement_id id);

// How a test came out, where the line that ran next shows that.
truth truth_by_flow(const machine *machine, const statement *test);
