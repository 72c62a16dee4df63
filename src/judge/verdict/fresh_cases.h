// Chooses the cases that run in a fresh process before a solution is accepted.
#pragma once

#include "judge/run/run.h"

// So many of each kind.
enum {
    FRESH_SAMPLES = 8, // with the very first case
    FRESH_LARGEST = 10,
    FRESH_LAST = 6,     // where a problem puts its hardest, however short
    FRESH_WORDIEST = 1, // with the longest answer
    FRESH_SLOWEST = 1,
    FRESH_SPREAD = 5,
    FRESH_CASES =
        FRESH_SAMPLES + FRESH_LARGEST + FRESH_LAST + FRESH_WORDIEST + FRESH_SLOWEST + FRESH_SPREAD
};

typedef struct {
    uint64_t number, rank;
    bool warm; // it has passed only a warm run
} ranked_case;

// Starts from {0}.
typedef struct {
    ranked_case chosen[FRESH_CASES];
} fresh_cases;

// Takes note of a case of SUITE_VERDICT that has passed.
void fresh_cases_offer(fresh_cases *fresh, uint64_t seed, uint64_t number, const judged_run *run);
