// A series is a numbered list of runs that serve one purpose. Several may be under way at once, but
// their outcomes are reviewed in the order of their numbers.
#pragma once

#include "judge/request.h"
#include "judge/run/state.h"

// How long a run may take. limits.c has the figures.
typedef enum {
    LIMIT_FULL,
    LIMIT_FULL_ALONE, // while nothing else runs, to settle a time-out
    LIMIT_SHORT,      // a small part of the time limit for a small case, and else all of it
    LIMIT_PROBE,      // a few times what the solution usually needs
    LIMIT_TIMING,     // as long as a measurement is worth waiting for
    LIMIT_TRACE,      // the limits, and what a tracer needs on top
    LIMIT_NO_RUN      // the case is only made
} limit_kind;

// One run, from the moment it is planned until it is reviewed.
typedef struct {
    uint64_t number;     // within its series
    bool of_failure;     // its case is the failure's,
    case_place place;    // or else this one
    bool takes_doubtful; // or else a doubtful case is left out
    limit_kind limit;
    judge_request request; // the series sets the options; the queue adds the input and the limits
    judged_run run;        // the series may set `sanitized`; the queue fills in the rest
} planned_run;

typedef enum {
    SERIES_GOES_ON,
    SERIES_REPEATS_RUN, // and then goes on
    SERIES_STARTS_OVER, // with `begin`
    SERIES_ENDS         // as it also does after its last run
} series_step;

typedef struct {
    const char *label; // for the progress line; goes through tr()
    // Returns the number of runs, which is 0 if the series has nothing to do.
    uint64_t (*begin)(void *context);
    // Says which case to run, and how. False leaves that number out.
    bool (*plan)(void *context, planned_run *next);
    // It may take what it wants out of the run. If NULL, nothing is reviewed.
    series_step (*review)(void *context, planned_run *done);
    // Once the case is made, false still leaves it out. May be NULL.
    bool (*keeps)(void *context, const planned_run *next);
} series;
