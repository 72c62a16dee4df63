// One input, and what the solution made of it.
#pragma once

#include "judge/compare.h"
#include "judge/judge.h"

// Starts from {0}. Functions that return bool return false when memory runs out.
typedef struct {
    instance_list cases;
    buffer input, expected;
    bool sanitized;

    run_ending ending;
    buffer output, errors, fault;
    uint32_t cpu_ms, wall_ms; // these three are above an empty program's
    uint64_t memory_kb;
    verdict verdict;
    size_t passed; // how many instances were answered rightly before anything went wrong
} attempt;

// Adds copies of instances to the input.
bool attempt_add(attempt *run, const instance *items, size_t count);

// Once the instances are there, writes the input and the right output.
bool attempt_prepare(attempt *run, const judge_setup *setup);

// Keeps the outcome, and gives it a verdict.
bool attempt_judge(attempt *run, const judge_setup *setup, const outcome *what);

// Whether its time and memory say anything about the solution. A sanitizer adds to both, and a
// driver's batch adds up what the home judge would measure one call at a time.
bool attempt_is_measured(const attempt *run, const judge_setup *setup);

// Whether the input is so small that only a program that never ends would run out of time.
bool attempt_is_small(const attempt *run);

size_t attempt_largest_size(const attempt *run);

// Frees `to`, and leaves `from` as {0}.
void attempt_move(attempt *to, attempt *from);
void attempt_free(attempt *run);
