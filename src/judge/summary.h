// Puts together the result of a judging that is over.
#pragma once

#include "judge/explain/explain.h"

// It takes the buffers that it needs out of the state and the explanation.
judge_result summarize(judge_state *state, explanation *explanation);
