// What the runs made about one failure have shown: while it was shrunk, and for the explainers.
#pragma once

#include "judge/evidence/models.h"
#include "judge/evidence/outputs.h"
#include "judge/evidence/pattern.h"
#include "judge/run/series.h"

// Start from {.state}.
typedef struct {
    const judge_state *state;
    output_list outputs;
    model_scores models;
    pattern pattern;
    problem_case ordinary;    // the shortest that is not degenerate, and fails
    verdict ordinary_verdict; // AC if there is none

    uint64_t probe_wait_ms; // spent on probes that timed out
    bool repeating_probe;
    bool also_hangs; // a probe timed out twice, though the failure is of another kind
} evidence;

// Forgets the runs about an earlier failure.
void evidence_restart(evidence *evidence);

void evidence_add(evidence *evidence, const judged_run *run);

// Takes a copy of that run's case as the ordinary one.
void evidence_keep_ordinary(evidence *evidence, const judged_run *run);

// Adds a run with LIMIT_PROBE, and counts what it has cost. Returns false instead if it timed out
// unexpectedly, and must be repeated.
bool evidence_add_probe(evidence *evidence, const planned_run *done);

// How long all the probes that time out may take together.
uint64_t probe_budget_ms(const judge_state *state);

// Whether enough of that is left for another probe.
bool evidence_may_probe(const evidence *evidence);

void evidence_free(evidence *evidence);
