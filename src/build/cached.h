// Builds that the cache keeps from one command to the next. An entry is keyed by all that its build
// read: the source, its companions and files, the options, the tools, and whatever else the
// compiler said that it had read.
#pragma once

#include "build/build.h"

// Stands for all but the tools and the system's own files, and so needs no compiler.
digest build_digest_sources(const build *build);

// Makes the program from the cache, if that has it; build_succeeded then says so. Otherwise it
// readies the build for build_keep. The runner must be idle.
bool build_take_cached(runner *runner, build *build);

// For a build that has succeeded since.
void build_keep(runner *runner, const build *build);

// The two above, with the compiler between them if need be.
bool build_through_cache(runner *runner, build *build);

// Gives the build its language's quick start and quick link, as far as they work on this machine.
bool build_choose_quick_ways(runner *runner, build *build);
