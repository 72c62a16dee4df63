// The judge's own state. judge.c keeps the trials in order, the stages decide what to try and what
// it means, allowance.c how long to wait, and conclude.c what to report.
#pragma once

#include "judge/diagnosis.h"
#include "judge/pattern.h"
#include "judge/shrink.h"
#include "judge/suite.h"

// A trial from the moment it is planned until it is weighed.
typedef struct job {
    trial trial;
    attempt run;
    uint64_t index; // within its stage
    enum { JOB_READY, JOB_OUT, JOB_BACK } state;
    bool wanted;
    struct job *next;
} job;

// A stage is a numbered series of trials. Outcomes are weighed in that order, and any of them may
// end the stage early by entering another.
typedef struct {
    const char *label;
    uint64_t (*length)(const judge *search);
    bool (*plan)(judge *search, job *next); // false to leave that number out
    void (*weigh)(judge *search, job *done);
    void (*end)(judge *search); // after the last; it must enter another stage
} stage;

struct judge {
    judge_setup setup;
    bool failed; // no memory

    const stage *stage; // NULL once it is done
    uint64_t cursor, weighed;
    job *jobs; // oldest first
    uint64_t next_id;

    suite plain, sanitized, evidence;
    uint64_t cases, failing_cases;    // in the tests that passed, and in the one that did not
    uint32_t slowest_ms, quickest_ms; // of the runs that passed
    uint64_t largest_kb;
    bool crowded;            // a run passed alone after timing out in company
    unsigned freak_timeouts; // of runs that took no time at all when repeated

    attempt failure; // the smallest so far; its verdict is AC while there is none
    attempt first;   // the input that failed first, once a smaller one has taken its place
    const suite *source;
    uint64_t source_test; // where it came from: all before it have passed
    size_t least_size;    // every smaller instance has passed
    uint32_t failing_cpu_ms, failing_wall_ms;
    shrinker shrinking;
    unsigned shrink_runs;
    bool only_slow; // what timed out in a probe ended within the limit
    uint64_t shrink_cpu_ms;
    uint64_t probe_wait_ms; // spent on probes that timed out
    bool repeating_probe;
    bool also_hangs; // a probe timed out twice, though the failure is of another kind

    diagnosis inquiry;
    suspect favourite;
    pattern pattern;
    bool gathered;
    const cause *cause; // one that needs no model
    attempt second;     // a run of the same input that went differently
    attempt finding;    // a sanitized run that found something
    attempt given;      // the user's own input, if it passed
};

// Drops every trial that has not been weighed, and goes on from that number of another stage.
void search_enter(judge *search, const stage *next, uint64_t index);

void stages_start(judge *search);

typedef enum {
    ALLOW_LIMIT,
    ALLOW_LIMIT_ALONE, // to settle a time-out
    ALLOW_PROBE
} allowance;

// Sets the trial's limits, once its input is prepared.
void allow(const judge *search, job *next, allowance kind);

// What a probe that timed out has cost in waiting.
uint32_t allowance_spent(const judge *search, const job *done);

bool may_shrink_on(const judge *search);
bool may_probe_on(const judge *search);

// Whether a run that timed out was asleep or blocked, rather than computing.
bool was_idle(const attempt *run);

// False without memory. It takes buffers from the search.
bool conclude(judge *search, judge_result *result);
