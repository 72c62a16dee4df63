// Judges a solution without running it: it hands out trials, and is handed what happened.
//
//     judge *search = judge_new(&setup);
//     while (!judge_is_done(search)) {
//         while (a job is free && (next = judge_next(search)))
//             start next;
//         wait for one to end, and judge_record(search, its id, &what_happened);
//         end those that judge_wants no longer;
//     }
//     judge_finish(search, &result);
//
// Outcomes may come back in any order. They are weighed in the order of their trials, so the
// result is the same however many run at once.
#pragma once

#include "judge/result.h"

typedef enum {
    SANITIZER_NONE,
    SANITIZER_ADVISES, // a finding is a warning, or names the faulty line of a failure
    SANITIZER_DECIDES  // a finding is a run-time error, as on the home judge
} sanitizer_role;

typedef struct {
    const puzzle *puzzle;
    locale_id locale;
    uint64_t seed;        // 0 by default
    uint64_t extra_cases; // random ones, beyond the fixed suite

    // The solution is a function, under a driver. The driver reads one instance a line until its
    // input ends. For each it makes a new Solution, calls the function, writes what that returned
    // as exactly one line (a line end within it as a backslash and an n) and flushes. Whatever the
    // solution itself prints belongs in an outcome's `errors`, never in its `output`.
    bool function;
    sanitizer_role sanitizer; // whether there is a sanitized build too

    uint32_t time_limit_ms;   // with the language's allowance
    uint64_t memory_limit_kb; // the one to enforce; 0 for none
    uint32_t startup_ms;      // what an empty program of this language costs; neither is held
    uint64_t startup_kb;      //   against the solution

    // The source seems to open a file of this name, so trials may ask for one. Or NULL.
    const char *input_file;

    // Try this input alone, and keep what the program printed even if it is right. Or NULL.
    const instance_list *only;
} judge_setup;

// One start of the solution, in a fresh process.
typedef struct {
    uint64_t id;
    const char *input; // for standard input
    size_t input_length;
    size_t instance_count; // above 1, it is a batch

    // End the program when it passes any of these. They include the start-up cost. Short probes
    // allow well under a second, so the clock must be finer than that.
    uint32_t cpu_ms, wall_ms;
    uint64_t memory_kb; // 0 for no limit of the judge's
    size_t output_bytes;

    bool sanitized;  // run the sanitized build
    bool alone;      // start it only when nothing else runs, and nothing else until it ends
    bool shown;      // the report may quote its fault, so a stack trace is worth resolving
    bool input_file; // also put the input in setup.input_file, for this trial only
} trial;

typedef enum {
    RUN_EXITED,  // with status 0
    RUN_CRASHED, // a signal, another status or an uncaught exception
    RUN_TIMED_OUT,
    RUN_OUT_OF_MEMORY, // ended for passing memory_kb, or its runtime said so
    RUN_FLOODED        // ended for passing output_bytes
} run_ending;

// The judge copies what it keeps. Any pointer may be NULL.
typedef struct {
    run_ending ending;
    // After a crash, the more of this survives the better: a model that predicts a crash on every
    // input is believed only if the output before the crash bears it out.
    const char *output;
    size_t output_length;
    const char *errors; // standard error; it may be cut short
    size_t errors_length;
    // In the user's language, how it crashed or what a sanitizer found, and where if that is
    // known: "heap-buffer-overflow at mine.c:12". Further lines may quote the source. A sanitized
    // run has a finding exactly if this is set.
    const char *fault;
    uint32_t cpu_ms, wall_ms; // as measured, with the start-up cost
    uint64_t memory_kb;       // likewise; 0 if unknown
} outcome;

typedef struct judge judge;

// NULL without memory. The setup is copied, but what it points to must outlast the judge.
judge *judge_new(const judge_setup *setup);

// The next trial, or NULL if there is none until an outcome comes in. The trial and its input
// stay valid until its own judge_record, or until judge_finish.
const trial *judge_next(judge *search);

// Every trial is recorded once. For one that is no longer wanted, `what` may be NULL.
void judge_record(judge *search, uint64_t id, const outcome *what);

// False once an earlier outcome has made this trial pointless: end it, and record it.
bool judge_wants(const judge *search, uint64_t id);

// True also when memory has run out. Trials that are still out need not be recorded then.
bool judge_is_done(const judge *search);

typedef struct {
    const char *label; // what the judge is doing; already translated
    uint64_t done, total;
} judge_progress;

judge_progress judge_how_far(const judge *search);

// Frees the judge, at any time. If it was done and memory sufficed, it fills in `result`, which
// the caller then frees, and returns true. `result` may be NULL.
bool judge_finish(judge *search, judge_result *result);
