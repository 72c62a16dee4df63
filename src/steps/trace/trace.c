#include "steps/trace/trace.h"

#include <stdlib.h>

void trace_free(trace *trace) {
    free(trace->steps);
    free(trace->calls);
    free(trace->changes);
    free(trace->assignments);
    free(trace->samples);
    free(trace->muted);
    buffer_free(&trace->output);
}

step_id trace_last_turn(const trace *trace, size_t line, step_id id) {
    while (id > 0 && trace->steps[id].line != line)
        id--;
    return id;
}
