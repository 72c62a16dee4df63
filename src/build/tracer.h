// Runs a program under its language's tracer. The outcome's output is then the trace.
#pragma once

#include "build/aside.h"

enum { MOST_TRACER_FILES = 4 };

// What a traced run needs beyond the solution's own build. Starts from {0}.
typedef struct tracing {
    const build *like;
    const tracer *tracer;
    asset files[MOST_TRACER_FILES];
    size_t file_count;
    file_path folder; // that holds them
    word_list options;
    build rebuilt;
    aside aside;
} tracing;

// Whether this machine has what the tracer needs.
bool tracer_is_at_hand(const language *language);

// Gets ready to trace a build that has succeeded, unless that is done. If the solution must be
// built again, that only starts here, and the runner may go on with other work.
bool tracer_prepare(runner *runner, const build *like, tracing *tracing);

// `request` is a run of that build's program, and `terms` tell the tracer what to record. The
// runner must be idle. Where there can be no traced build, the outcome has no output.
bool tracer_run(runner *runner, tracing *tracing, run_request request, const char *terms,
                outcome *outcome);

void tracing_free(tracing *tracing);
