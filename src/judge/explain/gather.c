// The explainers that add runs on other cases to the evidence.
#include "judge/explain/explainer.h"

typedef struct {
    bool sanitized;
    const mistake_model *hanging; // the likeliest model, if the failure is a hang
    unsigned hangs, ends;         // of the runs so far
} gathering;

// Only a few hangs can be waited for. So it goes through the suite twice, and leaves the cases on
// which the likeliest model would hang until the second time.
static run_list begin_more(inquiry *inquiry) {
    gathering *own = inquiry->own;
    own->sanitized |= inquiry->failure->sanitized;
    if (inquiry->failure->verdict == VERDICT_TLE)
        own->hanging = models_first_left(&inquiry->evidence->models);
    return (run_list){.suite.kind = SUITE_EVIDENCE, .laps = own->hanging ? 2 : 1};
}

static bool plan_more(inquiry *inquiry, planned_run *next) {
    const gathering *own = inquiry->own;
    next->run.sanitized = own->sanitized;
    next->request.warm = true;
    next->limit = LIMIT_PROBE;
    return true;
}

static bool has_its_turn(inquiry *inquiry, planned_run *next) {
    const gathering *own = inquiry->own;
    bool hangs = own->hanging && models_predict(&inquiry->evidence->models, own->hanging,
                                                &next->run.asked) == FATE_NEVER_ENDS;
    bool is_second_lap = next->number != next->place.number;
    return hangs == is_second_lap;
}

static series_step review_more(inquiry *inquiry, planned_run *done) {
    enum {
        LEAST_RUNS = 60,     // even when no model is left, as they may yet show a pattern
        LEAST_SLOW_RUNS = 1, // likewise, if each is slow: enough for a format error
        ENOUGH_HANGS = 6     // if it never ends on any input, waiting longer will teach nothing
    };
    gathering *own = inquiry->own;
    evidence *evidence = inquiry->evidence;
    if (!evidence_add_probe(evidence, done))
        return SERIES_REPEATS_RUN;
    own->hangs += done->run.verdict == VERDICT_TLE;
    own->ends += done->run.verdict != VERDICT_TLE;
    uint64_t least = failure_is_slow(inquiry->state) ? LEAST_SLOW_RUNS : LEAST_RUNS;
    bool enough = (own->hangs >= ENOUGH_HANGS && own->ends == 0) ||
                  (done->number >= least && !models_first_left(&evidence->models));
    return enough || !evidence_may_probe(evidence) ? SERIES_ENDS : SERIES_GOES_ON;
}

// Runs SUITE_EVIDENCE, which refutes the models that do not fit.
const explainer more_cases_explainer = {.own_size = sizeof(gathering),
                                        .begin = begin_more,
                                        .plan = plan_more,
                                        .review = review_more,
                                        .keeps = has_its_turn};

static run_list begin_sanitized(inquiry *inquiry) {
    gathering *own = inquiry->own;
    if (!run_shows_memory_error(&inquiry->sanitized) ||
        !models_leave_crash_open(&inquiry->evidence->models))
        return some_runs(0);
    evidence_restart(inquiry->evidence);
    evidence_add(inquiry->evidence, &inquiry->sanitized);
    own->sanitized = true;
    return begin_more(inquiry);
}

// A memory error crashes by chance, but under a sanitizer always. So this one replaces the evidence
// with runs of that build.
const explainer sanitized_cases_explainer = {.own_size = sizeof(gathering),
                                             .begin = begin_sanitized,
                                             .plan = plan_more,
                                             .review = review_more,
                                             .keeps = has_its_turn};

static run_list begin_passed(inquiry *inquiry) {
    return some_runs(inquiry->state->failure.found.number);
}

static bool plan_passed(inquiry *inquiry, planned_run *next) {
    const test_results *tests = &inquiry->state->tests;
    suite_kind suite = inquiry->state->failure.found.suite;
    const uint16_t *cpu_ms = suite == SUITE_SANITIZED ? tests->sanitized_cpu_ms : tests->cpu_ms;
    next->place = (case_place){suite, next->number};
    next->limit = LIMIT_NO_RUN;
    next->run.cpu_ms = next->number < MOST_TIMED_CASES ? cpu_ms[next->number] : 0;
    return next->run.cpu_ms != DID_NOT_PASS;
}

static series_step review_passed(inquiry *inquiry, planned_run *done) {
    judged_run *run = &done->run;
    buffer_append(&run->output, &run->asked.expected);
    run->passed = run->asked.instances;
    evidence_add(inquiry->evidence, run);
    return SERIES_GOES_ON;
}

// Adds the tests that passed. They are made again, so that a right solution need not keep them.
const explainer passed_cases_explainer = {
    .begin = begin_passed, .plan = plan_passed, .review = review_passed, .ignores_budget = true};

static run_list begin_predictable(inquiry *inquiry) {
    bool wanted = models_leave_output_open(&inquiry->evidence->models);
    return wanted ? runs_of_tests(inquiry->state) : some_runs(0);
}

static bool plan_predictable(inquiry *inquiry, planned_run *next) {
    enum { MOST_CASES = 300 };
    next->run.sanitized = inquiry->failure->sanitized;
    next->request.warm = true;
    next->limit = LIMIT_PROBE;
    return next->number >= inquiry->state->tests.next && next->number < MOST_CASES;
}

static bool is_predictable(inquiry *inquiry, planned_run *next) {
    model_scores *models = &inquiry->evidence->models;
    for (size_t i = 0; next->run.asked.small && i < models->count; i++)
        if (!models->scores[i].refuted &&
            models_predict(models, models->scores[i].model, &next->run.asked) == FATE_ENDS)
            return true;
    return false;
}

static series_step review_predictable(inquiry *inquiry, planned_run *done) {
    evidence *evidence = inquiry->evidence;
    if (!evidence_add_probe(evidence, done))
        return SERIES_REPEATS_RUN;
    bool goes_on = models_leave_output_open(&evidence->models) && evidence_may_probe(evidence);
    return goes_on ? SERIES_GOES_ON : SERIES_ENDS;
}

// A model that mostly leaves its array fits any crash. This runs the tests on which it does not.
const explainer predictable_cases_explainer = {.begin = begin_predictable,
                                               .plan = plan_predictable,
                                               .review = review_predictable,
                                               .keeps = is_predictable};
