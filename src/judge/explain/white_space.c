// Finds that an output is wrong in nothing but white space, where the problem's rules count that.
#include "judge/explain/explainer.h"

static proof conclude(inquiry *inquiry) {
    return (proof){.fix.ignores_spacing = run_differs_only_in_spacing(inquiry->failure)};
}

const explainer white_space_explainer = {.conclude = conclude};
