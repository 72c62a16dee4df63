// Changes a source with a program of ours, where that takes the language's own parser.
#pragma once

#include "build/build.h"

// `name` is the program's, among the assets. Leaves `to` without a text if it cannot be built, or
// fails on this source. The runner must be idle.
bool rewriter_run(runner *runner, const source *from, const char *name, source *to);
