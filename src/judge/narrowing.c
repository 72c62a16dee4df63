// The stages that make a failure small, and make sure of it.
#include "base/array.h"
#include "judge/stages.h"

enum {
    MOST_SHRINK_RUNS = 300,
    REPEATS = 4, // of a failure, to see that it stays the same
    LEAKY_BATCH = 64
};

// A driver's batch adds up time and leaks, so only the call that was under way is in question.
// But a hang after a few quick calls may need what those left behind.
static void isolate_call(judge *search) {
    enum { FEW_CALLS = 10 };
    attempt *failure = &search->failure, part = {.verdict = failure->verdict,
                                                 .cpu_ms = failure->cpu_ms,
                                                 .wall_ms = failure->wall_ms};
    size_t calls = failure->passed + 1;
    bool quick = (uint64_t)search->quickest_ms * 4 * calls < search->setup.time_limit_ms;
    size_t kept = failure->verdict == VERDICT_TLE && calls <= FEW_CALLS && quick ? calls : 1;
    search->failed |= !attempt_add(&part, failure->cases.items + calls - kept, kept);
    part.passed = kept - 1;
    attempt_move(failure, &part);
}

void narrow_down(judge *search) {
    attempt *failure = &search->failure;
    search->shrinking.puzzle = search->setup.puzzle;
    search->least_size =
        suite_least_unproven_size(search->source, search->source_test, failure->passed);
    diagnosis_start(&search->inquiry, &search->setup);
    if (!is_over_limit(failure))
        observe(search, failure);
    else if (!attempt_is_measured(failure, &search->setup))
        isolate_call(search);
    if (search->failed || search->setup.only || failure->verdict == VERDICT_MLE ||
        (failure->verdict == VERDICT_TLE && !attempt_is_small(failure))) {
        search_enter(search, &confirming_stage, 0);
        return;
    }
    shrink_from(&search->shrinking, failure, SIZE_MAX);
    search_enter(search, &shrinking_stage, 0);
}

static uint64_t count_steps(const judge *search) {
    return search->shrinking.count;
}

static bool plan_step(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    return stage_prepare(
        search, next,
        shrink_apply(&search->shrinking, (size_t)next->index, &search->failure, &next->run),
        ALLOW_PROBE);
}

static void end_shrinking(judge *search) {
    search_enter(search, &confirming_stage, 0);
}

static void weigh_step(judge *search, job *done) {
    if (repeat_doubtful_probe(search, done))
        return;
    observe_probe(search, done);
    search->shrink_cpu_ms += done->run.cpu_ms;
    if (done->run.verdict == search->failure.verdict) {
        if (search->first.cases.count == 0)
            attempt_move(&search->first, &search->failure);
        attempt_move(&search->failure, &done->run);
        shrink_from(&search->shrinking, &search->failure, (size_t)done->index);
        search_enter(search, &shrinking_stage, 0);
    }
    if (++search->shrink_runs >= MOST_SHRINK_RUNS || !may_shrink_on(search))
        end_shrinking(search);
}

const stage shrinking_stage = {N_("Shrinking"), count_steps, plan_step, weigh_step, end_shrinking};

static uint64_t count_repeats(const judge *search) {
    return is_over_limit(&search->failure) || search->setup.only ? 1 : REPEATS;
}

static bool plan_repeat(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    next->trial.shown = next->index == 0;
    return stage_prepare_failure(search, next,
                                 is_over_limit(&search->failure) ? ALLOW_LIMIT_ALONE : ALLOW_LIMIT);
}

static void end_confirming(judge *search) {
    search_enter(search, &supplying_stage, 0);
}

static void resume_testing(judge *search, attempt *passed) {
    verdict excused = search->failure.verdict;
    uint64_t test = search->source_test;
    bool batched = search->setup.function && search->plain.batch > 1 &&
                   (test >= search->plain.test_count || search->plain.tests[test].count > 1);
    search->crowded |= !batched && excused == VERDICT_TLE &&
                       search->failure.cpu_ms > search->setup.time_limit_ms / 2;
    attempt_free(&search->failure);
    attempt_free(&search->first);
    pattern_free(&search->pattern);
    search->failing_cases = search->probe_wait_ms = search->shrink_cpu_ms = search->shrink_runs = 0;
    if (!batched) {
        count_pass(search, test, passed);
        search_enter(search, &testing_stage, test + 1);
        return;
    }
    // The calls are too costly to come so many at a time.
    bool leaky = excused == VERDICT_MLE && search->plain.batch > LEAKY_BATCH;
    suite_plan(&search->plain, &search->setup, leaky ? LEAKY_BATCH : 1);
    search->cases = 0;
    search_enter(search, &testing_stage, 0);
}

// Noise can stretch a run, but hardly from nothing to the whole limit, and not twice.
static bool hangs_by_chance(judge *search, const attempt *passed) {
    uint32_t limit = search->setup.time_limit_ms;
    return search->failure.verdict == VERDICT_TLE && search->failure.cpu_ms >= limit &&
           limit >= 500 && passed->cpu_ms < limit / 50 && !search->setup.function &&
           ++search->freak_timeouts >= 2;
}

static void weigh_limit(judge *search, job *done) {
    attempt *run = &done->run;
    if (is_over_limit(run)) {
        attempt_move(&search->failure, run);
        observe(search, &search->failure);
    } else if (search->first.cases.count > 0 &&
               attempt_is_measured(&search->first, &search->setup)) {
        // The probes were misled by a solution that is only slow. Go back to where they began.
        attempt_move(&search->failure, &search->first);
        diagnosis_start(&search->inquiry, &search->setup);
        pattern_free(&search->pattern);
        search->only_slow = true;
        search_enter(search, &confirming_stage, 0);
    } else if (run->verdict != VERDICT_AC) {
        done->index = search->source_test;
        keep_failure(search, search->source, done);
        narrow_down(search);
    } else if (hangs_by_chance(search, run)) {
        attempt_move(&search->second, run);
        search->cause = &cause_nondeterministic;
    } else {
        resume_testing(search, run);
    }
}

static void weigh_repeat(judge *search, job *done) {
    attempt *failure = &search->failure, *run = &done->run;
    if (is_over_limit(failure)) {
        weigh_limit(search, done);
        return;
    }
    bool same =
        run->verdict == failure->verdict &&
        (run->verdict != VERDICT_WA ||
         compare_output(span_of(&failure->output), span_of(&run->output)).likeness == OUTPUT_SAME);
    if (same && done->trial.shown) {
        attempt_move(failure, run);
    } else if (!same) {
        // Passing a limit this time is no different answer; it may be noise.
        search->cause = is_over_limit(run) ? NULL : &cause_nondeterministic;
        attempt_move(&search->second, run);
        end_confirming(search);
    }
}

const stage confirming_stage = {N_("Confirming"), count_repeats, plan_repeat, weigh_repeat,
                                end_confirming};
