// Names the problem's model of a known mistake that all the evidence bears out.
#include "judge/explain/explainer.h"

static proof conclude_any(inquiry *inquiry) {
    model_scores *models = &inquiry->evidence->models;
    proof found = {.cases = models->cases};
    found.cause = models_cause(models, sanitized_failure(inquiry), &found.exact);
    return found.cause ? found : (proof){0};
}

static proof conclude_exact(inquiry *inquiry) {
    proof found = conclude_any(inquiry);
    return found.exact ? found : (proof){0};
}

const explainer any_model_explainer = {.conclude = conclude_any};
const explainer exact_model_explainer = {.conclude = conclude_exact};
