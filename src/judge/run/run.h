// One case, and what the solution made of it.
#pragma once

#include "base/compare.h"
#include "judge/result.h"
#include "judge/run/lens.h"
#include "judge/setup.h"

// Starts from {0}.
typedef struct {
    problem_case asked;
    bool sanitized, warm;

    run_ending ending;
    buffer output, errors, fault;
    uint32_t fault_line;
    uint32_t cpu_ms, wall_ms; // these three are above an empty program's
    uint64_t memory_kb;
    verdict verdict;
    size_t passed;    // how many instances were answered rightly before anything went wrong
    buffer objection; // why the problem's checker finds the output wrong

    enum { SEEN_AS_IT_IS, SEEN_CHANGED, SEEN_RIGHT } seen; // through the search's lens
    buffer shown;                                          // by that lens
} judged_run;

// Keeps the outcome, and gives it a verdict by its tokens, as seen through the lens. False without
// memory.
bool run_judge(judged_run *run, const judge_setup *setup, const lens *lens, const outcome *outcome);

// Gives it a new verdict, through a lens that was found later. False without memory.
bool run_judge_again(judged_run *run, const judge_setup *setup, const lens *lens);

// What the verdict is about: the output without its slips of format. Unless that is the expected
// output, each token has the offset that it has in the output.
span run_answer(const judged_run *run);

// The first piece of its output that is no part of the answer. Empty if there is none.
span run_stray(const judged_run *run);

// Whether its time and memory say anything about the solution. A sanitizer adds to both, and a
// driver's batch adds up what the home judge would measure one call at a time.
bool run_is_measured(const judged_run *run, const judge_setup *setup);

uint32_t run_time_limit(const judged_run *run, const judge_setup *setup);

bool run_is_over_limit(const judged_run *run);

// Whether a run that timed out was asleep or blocked, rather than computing.
bool run_was_idle(const judged_run *run);

// Frees `to`, and leaves `from` as {0}.
void run_move(const judge_setup *setup, judged_run *to, judged_run *from);
void run_free(const judge_setup *setup, judged_run *run);
