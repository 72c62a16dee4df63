// testing -> sanitizing -> shrinking -> confirming -> supplying a file -> gathering -> locating
//
// A right solution stops after the second. A failure skips the stages that cannot tell it anything.
// A time-out that is not confirmed goes back to the first.
#include "base/array.h"
#include "judge/search.h"

static const stage testing, sanitizing, shrinking, confirming, supplying, gathering, locating;

enum {
    MOST_SHRINK_RUNS = 300,
    REPEATS = 4,         // of a failure, to see that it stays the same
    LEAST_EVIDENCE = 60, // runs, even when no suspect is left: they may yet show a pattern
    LEAKY_BATCH = 64
};

static bool has_failure(const judge *search) {
    return search->failure.verdict != VERDICT_AC;
}

static bool is_over_limit(const attempt *run) {
    return run->verdict == VERDICT_TLE || run->verdict == VERDICT_MLE;
}

static uint64_t once(const judge *search) {
    (void)search;
    return 1;
}

static void finish(judge *search) {
    search_enter(search, NULL, 0);
}

static bool prepare(judge *search, job *next, bool made, allowance kind) {
    if (!made || !attempt_prepare(&next->run, &search->setup)) {
        search->failed = true;
        return false;
    }
    allow(search, next, kind);
    return true;
}

static bool prepare_failure(judge *search, job *next, allowance kind) {
    const instance_list *cases = &search->failure.cases;
    return prepare(search, next, attempt_add(&next->run, cases->items, cases->count), kind);
}

static void observe(judge *search, const attempt *run) {
    diagnosis_observe(&search->inquiry, run);
    pattern_observe(&search->pattern, &search->setup, run);
}

// A probe that runs out on a large input says nothing, unless time is what is in question.
static void observe_probe(judge *search, const job *done) {
    if (done->run.verdict == VERDICT_TLE)
        search->probe_wait_ms += allowance_spent(search, done);
    if (!is_over_limit(&done->run) || is_over_limit(&search->failure) ||
        attempt_is_small(&done->run))
        observe(search, &done->run);
}

// ---- The first failure ----

static void keep_failure(judge *search, const suite *source, job *done) {
    attempt_move(&search->failure, &done->run);
    search->source = source;
    search->source_test = done->index;
    bool ended = search->failure.verdict != VERDICT_TLE;
    search->failing_cpu_ms = ended ? search->failure.cpu_ms : 0;
    search->failing_wall_ms = ended ? search->failure.wall_ms : 0;
}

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

static void narrow_down(judge *search) {
    attempt *failure = &search->failure;
    shrink_free(&search->shrinking);
    search->shrinking = (shrinker){.puzzle = search->setup.puzzle,
                                   .least_size = suite_least_unproven_size(
                                       search->source, search->source_test, failure->passed)};
    diagnosis_start(&search->inquiry, search->setup.puzzle);
    if (!is_over_limit(failure))
        observe(search, failure);
    else if (!attempt_is_measured(failure, &search->setup))
        isolate_call(search);
    if (search->failed || search->setup.only || failure->verdict == VERDICT_MLE ||
        (failure->verdict == VERDICT_TLE && !attempt_is_small(failure))) {
        search_enter(search, &confirming, 0);
        return;
    }
    shrink_from(&search->shrinking, failure, SIZE_MAX);
    search_enter(search, &shrinking, 0);
}

// ---- Testing ----

static uint64_t count_tests(const judge *search) {
    return suite_test_count(&search->plain);
}

static bool plan_test(judge *search, job *next) {
    next->trial.shown = search->setup.only;
    return prepare(search, next, suite_make(&search->plain, next->index, &next->run.cases),
                   ALLOW_LIMIT);
}

static void count_pass(judge *search, uint64_t test, attempt *run) {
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
    search_enter(search, &sanitizing, 0);
}

// Where the home judge runs a sanitizer, what looks like a wrong answer may be a crash there.
static void weigh_test(judge *search, job *done) {
    verdict seen = done->run.verdict;
    if (seen == VERDICT_AC) {
        count_pass(search, done->index, &done->run);
        return;
    }
    keep_failure(search, &search->plain, done);
    search->failing_cases = search->failure.passed + 1;
    if (search->setup.sanitizer == SANITIZER_DECIDES && seen <= VERDICT_RE)
        start_sanitizing(search);
    else
        narrow_down(search);
}

