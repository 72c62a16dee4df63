// testing -> sanitizing -> shrinking -> confirming -> supplying a file -> gathering -> locating
//
// A right solution stops after the second. A failure skips the stages that cannot tell it anything.
// A time-out that is not confirmed goes back to the first.
#pragma once

#include "judge/search.h"

extern const stage testing_stage, sanitizing_stage, shrinking_stage, confirming_stage,
    supplying_stage, gathering_stage, locating_stage;

// The length of a stage with one trial, and the end of the last stage.
uint64_t stage_once(const judge *search);
void stage_finish(judge *search);

// Completes a trial whose instances were `made`, or that repeats the failure. False without memory.
bool stage_prepare(judge *search, job *next, bool made, allowance kind);
bool stage_prepare_failure(judge *search, job *next, allowance kind);

bool is_over_limit(const attempt *run);

// Both take what they keep out of the run.
void count_pass(judge *search, uint64_t test, attempt *run);
void keep_failure(judge *search, const suite *source, job *done);

// Starts work on the failure that was kept.
void narrow_down(judge *search);

// Has a probe run again if it timed out unexpectedly, and then returns true.
bool repeat_doubtful_probe(judge *search, const job *done);

// Adds a run to the evidence.
void observe(judge *search, const attempt *run);
void observe_probe(judge *search, const job *done);
