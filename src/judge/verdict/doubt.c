// A failure on a case that may lie outside the problem waits until every other test has passed.
#include "judge/verdict/search.h"

// A limit that is passed is costly to wait for, and seldom shrinks. So a few more doubtful cases
// are tried after it, in the hope of a wrong answer or a crash.
enum { MOST_OVER_LIMIT = 3 };

bool is_worth_trying(const search *search, const problem_case *asked) {
    const doubtful_failure *kept = &search->doubtful;
    bool may_wait = kept->over_limit_count < MOST_OVER_LIMIT;
    if (asked->doubtful)
        return may_wait && (kept->run.verdict == VERDICT_AC || run_is_over_limit(&kept->run));
    return may_wait || !(asked->doubtful_time || asked->grace_ms > 0);
}

void keep_doubtful_failure(search *search, case_place found, judged_run *run) {
    doubtful_failure *kept = &search->doubtful;
    kept->over_limit_count += run_is_over_limit(run);
    if (kept->run.verdict != VERDICT_AC && run_is_over_limit(run))
        return;
    run_move(&search->state->setup, &kept->run, run);
    kept->found = found;
    kept->passed_before = search->state->tests.passed;
}

void take_doubtful_failure(search *search) {
    doubtful_failure *kept = &search->doubtful;
    if (has_failure(search->state) || kept->run.verdict == VERDICT_AC ||
        !fix_is_empty(&search->state->fix))
        return;
    search->state->failure.instances = 1;
    take_failure(search, kept->found, &kept->run);
    search->open.was_doubtful = true;
    kept->over_limit_count = 0;
}
