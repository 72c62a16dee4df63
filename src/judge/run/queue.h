// Sees the runs of one series through: the problem makes the case, the solution runs, the problem
// grades the output, and the series reviews the result.
#pragma once

#include "judge/run/series.h"

// Start from {.state}.
typedef struct {
    judge_state *state;
    const series *series;
    void *context;
    run_list runs;
    bool suite_may_grow;             // so the problem is asked again when the runs are over
    uint64_t planned, reviewed;      // of the runs
    uint64_t previews, next_preview; // the cases that the problem must make before it plans
    struct queued *oldest;
    uint64_t next_id;
    buffer fault; // what is wrong with the problem itself; nothing more runs then
} run_queue;

// The series before it must have ended.
void queue_start(run_queue *queue, const series *series, void *context);

// Instead of a series: lets the problem conclude on the result, with runs of its helpers.
void queue_conclude(run_queue *queue, judge_result *result);

// Reviews what has come back, and keeps one run ready. Returns whether the series has ended.
bool queue_advance(run_queue *queue);

// As in judge.h. Advance the queue after either of the first two.
const judge_request *queue_next(run_queue *queue);
void queue_record(run_queue *queue, uint64_t id, const outcome *outcome);
bool queue_wants(const run_queue *queue, uint64_t id);

void queue_free(run_queue *queue);
