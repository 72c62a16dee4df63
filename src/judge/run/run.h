// One case, and what the solution made of it.
#pragma once

#include "base/compare.h"
#include "judge/format/fix.h"
#include "judge/result.h"
#include "judge/setup.h"
#include "language/recognize.h"

// Starts from {0}.
typedef struct {
    problem_case asked;
    bool sanitized, warm;

    run_ending ending;
    int status; // with which it exited
    buffer output, errors, fault;
    uint32_t fault_line;
    uint32_t cpu_ms, wall_ms; // these three are above an empty program's
    uint64_t memory_kb;
    verdict verdict;
    size_t passed;    // how many instances were answered rightly before anything went wrong
    buffer objection; // why the problem's checker finds the output wrong

    buffer fixed; // the output without the program's format errors, once those are known
    enum { ANSWER_IS_OUTPUT, ANSWER_IS_FIXED, ANSWER_IS_EXPECTED } answer;
} judged_run;

// Keeps the outcome, and gives it a verdict by the rules of its case, after the fix.
void run_judge(judged_run *run, const judge_setup *setup, const format_fix *fix,
               const outcome *outcome);

// Judges a failed run again, with a fix that was found later. If nothing else is known to be wrong
// with it, it keeps its verdict and false is returned.
bool run_fails_despite(judged_run *run, const judge_setup *setup, const format_fix *fix);

// What the verdict is about: the output without its format errors. Unless that is the expected
// output, each token has the offset that it has in the output.
span run_answer(const judged_run *run);

// The first token of its answer that is wrong by the case's rules.
comparison run_difference(const judged_run *run);

// For a run whose tokens are right: white space that is not. It no longer counts after a fix.
spacing_difference run_spacing_difference(const judged_run *run);
bool run_differs_only_in_spacing(const judged_run *run);

// The first piece of its output that is no part of the answer. Empty if there is none.
span run_extra_text(const judged_run *run);

// Whether its time and memory say anything about the solution. A sanitizer adds to both, and a
// driver's batch adds up what the home judge would measure one call at a time.
bool run_is_measured(const judged_run *run, const judge_setup *setup);

uint32_t run_time_limit(const judged_run *run, const judge_setup *setup);

// Whether it took too much time or memory.
bool run_is_over_limit(const judged_run *run);

// Whether two runs of one case have the same verdict, and the same wrong answer if any.
bool runs_end_alike(const judged_run *a, const judged_run *b);

// Whether it failed on a case that does not settle such a failure.
bool run_is_doubtful(const judged_run *run);

static inline bool was_idle(uint64_t cpu_ms, uint64_t wall_ms) {
    return cpu_ms * 20 < wall_ms;
}

// Whether a run that timed out was asleep or blocked, rather than computing.
bool run_was_idle(const judged_run *run);

// Whether it ended by itself, with a right or a wrong answer.
static inline bool run_answered(const judged_run *run) {
    return run->verdict == VERDICT_AC || run->verdict == VERDICT_WA;
}

static inline bool is_wrong_or_crashed(verdict verdict) {
    return verdict == VERDICT_WA || verdict == VERDICT_RE;
}

// Whether its fault or standard error holds one of the words, which end with NULL and may be NULL.
bool run_mentions(const judged_run *run, const char *const *words);

// Whether its runtime or sanitizer reports that kind of error.
bool run_shows(const judged_run *run, error_kind kind);
bool run_shows_memory_error(const judged_run *run);

// Adds the start of a piece of output, escaped, for a sentence to quote.
void add_quoted_output(buffer *out, span text);

// Frees `to`, and leaves `from` as {0}.
void run_move(const judge_setup *setup, judged_run *to, judged_run *from);
void run_free(const judge_setup *setup, judged_run *run);
