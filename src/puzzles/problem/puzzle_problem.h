// A puzzle as a problem for the judge. It answers at once, and so asks for no helper.
#pragma once

#include "judge/problem.h"
#include "puzzles/puzzle.h"

typedef struct {
    uint64_t seed;             // 0 by default
    uint64_t extra_cases;      // random ones, beyond the fixed suite
    const instance_list *only; // the user's own input, to try alone; or NULL
} puzzle_choice;

// What `choice` points to must outlast the problem.
problem *puzzle_problem_new(const puzzle *puzzle, puzzle_choice choice);

const puzzle *puzzle_of(const problem *problem);

// These change the choice. The instances are copied.
void puzzle_problem_choose(problem *problem, uint64_t seed, uint64_t extra_cases);
void puzzle_problem_give(problem *problem, const instance_list *only);
