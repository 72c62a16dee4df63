// The limits of each run. An endless loop on a small case gets the full time limit only once, to
// confirm it: the short limit finds it, and probes shrink it.
#pragma once

#include "judge/run/series.h"

// Little happens on an input of no more bytes.
enum { TINY_INPUT = 100 };

// Sets the request's limits, once its case is made, and keeps it from running warm if it must not.
void limits_set(const judge_state *state, planned_run *next);

// The processor time of LIMIT_SHORT and of LIMIT_PROBE, above the cost of a start.
uint32_t short_limit_ms(const judge_setup *setup);
uint32_t probe_limit_ms(const judge_state *state, const problem_case *asked);
