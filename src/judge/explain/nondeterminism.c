// Names the cause of a failure that did not stay the same when it was confirmed.
#include "judge/explain/explainer.h"

static proof conclude(inquiry *inquiry) {
    const judged_run *second = &inquiry->state->failure.second;
    buffer *out = &inquiry->result->second_run;
    if (!inquiry->state->failure.varies)
        return (proof){0};
    if (run_answered(second))
        buffer_append(out, &second->output);
    else
        buffer_printf(out, "(%s)", verdict_name(second->verdict, inquiry->setup->locale));
    return (proof){.cause = &cause_nondeterministic};
}

const explainer nondeterminism_explainer = {.conclude = conclude};
