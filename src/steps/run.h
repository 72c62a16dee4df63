// All that is known of one traced run.
#pragma once

#include "steps/question.h"
#include "steps/replay/facts.h"

typedef struct {
    const steps_question *question;
    outline outline;
    trace trace;
    run_facts facts;
    snapshot snapshot; // for whoever needs to look at values; seek it first
} traced_run;
