// What a verdict owes to the speed of the solution's language.
#pragma once

#include "check/dispatch.h"

// Notes a pass that needed the language's extra time. After a time-out, it tries the language's
// faster interpreter, if there is one, and notes whether that passes.
bool slowness_tell(runner *runner, const check_options *options, const built_solution *solution,
                   judge_result *result);
