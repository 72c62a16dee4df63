// Judges a solution without running it: it asks for runs, and is handed their outcomes.
//
//     judge *judge = judge_new(&setup);
//     while (!judge_is_done(judge)) {
//         while (a processor is free && (request = judge_next(judge)))
//             start that run;
//         wait for one to end, and judge_record(judge, its id, &outcome);
//         end those that judge_wants no longer;
//     }
//     judge_finish(judge, &result);
//
// Outcomes may come back in any order. They are reviewed in the order of their cases, so the result
// is the same however many run at once.
#pragma once

#include "judge/request.h"
#include "judge/result.h"
#include "judge/setup.h"

typedef struct judge judge;

// The setup is copied, but what it points to must outlast the judge.
judge *judge_new(const judge_setup *setup);

// The next run, or NULL if there is none until an outcome comes in. The request and its input stay
// valid until its own judge_record, or until judge_finish.
const judge_request *judge_next(judge *judge);

// Every run is recorded once; the judge copies what it keeps. For a run that is no longer wanted,
// `outcome` may be NULL.
void judge_record(judge *judge, uint64_t id, const outcome *outcome);

// False once an earlier outcome has made this run pointless: end it, and record it.
bool judge_wants(const judge *judge, uint64_t id);

// Runs that are still out need not be recorded then.
bool judge_is_done(const judge *judge);

// What is wrong with the problem itself, if that has ended the search. Or NULL.
const char *judge_problem_fault(judge *judge);

typedef struct {
    const char *label; // what the judge is doing; already translated
    uint64_t done, total;
    verdict found; // a failure that is already certain, though more is being learnt of it; or AC
} judge_progress;

judge_progress judge_how_far(const judge *judge);

// While the whole time limit is being waited out for a small case, adds that case's input, as -e
// takes it if it can, and returns true.
bool judge_waits_out_limit(const judge *judge, buffer *input);

// Frees the judge, at any time. If it has reached a verdict, it fills in `result`, which the caller
// then frees, and returns true. `result` may be NULL.
bool judge_finish(judge *judge, judge_result *result);
