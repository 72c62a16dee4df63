// All that a verdict depends on, as a key under which it can be remembered.
#pragma once

#include "base/digest.h"
#include "check/check.h"

// Adds what all the solutions of a check share: this build of topple, the tools that it has found,
// the variables that reach them, and whether there is a sandbox.
void fingerprint_machine(const check *check, digest *key);

// Adds the solution with the files that it uses, and the problem with all of its own.
void fingerprint_solution(const solution *solution, const problem *problem, digest *key);

// False if the result may change although the key does not, as when a library is installed.
bool fingerprint_covers(const solution *solution, const judge_result *result);
