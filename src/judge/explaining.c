// The stages that look for the reason behind a failure.
#include "base/array.h"
#include "judge/stages.h"

// So many runs are made even when no suspect is left, as they may yet show a pattern.
enum { LEAST_EVIDENCE = 60 };

static bool plan_file(judge *search, job *next) {
    next->run.sanitized = search->failure.sanitized;
    next->trial.input_file = true;
    return search->setup.input_file &&
           stage_prepare_failure(
               search, next, search->failure.verdict == VERDICT_TLE ? ALLOW_PROBE : ALLOW_LIMIT);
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
        stage_finish(search);
    } else if (search->cause || search->setup.only || search->only_slow ||
               search->failure.verdict == VERDICT_MLE) {
        search_enter(search, &locating_stage, 0);
    } else {
        const suspect *first = diagnosis_first_suspect(&search->inquiry);
        search->favourite = first ? *first : (suspect){0};
        suite_plan_evidence(
            &search->evidence, &search->setup, search->plain.batch,
            search->failure.verdict == VERDICT_TLE ? 0 : attempt_largest_size(&search->failure));
        search_enter(search, &gathering_stage, 0);
    }
}

const stage supplying_stage = {N_("Confirming"), stage_once, plan_file, weigh_file, end_supplying};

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
    return (!made || hangs == (next->index >= tests)) &&
           stage_prepare(search, next, made, ALLOW_PROBE);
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

    search->gathered = true;
    search_enter(search, &locating_stage, 0);
}

static void weigh_evidence(judge *search, job *done) {
    if (repeat_doubtful_probe(search, done))
        return;
    observe_probe(search, done);
    if (!may_probe_on(search) ||
        (done->index >= LEAST_EVIDENCE && !diagnosis_is_open(&search->inquiry)))
        end_gathering(search);
}

const stage gathering_stage = {N_("Looking for the cause"), count_evidence, plan_evidence,
                               weigh_evidence, end_gathering};

static bool plan_location(judge *search, job *next) {
    next->run.sanitized = next->trial.shown = true;
    // Where the sanitizer decides, it has had its turn, though perhaps not on this input.
    sanitizer_role role = search->setup.sanitizer;
    bool useful = role == SANITIZER_ADVISES ||
                  (role == SANITIZER_DECIDES && search->failure.verdict <= VERDICT_RE);
    return useful && !search->failure.sanitized && search->failure.verdict != VERDICT_MLE &&
           stage_prepare_failure(search, next, ALLOW_PROBE);
}

static void weigh_location(judge *search, job *done) {
    if (done->run.verdict == VERDICT_RE)
        attempt_move(&search->finding, &done->run);
}

const stage locating_stage = {N_("Checking with sanitizers"), stage_once, plan_location,
                              weigh_location, stage_finish};
