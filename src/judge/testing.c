// The stages that look for a failure.
#include "base/array.h"
#include "judge/stages.h"

static uint64_t count_tests(const judge *search) {
    return suite_test_count(&search->plain);
}

static bool plan_test(judge *search, job *next) {
    next->trial.shown = search->setup.only;
    return stage_prepare(search, next, suite_make(&search->plain, next->index, &next->run.cases),
                         ALLOW_LIMIT);
}

void count_pass(judge *search, uint64_t test, attempt *run) {
    if (search->cases == 0 || run->cpu_ms < search->quickest_ms)
        search->quickest_ms = run->cpu_ms;
    search->cases += run->cases.count;
    if (test < search->plain.test_count)
        search->plain.tests[test].cpu_ms = run->cpu_ms;
    if (attempt_is_measured(run, &search->setup) || search->setup.only) {
        search->slowest_ms = (uint32_t)larger(search->slowest_ms, run->cpu_ms);
        search->largest_kb =
            run->memory_kb > search->largest_kb ? run->memory_kb : search->largest_kb;
    }
    if (search->setup.only)
        attempt_move(&search->given, run);
}

static void start_sanitizing(judge *search) {
    suite_plan_sanitized(&search->sanitized, &search->setup);
    search_enter(search, &sanitizing_stage, 0);
}

// Where the home judge runs a sanitizer, what looks like a wrong answer or a hang may be a crash
// there.
static void weigh_test(judge *search, job *done) {
    if (done->run.verdict == VERDICT_AC) {
        count_pass(search, done->index, &done->run);
        return;
    }
    keep_failure(search, &search->plain, done);
    search->failing_cases = search->failure.passed + 1;
    if (search->setup.sanitizer == SANITIZER_DECIDES)
        start_sanitizing(search);
    else
        narrow_down(search);
}

static void end_testing(judge *search) {
    if (search->setup.sanitizer == SANITIZER_NONE)
        stage_finish(search);
    else
        start_sanitizing(search);
}

const stage testing_stage = {N_("Checking"), count_tests, plan_test, weigh_test, end_testing};

static uint64_t count_sanitized(const judge *search) {
    return suite_test_count(&search->sanitized);
}

static bool plan_sanitized(judge *search, job *next) {
    next->run.sanitized = true;
    next->trial.shown = search->setup.sanitizer == SANITIZER_ADVISES;
    return stage_prepare(
        search, next, suite_make(&search->sanitized, next->index, &next->run.cases), ALLOW_LIMIT);
}

static void end_sanitizing(judge *search) {
    if (search->failure.verdict != VERDICT_AC)
        narrow_down(search);
    else
        stage_finish(search);
}

static void weigh_sanitized(judge *search, job *done) {
    verdict seen = done->run.verdict;
    if (search->setup.sanitizer == SANITIZER_DECIDES &&
        (seen == VERDICT_WA || seen == VERDICT_RE)) {
        keep_failure(search, &search->sanitized, done);
        narrow_down(search);
    } else if (seen == VERDICT_RE && done->run.fault.length > 0) {
        attempt_move(&search->finding, &done->run);
        stage_finish(search);
    } else if (seen != VERDICT_AC) {
        // Sanitized runs never decide time or memory. What this one left untried proves nothing.
        search->sanitized.tests[done->index].count = 0;
        search->sanitized.complete_size = 0;
        if (seen == VERDICT_TLE)
            end_sanitizing(search);
    }
}

const stage sanitizing_stage = {N_("Checking with sanitizers"), count_sanitized, plan_sanitized,
                                weigh_sanitized, end_sanitizing};
