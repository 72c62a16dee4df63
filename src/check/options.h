// What a check is asked to do.
#pragma once

#include "build/runner.h"
#include "judge/result.h"
#include "judge/setup.h"
#include "problems/helpers/helpers.h"
#include "puzzles/judging.h"

typedef struct {
    const puzzle *puzzle;      // or NULL,
    problem_folder *folder;    // and then this
    const helper_set *helpers; // the folder's; check_open sets it
    locale_id locale;
    uint64_t seed, extra_cases;
    uint32_t time_limit_ms;    // or 0 for the problem's, with the language's allowance
    uint64_t memory_limit_kb;  // likewise
    bool limit_is_set;         // the time limit is the user's own
    const instance_list *only; // the one input to try, or NULL
    const buffer *only_text;   // the same for a folder
    const char *earlier;       // the input on which the last check failed, or NULL
    size_t jobs;               // for building its helpers
    const form *form;          // that the user chose, or NULL
    bool sandboxed;
    bool cold; // every run is a fresh process
    tracing_wish tracing;
    progress_shower *progress; // or NULL
    // Called when the time limit is about to be waited out on a small input. Or NULL.
    void (*tell_stuck)(locale_id locale, span input, uint32_t limit_ms);
} check_options;
