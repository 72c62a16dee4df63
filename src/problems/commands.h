// What the commands ask of a problem. Every kind of problem fills in this table, so that no command
// needs to know which kind it has. A function that returns false has said why in the trouble.
#pragma once

#include "build/runner.h"
#include "judge/problem.h"
#include "puzzles/solving.h"
#include "scene/console.h"

// One command's input and output. Start from {.why}; free `instances`.
typedef struct {
    trouble *why;
    progress_shower *show_progress;
    buffer *out;
    console_style style;

    const char *input_name;
    const char *example;       // the text after -e; or NULL, and then:
    scanner_source read_bytes; // gives the input just as it is
    void *source;
    scanner *text;           // gives it as text
    instance_list instances; // those read so far, for the command to hold to its limit
    bool is_illegal;         // the trouble is that the input is outside the problem
    const char *notice;      // something to tell the user, already translated; or NULL
} problem_task;

// Which input to generate.
typedef struct {
    size_t shape;         // its place in the problem's `shapes`
    uint64_t size, count; // 0 for the usual
    uint64_t seed;
} input_choice;

// How one solution is to be searched.
typedef struct {
    uint64_t seed, extra_cases;
    const language *language; // the solution's; NULL for a command
    uint32_t start_ms;        // what each of its runs costs before it has begun
    bool cold;                // no helper is to run warm
    bool limit_is_set;        // by the user
} search_choice;

typedef struct problem_commands {
    void (*describe)(const problem *problem, const problem_task *task);
    void (*write_statement)(const problem *problem, const problem_task *task);
    bool (*generate)(problem *problem, input_choice choice, problem_task *task);
    bool (*solve)(problem *problem, const solve_request *request, problem_task *task);
    bool (*validate)(problem *problem, problem_task *task);

    // The rest is for `check`. This makes the task's input the problem's only case.
    bool (*take_input)(problem *problem, problem_task *task);
    // Readies it for the judge, once for each solution.
    void (*begin_search)(problem *problem, search_choice choice);

    // These are NULL for a problem without helpers. Close them even after a failure to open.
    // Helpers are built when the judge's work asks for it, in an idle runner; or all at the start.
    bool (*open_helpers)(problem *problem, runner *runner, bool builds_all);
    void (*close_helpers)(problem *problem);
    bool (*build_helpers)(problem *problem, runner *runner, const helper_run *request);
    int (*start_helper)(problem *problem, runner *runner, const helper_run *run); // as runner_start
    // Gives a solution the files that the problem supplies with each.
    bool (*supply_files)(const problem *problem, source *source, trouble *why);

    // For a problem with a signature: adds the site's starter. False if the language has none.
    bool (*write_starter)(const problem *problem, const language *language, buffer *out);
} problem_commands;

// Adds a sample with its headings. It is neither indented nor wrapped, so that it can be copied.
void task_write_sample(const problem_task *task, size_t number, span input, span answer);

// Adds someone else's text, line by line, so that it can do no harm on a terminal.
void task_write_lines(const problem_task *task, span text);
