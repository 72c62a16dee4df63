// Most of the time that some sources take to compile goes into their first header. The cache keeps
// such a header precompiled, once for each set of options.
#pragma once

#include "build/build.h"

// Before the builds start: gives them the headers that the cache has.
bool precompiled_find(runner *runner, build *builds, size_t count);

// After they end: makes those that it lacks in the background, in a process that may outlast this
// command by some seconds.
void precompiled_make_lacking(machine *machine, const build *builds, size_t count);

// As build_all, between those two.
bool build_all_precompiled(runner *runner, build *builds, size_t count);

// Ends that process.
void precompiled_give_up(void);
