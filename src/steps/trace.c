#include "steps/trace.h"

#include <stdlib.h>

#include "base/array.h"

void trace_add_step(trace *trace, step next) {
    step *steps = array_grow(trace->steps, &trace->step_capacity, trace->last + 2, sizeof *steps);
    next.first_use = trace->use_count;
    next.printed_from = next.printed_to = trace->output.length;
    trace->steps = steps;
    steps[0] = (step){0};
    steps[++trace->last] = next;
}

void trace_add_use(trace *trace, variable_use use) {
    trace->uses = array_grow(trace->uses, &trace->use_capacity, trace->use_count + 1, sizeof use);
    trace->uses[trace->use_count++] = use;
    trace->steps[trace->last].use_count++;
}

void trace_free(trace *trace) {
    free(trace->steps);
    free(trace->uses);
    free(trace->samples);
    free(trace->muted);
    buffer_free(&trace->output);
}
