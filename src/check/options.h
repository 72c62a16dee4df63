// What a check is asked to do.
#pragma once

#include "build/runner.h"
#include "judge/result.h"
#include "judge/setup.h"
#include "problems/commands.h"

typedef struct {
    problem *problem;
    search_choice search;
    locale_id locale;
    uint32_t time_limit_ms;     // or 0 for the problem's, with the language's allowance
    uint64_t memory_limit_kb;   // likewise
    const char *earlier;        // the input on which the last check failed, or NULL
    size_t jobs;                // for building its helpers
    const char *const *defines; // as in a source
    const form *form;           // that the user chose, or NULL
    enum {
        SANDBOX_FOR_HELPERS, // of a collection, if it can start
        SANDBOX_BY_DEFAULT,  // for all programs, as there are several solutions
        SANDBOX_ASKED_FOR,
        SANDBOX_DECLINED
    } sandbox;
    tracing_wish tracing;
    bool whole_run;            // for the viewer
    progress_shower *progress; // or NULL
    // Called when the time limit is about to be waited out on a small input. Or NULL.
    void (*tell_waiting)(locale_id locale, span input, uint32_t limit_ms);
} check_options;