static void end_testing(judge *search) {
    if (search->setup.sanitizer == SANITIZER_NONE)
        finish(search);
    else
        start_sanitizing(search);
}

static const stage testing = {N_("Checking"), count_tests, plan_test, weigh_test, end_testing};

// ---- Sanitizing ----

static uint64_t count_sanitized(const judge *search) {
    return suite_test_count(&search->sanitized);
}

static bool plan_sanitized(judge *search, job *next) {
    next->run.sanitized = true;
    next->trial.shown = search->setup.sanitizer == SANITIZER_ADVISES;
    return prepare(search, next, suite_make(&search->sanitized, next->index, &next->run.cases),
                   ALLOW_LIMIT);
}

static void end_sanitizing(judge *search) {
    if (has_failure(search))
        narrow_down(search);
    else
        finish(search);
}

static void weigh_sanitized(judge *search, job *done) {
    verdict seen = done->run.verdict;
    if (search->setup.sanitizer == SANITIZER_DECIDES &&
        (seen == VERDICT_WA || seen == VERDICT_RE)) {
        keep_failure(search, &search->sanitized, done);
        narrow_down(search);
    } else if (seen == VERDICT_RE && done->run.fault.length > 0) {
        attempt_move(&search->finding, &done->run);
        finish(search);
    } else if (seen != VERDICT_AC) {
        // Sanitized runs never decide time or memory. What this one left untried proves nothing.
        search->sanitized.tests[done->index].count = 0;
        search->sanitized.complete_size = 0;
        if (seen == VERDICT_TLE)
            end_sanitizing(search);
    }
}

static const stage sanitizing = {N_("Checking with sanitizers"), count_sanitized, plan_sanitized,
                                 weigh_sanitized, end_sanitizing};

// ---- Shrinking ----

static uint64_t count_steps(const judge *search) {
    return search->shrinking.count;
}

static bool plan_step(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    return prepare(
        search, next,
        shrink_apply(&search->shrinking, (size_t)next->index, &search->failure, &next->run),
        ALLOW_PROBE);
}

static void end_shrinking(judge *search) {
    search_enter(search, &confirming, 0);
}

static void weigh_step(judge *search, job *done) {
    observe_probe(search, done);
    if (done->run.verdict == search->failure.verdict) {
        if (search->first.cases.count == 0)
            attempt_move(&search->first, &search->failure);
        attempt_move(&search->failure, &done->run);
        shrink_from(&search->shrinking, &search->failure, (size_t)done->index);
        search_enter(search, &shrinking, 0);
    }
    // The rest of the probes' time is kept for gathering evidence.
    if (++search->shrink_runs >= MOST_SHRINK_RUNS ||
        5 * search->probe_wait_ms > 3 * (uint64_t)search->setup.time_limit_ms)
        end_shrinking(search);
}

static const stage shrinking = {N_("Shrinking"), count_steps, plan_step, weigh_step, end_shrinking};

// ---- Confirming ----

static uint64_t count_repeats(const judge *search) {
    return is_over_limit(&search->failure) || search->setup.only ? 1 : REPEATS;
}

static bool plan_repeat(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    next->trial.shown = next->index == 0;
    return prepare_failure(search, next,
                           is_over_limit(&search->failure) ? ALLOW_LIMIT_ALONE : ALLOW_LIMIT);
}

