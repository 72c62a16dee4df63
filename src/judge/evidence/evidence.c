#include "judge/evidence/evidence.h"

#include "base/array.h"
#include "judge/run/limits.h"

void evidence_free(evidence *evidence) {
    outputs_free(&evidence->outputs);
    models_free(&evidence->models);
    pattern_free(&evidence->pattern);
    problem_case_free(evidence->state->setup.problem, &evidence->ordinary);
    evidence->ordinary_verdict = VERDICT_AC;
}

void evidence_restart(evidence *evidence) {
    evidence_free(evidence);
    models_start(&evidence->models, &evidence->state->setup, evidence->state->fix.error);
    evidence->probe_wait_ms = 0;
}

void evidence_keep_ordinary(evidence *evidence, const judged_run *run) {
    const problem *problem = evidence->state->setup.problem;
    problem_case_free(problem, &evidence->ordinary);
    problem->methods->copy(problem, &run->asked, 0, run->asked.instances, &evidence->ordinary);
    evidence->ordinary_verdict = run->verdict;
}

void evidence_add(evidence *evidence, const judged_run *run) {
    const judge_setup *setup = &evidence->state->setup;
    if (setup->problem->given)
        return; // one input is no evidence, and may be past what the models can take
    outputs_add(&evidence->outputs, run);
    models_add(&evidence->models, run);
    pattern_add(&evidence->pattern, setup, run);
    if (is_wrong_or_crashed(run->verdict) && !run->asked.degenerate && !run->asked.doubtful &&
        (evidence->ordinary_verdict == VERDICT_AC ||
         run->asked.input.length < evidence->ordinary.input.length))
        evidence_keep_ordinary(evidence, run);
}

bool evidence_add_probe(evidence *evidence, const planned_run *done) {
    const judged_run *run = &done->run, *failure = &evidence->state->failure.run;
    if (run->ending == RUN_TIMED_OUT)
        evidence->probe_wait_ms += run_was_idle(run) ? done->request.wall_ms
                                                     : probe_limit_ms(evidence->state, &run->asked);
    // Probes are so short that a stall of the machine can pass for a hang, and refute the true
    // cause.
    bool unexpected =
        run->ending == RUN_TIMED_OUT && failure->verdict != VERDICT_TLE && run->asked.small;
    evidence->also_hangs |= unexpected && evidence->repeating_probe;
    evidence->repeating_probe = unexpected && !evidence->also_hangs;
    if (evidence->repeating_probe)
        return false;
    // A probe that runs out on a large input says nothing, unless time is what is in question.
    if (!run_is_over_limit(run) || run_is_over_limit(failure) || run->asked.small)
        evidence_add(evidence, run);
    return true;
}

uint64_t probe_budget_ms(const judge_state *state) {
    enum { MOST_FOR_TINY_HANGS_MS = 1200 };
    const judged_run *failure = &state->failure.run;
    bool hangs = failure->verdict == VERDICT_TLE && failure->asked.input.length <= TINY_INPUT;
    return smaller(state->setup.time_limit_ms, hangs ? MOST_FOR_TINY_HANGS_MS : UINT32_MAX);
}

bool evidence_may_probe(const evidence *evidence) {
    uint64_t budget = probe_budget_ms(evidence->state);
    return evidence->probe_wait_ms + budget / 5 < budget;
}
