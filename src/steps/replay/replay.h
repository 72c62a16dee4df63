// Goes through a run, and finds the facts of each step by reading its line against the values that
// the tracer saw before and after it.
#pragma once

#include "steps/replay/facts.h"

// Also adds the trace's assignments.
void facts_find(run_facts *facts, trace *trace);
void facts_free(run_facts *facts);