static void end_confirming(judge *search) {
    search_enter(search, &supplying, 0);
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
    search->failing_cases = search->probe_wait_ms = search->shrink_runs = 0;
    if (!batched) {
        count_pass(search, test, passed);
        search_enter(search, &testing, test + 1);
        return;
    }
    // The calls are too costly to come so many at a time.
    bool leaky = excused == VERDICT_MLE && search->plain.batch > LEAKY_BATCH;
    suite_plan(&search->plain, &search->setup, leaky ? LEAKY_BATCH : 1);
    search->cases = 0;
    search_enter(search, &testing, 0);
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
        diagnosis_start(&search->inquiry, search->setup.puzzle);
        pattern_free(&search->pattern);
        search->only_slow = true;
        search_enter(search, &confirming, 0);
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

static const stage confirming = {N_("Confirming"), count_repeats, plan_repeat, weigh_repeat,
                                 end_confirming};

// ---- Supplying the file that the solution seems to open ----

static bool plan_file(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    next->trial.input_file = true;
    return search->setup.input_file &&
           prepare_failure(search, next,
                           search->failure.verdict == VERDICT_TLE ? ALLOW_PROBE : ALLOW_LIMIT);
}

static void weigh_file(judge *search, job *done) {
    const attempt *run = &done->run, *failure = &search->failure;
    bool changed = failure->verdict != VERDICT_WA ||
                   !span_equal(span_of(&run->output), span_of(&failure->output));
    if (run->verdict == VERDICT_AC || (run->verdict == VERDICT_WA && changed && !search->cause))
        search->cause = &cause_reads_file;
}

static void end_supplying(judge *search) {
    if (search->cause == &cause_reads_file) {
        finish(search);
    } else if (search->cause || search->setup.only || search->only_slow ||
               search->failure.verdict == VERDICT_MLE) {
        search_enter(search, &locating, 0);
    } else {
        const suspect *first = diagnosis_first_suspect(&search->inquiry);
        search->favourite = first ? *first : (suspect){0};
        suite_plan_evidence(
            &search->evidence, &search->setup, search->plain.batch,
            search->failure.verdict == VERDICT_TLE ? 0 : attempt_largest_size(&search->failure));
        search_enter(search, &gathering, 0);
    }
}

static const stage supplying = {N_("Confirming"), once, plan_file, weigh_file, end_supplying};

// ---- Gathering evidence ----

// Only a few hangs can be waited for. So it goes through the tests twice, and leaves those on
// which the favourite suspect would hang until the second time.
static uint64_t count_evidence(const judge *search) {
    return 2 * suite_test_count(&search->evidence);
}

static bool plan_evidence(judge *search, job *next) {
    uint64_t tests = suite_test_count(&search->evidence);
    bool made = suite_make(&search->evidence, next->index % tests, &next->run.cases);
    bool hangs =
        made && search->failure.verdict == VERDICT_TLE && search->favourite.mistake &&
        diagnosis_predict(&search->inquiry, &search->favourite, &next->run) == FATE_NEVER_ENDS;
    next->run.sanitized = search->failure.sanitized;
    return (!made || hangs == (next->index >= tests)) && prepare(search, next, made, ALLOW_PROBE);
}

// The tests that passed are evidence too. Making them again costs a right solution nothing.
static void recall_passes(judge *search) {
    const suite *source = search->source;
    for (uint64_t test = 0; test < search->source_test && !search->failed; test++) {
        attempt run = {.cpu_ms = test < source->test_count ? source->tests[test].cpu_ms : 0};
        search->failed |=
            !suite_make(source, test, &run.cases) || !attempt_prepare(&run, &search->setup);
        buffer_append(&run.output, &run.expected);
        search->failed |= run.output.failed;
        run.passed = run.cases.count;
        if (!search->failed && run.passed > 0)
            observe(search, &run);
        attempt_free(&run);
    }
}

static void end_gathering(judge *search) {
    recall_passes(search);
    search->cause = diagnosis_cause(&search->inquiry);
    search->gathered = true;
    search_enter(search, &locating, 0);
}

static void weigh_evidence(judge *search, job *done) {
    observe_probe(search, done);
    if (search->probe_wait_ms >= search->setup.time_limit_ms ||
        (done->index >= LEAST_EVIDENCE && !diagnosis_is_open(&search->inquiry)))
        end_gathering(search);
}

static const stage gathering = {N_("Looking for the cause"), count_evidence, plan_evidence,
                                weigh_evidence, end_gathering};

// ---- Locating the faulty line ----

static bool plan_location(judge *search, job *next) {
    next->run.sanitized = next->trial.shown = true;
    return search->setup.sanitizer != SANITIZER_NONE && !search->failure.sanitized &&
           search->failure.verdict <= VERDICT_RE && prepare_failure(search, next, ALLOW_PROBE);
}

static void weigh_location(judge *search, job *done) {
    if (done->run.verdict == VERDICT_RE)
        attempt_move(&search->finding, &done->run);
}

static const stage locating = {N_("Checking with sanitizers"), once, plan_location, weigh_location,
                               finish};

void stages_start(judge *search) {
    suite_plan(&search->plain, &search->setup, suite_largest_batch(&search->setup));
    search_enter(search, &testing, 0);
}
