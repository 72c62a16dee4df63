// Builds sources, several at a time: source -> program.
#pragma once

#include "base/digest.h"
#include "build/description.h"
#include "build/loading.h"

// Makes all of them afresh, in a runner that is idle. That a source does not compile is no trouble.
bool build_all(runner *runner, build *builds, size_t count);

// The same in two halves, between which the runner may do nothing else.
bool build_start(runner *runner, build *builds, size_t count);
bool build_finish(runner *runner, build *builds, size_t count);

// Makes the program from the folder that a like build left, wherever that now lies.
bool build_reuse(runner *runner, build *build, const char *folder);

// Makes a program that runs the same files under its language's faster interpreter. False if this
// machine has none. The runner must be idle, and the build must outlast the program.
bool build_with_faster_runtime(runner *runner, const build *built, program *out);

// Adds to a key what stands for the language's tools, and for all that we put into a build.
bool build_digest_tools(runner *runner, const language *language, digest *key);

// Says how the machine failed a build, and returns false.
bool build_complain(const build *build, trouble *why);

static inline bool build_succeeded(const build *build) {
    return build->state == BUILD_DONE;
}

void build_free(build *build);
