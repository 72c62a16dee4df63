#include "judge/stages.h"

bool is_over_limit(const attempt *run) {
    return run->verdict == VERDICT_TLE || run->verdict == VERDICT_MLE;
}

uint64_t stage_once(const judge *search) {
    (void)search;
    return 1;
}

void stage_finish(judge *search) {
    search_enter(search, NULL, 0);
}

bool stage_prepare(judge *search, job *next, bool made, allowance kind) {
    if (!made || !attempt_prepare(&next->run, &search->setup)) {
        search->failed = true;
        return false;
    }
    allow(search, next, kind);
    return true;
}

bool stage_prepare_failure(judge *search, job *next, allowance kind) {
    const instance_list *cases = &search->failure.cases;
    return stage_prepare(search, next, attempt_add(&next->run, cases->items, cases->count), kind);
}

void observe(judge *search, const attempt *run) {
    if (search->setup.only)
        return; // one input is no evidence, and may be past what the models can take
    diagnosis_observe(&search->inquiry, run);
    pattern_observe(&search->pattern, &search->setup, run);
}

// Probes are short enough for a stall of the machine to pass for a hang, and clear the true cause.
bool repeat_doubtful_probe(judge *search, const job *done) {
    bool doubtful = done->run.ending == RUN_TIMED_OUT && search->failure.verdict != VERDICT_TLE &&
                    attempt_is_small(&done->run);
    search->also_hangs |= doubtful && search->repeating_probe;
    search->repeating_probe = doubtful && !search->also_hangs;
    if (search->repeating_probe) {
        search->probe_wait_ms += allowance_spent(search, done);
        search_enter(search, search->stage, done->index);
    }
    return search->repeating_probe;
}

// A probe that runs out on a large input says nothing, unless time is what is in question.
void observe_probe(judge *search, const job *done) {
    if (done->run.ending == RUN_TIMED_OUT)
        search->probe_wait_ms += allowance_spent(search, done);
    if (!is_over_limit(&done->run) || is_over_limit(&search->failure) ||
        attempt_is_small(&done->run))
        observe(search, &done->run);
}

void keep_failure(judge *search, const suite *source, job *done) {
    attempt_move(&search->failure, &done->run);
    search->source = source;
    search->source_test = done->index;
    bool ended = search->failure.verdict != VERDICT_TLE && search->failure.ending != RUN_TIMED_OUT;
    search->failing_cpu_ms = ended ? search->failure.cpu_ms : 0;
    search->failing_wall_ms = ended ? search->failure.wall_ms : 0;
}

void stages_start(judge *search) {
    suite_plan(&search->plain, &search->setup, suite_largest_batch(&search->setup));
    search_enter(search, &testing_stage, 0);
}
