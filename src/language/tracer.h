// How a solution's steps are recorded, in the form of steps/trace/reading.h.
#pragma once

#include "language/tool.h"

// All 0 for a language whose steps cannot be recorded.
typedef struct {
    tool tool;            // that it needs, besides the language's own
    const char *assets;   // the folder under build/assets/ that holds its files
    const char *options;  // with which the solution must be built again; or NULL
    const char *products; // what its own files must be compiled to; or NULL
    const char *run;      // goes before the recipe's, with {tracer} for the folder of its files
} tracer;
