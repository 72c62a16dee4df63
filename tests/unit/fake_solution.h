// Drives the judge with solutions that are C functions here, and so need no process.
#pragma once

#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "judge/judge.h"
#include "puzzles/cases.h"
#include "puzzles/judging.h"
#include "puzzles/problem/puzzle_problem.h"
#include "report/json.h"
#include "testing.h"

// One start of a fake solution. It prints to `out`, and may change `what`.
typedef struct {
    const puzzle *puzzle;
    const judge_request *request;
    const instance *items;
    size_t count;
    buffer *out;
    outcome *what;
    const void *context;
    unsigned start; // how many came before
} fake_run;

typedef void (*fake_solution)(const fake_run *run);

typedef struct {
    judge_result result;
    unsigned plain_starts, sanitized_starts;
    uint64_t waited_ms; // by runs that timed out
} judged;

// A puzzle, and how to judge a solution to it.
typedef struct {
    const puzzle *puzzle;
    puzzle_choice choice;
    judge_setup judging; // but for its problem
} fake_setup;

static inline fake_setup setup_for(const char *name) {
    const puzzle *puzzle = puzzle_find(name);
    return (fake_setup){puzzle, .judging = {.time_limit_ms = puzzle->limits.milliseconds,
                                            .memory_limit_kb = puzzle->limits.megabytes * 1024}};
}

static inline void answer_one(const fake_run *run, size_t index) {
    run->puzzle->solving->answer(&run->items[index], run->out);
}

static inline void answer_rightly(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        answer_one(run, i);
}

static inline void hang(const fake_run *run) {
    run->what->cpu_ms = UINT32_MAX;
}

// Every input must be legal, and in the judge's exact bytes.
static inline void read_input(const fake_setup *setup, const judge_request *next,
                              instance_list *list) {
    const puzzle *which = setup->puzzle;
    buffer text = {0}, again = {0};
    buffer_add(&text, next->input, next->input_length);
    buffer_add(&text, "\n", next->remedy == REMEDY_TRIM);
    assert_true(format_read_text(which->format, buffer_text(&text), list));
    format_write(which->format, list->items, list->count, &again);
    assert_string_equal(buffer_text(&again), buffer_text(&text));
    assert_int_equal(list->count, next->instance_count);
    assert_true(setup->judging.batches || list->count <= which->limits.max_instances);
    for (const instance *item = list->items; item < list->items + list->count; item++) {
        assert_in_range(item->size, which->limits.min_size, which->limits.max_size);
        size_t legal = 0;
        while (legal < item->size && format_allows(which->format, item->values[legal], item->size))
            legal++;
        assert_int_equal(legal, item->size);
    }
    buffer_free(&text);
    buffer_free(&again);
}

static inline void answer_request(judge *judge, const fake_setup *setup, const judge_request *next,
                                  fake_solution solution, const void *context, judged *tally) {
    instance_list list = {0};
    buffer out = {0};
    outcome what = {.cpu_ms = 1, .warm = next->warm};
    read_input(setup, next, &list);
    solution(&(fake_run){setup->puzzle, next, list.items, list.count, &out, &what, context,
                         tally->plain_starts + tally->sanitized_starts});
    *(next->sanitized ? &tally->sanitized_starts : &tally->plain_starts) += 1;
    what.wall_ms = (uint32_t)larger(what.wall_ms, smaller(what.cpu_ms, next->cpu_ms));
    if (what.cpu_ms > next->cpu_ms || what.wall_ms > next->wall_ms) {
        what.ending = RUN_TIMED_OUT;
        what.cpu_ms = (uint32_t)smaller(what.cpu_ms, next->cpu_ms);
        what.wall_ms = (uint32_t)smaller(what.wall_ms, next->wall_ms);
        tally->waited_ms += what.wall_ms;
    }
    what.output = out.bytes;
    what.output_length = out.length;
    what.errors_length = what.errors ? strlen(what.errors) : 0;
    judge_record(judge, next->id, &what);
    buffer_free(&out);
    instance_list_free(&list);
}

// Keeps up to `jobs` runs out, and lets them end in a random order.
static inline judged judge_with_jobs(fake_setup setup, fake_solution solution, const void *context,
                                     size_t jobs) {
    judged tally = {0};
    const judge_request *out[16];
    size_t count = 0;
    random_source random = {jobs};
    setup.judging.problem = puzzle_problem_new(setup.puzzle, setup.choice);
    judge *judge = judge_new(&setup.judging);
    while (!judge_is_done(judge)) {
        while (count < jobs && (out[count] = judge_next(judge)))
            count++;
        if (count == 0)
            break; // it is stuck, and judge_finish will fail
        size_t at = (size_t)random_below(&random, count);
        const judge_request *next = out[at];
        assert_true(!next->alone || count == 1);
        out[at] = out[--count];
        if (judge_wants(judge, next->id))
            answer_request(judge, &setup, next, solution, context, &tally);
        else
            judge_record(judge, next->id, NULL);
    }
    assert_true(judge_finish(judge, &tally.result));
    problem_free(setup.judging.problem);
    return tally;
}

static inline judged judge_fake(fake_setup setup, fake_solution solution, const void *context) {
    return judge_with_jobs(setup, solution, context, 1);
}

static inline const char *cause_id(const judged *done) {
    return done->result.causes[0] ? done->result.causes[0]->id : "none";
}

#define assert_text(buffer, wanted) assert_string_equal(buffer_text(&(buffer)), wanted)
#define assert_mentions(buffer, wanted) assert_non_null(strstr(buffer_text(&(buffer)), wanted))

static inline fake_setup function_setup(void) {
    fake_setup setup = setup_for("dominoes");
    setup.judging.form = FORM_FUNCTION;
    setup.judging.batches = true;
    return setup;
}

// Checks what every test wants to know, and frees the result. `input` may be NULL.
static inline void expect(judged *done, verdict wanted, const char *input, const char *id) {
    assert_string_equal(verdict_code(done->result.verdict), verdict_code(wanted));
    if (input)
        assert_text(done->result.input, input);
    assert_string_equal(cause_id(done), id);
    judge_result_free(&done->result);
}

static inline void segfault(const fake_run *run) {
    run->what->ending = RUN_CRASHED;
    run->what->fault = "segmentation fault";
}

static inline void wrong_from_a_size(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (run->items[i].size >= *(const size_t *)run->context)
            buffer_add_text(run->out, "0\n");
        else
            answer_one(run, i);
}
