// A build that goes on beside a runner's own jobs, until it is needed.
#pragma once

#include "build/build.h"

// Starts from {0}.
typedef struct {
    runner runner;
    build *build; // NULL if none is under way
    file_path folder;
} aside;

// Starts the compiler, with the precompiled header if the cache has it. The language's tools must
// have been found. The program lasts as long as `main` does.
bool aside_start(aside *aside, runner *main, build *build);

// Waits for it, if one is under way, and shows what `main` would show meanwhile.
bool aside_finish(aside *aside, const runner *main);

// Ends the compiler instead.
void aside_give_up(aside *aside);
