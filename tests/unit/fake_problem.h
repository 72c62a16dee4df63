// A problem whose helpers and solutions are C functions here, and whose runs end in any order.
//
// An input is one number n, and its answer is 2n. The tests come in three rounds: the sample, 40
// generated numbers up to 200, and the 10 largest. The validator refuses multiples of 7, and the
// checker also takes an answer with a plus sign.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "judge/judge.h"
#include "testing.h"

enum { GENERATOR, VALIDATOR, REFERENCE, CHECKER };
enum { SAMPLE = 5, GENERATED = 40, LARGE = 10, LARGEST = 1000000 };

// It prints to `out`, and may change `what`.
typedef void fake_program(long n, const judge_request *request, buffer *out, outcome *what);

typedef struct {
    problem problem;

    // For a test to set. A bound of 0 is none.
    long doubtful_from, doubtful_to, slow_from; // the last for `doubtful_time`
    long degenerate_to;
    long breaks_reference;
    output_rules rules;
    judge_setup setup;  // but for its problem; the time limit is 1 s unless it is set
    uint32_t helper_ms; // that a helper takes on an input that is no test, and so not cached
    bool unanswered, always_graded;

    // What the judging has come to.
    uint64_t spent_ms;
    uint64_t found_after_ms; // what was spent when the judge first told of a failure; or 0
    buffer fault;

    long failing;
    long generated[GENERATED]; // known once they are previewed
    bool previewed;
} fake_problem;

static inline long number_in(span text) {
    long n = 0;
    for (span token = take_token(&text); token.at < token.end; token.at++)
        n = 10 * n + *token.at - '0';
    return n;
}

static inline span fake_output(const work *work) {
    return (span){work->outcome->output, work->outcome->output + work->outcome->output_length};
}

static inline uint64_t fake_prepare(problem *problem, const suite_request *request) {
    fake_problem *self = (fake_problem *)problem;
    bool is_due = !self->previewed && (request->kind != SUITE_VERDICT || request->passed > 0);
    self->previewed |= is_due;
    return is_due ? GENERATED : 0;
}

static inline uint64_t fake_plan(problem *problem, const suite_request *request) {
    fake_problem *self = (fake_problem *)problem;
    if (request->kind == SUITE_VERDICT)
        return request->passed == 0 ? 1 : 1 + GENERATED + (request->passed > 1 ? LARGE : 0);
    if (request->kind != SUITE_SMALLER)
        return request->kind == SUITE_EVIDENCE ? GENERATED : 0;
    // Takes off all but 1, then a half, a quarter and so on.
    self->failing = number_in(span_of(&request->failure->input));
    uint64_t count = 0;
    while ((self->failing - 1) >> count > 0)
        count++;
    return count;
}

static inline void fake_describe(const fake_problem *self, problem_case *made) {
    long n = number_in(span_of(&made->input));
    made->instances = 1;
    made->size = (size_t)n;
    made->small = n <= 200;
    made->degenerate = n <= self->degenerate_to;
    made->doubtful = self->doubtful_from > 0 && n >= self->doubtful_from &&
                     (self->doubtful_to == 0 || n <= self->doubtful_to);
    made->doubtful_time = self->slow_from > 0 && n >= self->slow_from;
    made->unanswered = self->unanswered;
    made->always_graded = self->always_graded;
    made->rules = self->rules;
    made->tested = n == SAMPLE ? TESTED_SAMPLES : made->small ? TESTED_SMALL : TESTED_LIMITS;
    made->content = (void *)self;
}

static inline long fake_choose(const fake_problem *self, suite_kind kind, uint64_t number) {
    if (kind == SUITE_SMALLER)
        return self->failing - ((self->failing - 1) >> number);
    if (kind == SUITE_EVIDENCE)
        return self->generated[number];
    return number == 0           ? SAMPLE
           : number <= GENERATED ? self->generated[number - 1]
                                 : LARGEST - (long)(GENERATED + LARGE - number);
}

static inline work_state fake_ask(work *work, size_t helper, span input) {
    work->wanted = (helper_run){helper, .input = input};
    return WORK_WAITS;
}

static inline work_state fake_make(problem *problem, suite_kind kind, uint64_t number,
                                   problem_case *made, work *work) {
    fake_problem *self = (fake_problem *)problem;
    if (!work->outcome) {
        bool is_seed = kind == SUITE_PREVIEW;
        buffer_printf(&made->input, "%ld\n",
                      is_seed ? (long)number : fake_choose(self, kind, number));
        return fake_ask(work, is_seed ? GENERATOR : VALIDATOR, span_of(&made->input));
    }
    if (work->wanted.number == GENERATOR) {
        self->generated[number] = number_in(fake_output(work));
        return WORK_DONE;
    }
    if (work->wanted.number == VALIDATOR)
        return work->outcome->ending == RUN_EXITED
                   ? fake_ask(work, REFERENCE, span_of(&made->input))
                   : WORK_SET_ASIDE;
    if (work->outcome->ending != RUN_EXITED) {
        buffer_printf(&work->remark, "the reference fails on %s", buffer_text(&made->input));
        return WORK_FAULT;
    }
    if (!self->unanswered)
        buffer_add(&made->expected, work->outcome->output, work->outcome->output_length);
    fake_describe(self, made);
    return WORK_DONE;
}

static inline void fake_copy(const problem *problem, const problem_case *from, size_t first,
                             size_t count, problem_case *to) {
    (void)first, (void)count;
    buffer_append(&to->input, &from->input);
    buffer_append(&to->expected, &from->expected);
    fake_describe((const fake_problem *)problem, to);
}

static inline void fake_keep(void *content) {
    (void)content;
}

static inline work_state fake_grade(problem *problem, const problem_case *asked, span actual,
                                    bool *right, work *work) {
    (void)problem;
    *right = work->outcome && work->outcome->ending == RUN_EXITED;
    if (work->outcome)
        return WORK_DONE;
    work->wanted = (helper_run){CHECKER, .input = span_of(&asked->input), .actual = actual};
    return WORK_WAITS;
}

static inline void fake_tell_origin(const problem *problem, const problem_case *asked,
                                    case_sources *out) {
    (void)problem;
    buffer_add_text(&out->doubt, asked->doubtful || asked->doubtful_time ? "It is large." : "");
}

// Has the reference answer the failing input once more, and puts that in the note.
static inline work_state fake_conclude(problem *problem, const problem_case *shown,
                                       judge_result *result, work *work) {
    (void)problem;
    if (shown && !work->outcome)
        return fake_ask(work, REFERENCE, span_of(&result->input));
    if (work->outcome)
        buffer_add(&result->problem_note, work->outcome->output, work->outcome->output_length);
    return WORK_DONE;
}

static inline void fake_run_helper(const fake_problem *self, const helper_run *run, buffer *out,
                                   outcome *what) {
    long n = number_in(run->input);
    bool refuses = run->number == VALIDATOR && n % 7 == 0;
    what->cpu_ms = n > 200 && n <= LARGEST - LARGE ? self->helper_ms : 0;
    if (run->number == GENERATOR) {
        buffer_printf(out, "%ld\n", 6 + n * n * 31 % 195);
    } else if (run->number == REFERENCE) {
        buffer_printf(out, "%ld\n", 2 * n);
        refuses = n == self->breaks_reference;
    } else if (run->number == CHECKER) {
        buffer_printf(out, "+%ld", 2 * n);
        refuses = !same_tokens(span_of(out), run->actual);
    }
    what->ending = refuses ? RUN_CRASHED : RUN_EXITED;
}

static inline void fake_answer(judge *judge, fake_problem *self, fake_program *solution,
                               const judge_request *request) {
    buffer out = {0};
    outcome what = {.cpu_ms = 1, .warm = !request->helper && request->warm};
    if (request->helper)
        fake_run_helper(self, request->helper, &out, &what);
    else
        solution(number_in((span){request->input, request->input + request->input_length}), request,
                 &out, &what);
    if (!request->helper && what.cpu_ms > request->cpu_ms) {
        what.ending = RUN_TIMED_OUT;
        what.cpu_ms = request->cpu_ms;
        out.length = 0;
    }
    what.wall_ms = what.cpu_ms;
    what.output = buffer_text(&out);
    what.output_length = out.length;
    self->spent_ms += what.cpu_ms;
    judge_record(judge, request->id, &what);
    buffer_free(&out);
}

// Keeps up to `jobs` runs out, and lets them end in an order that the seed chooses. If the problem
// is at fault, the result is {0}.
static inline judge_result judge_in_any_order(fake_problem *self, fake_program *solution,
                                              size_t jobs, uint64_t seed) {
    static const problem_methods methods = {fake_plan,
                                            fake_make,
                                            fake_copy,
                                            fake_keep,
                                            .prepare = fake_prepare,
                                            .grade = fake_grade,
                                            .tell_origin = fake_tell_origin,
                                            .conclude = fake_conclude};
    self->problem = (problem){&methods, .most_instances = 1, .least_size = 1};
    self->setup.problem = &self->problem;
    self->setup.time_limit_ms += self->setup.time_limit_ms ? 0 : 1000;
    judge *judge = judge_new(&self->setup);
    const judge_request *out[16];
    size_t count = 0;
    random_source random = {seed};
    while (!judge_is_done(judge)) {
        while (count < jobs && (out[count] = judge_next(judge)))
            count++;
        if (count == 0)
            abort(); // the judge is not done, yet asks for nothing
        size_t at = (size_t)random_below(&random, count);
        const judge_request *next = out[at];
        assert_true(!next->alone || count == 1);
        out[at] = out[--count];
        if (judge_wants(judge, next->id))
            fake_answer(judge, self, solution, next);
        else
            judge_record(judge, next->id, NULL);
        if (self->found_after_ms == 0 && judge_how_far(judge).found != VERDICT_AC)
            self->found_after_ms = self->spent_ms;
    }
    const char *fault = judge_problem_fault(judge);
    buffer_add_text(&self->fault, fault ? fault : "");
    judge_result result = {0};
    assert_true(judge_finish(judge, &result) == !fault);
    return result;
}

static inline judge_result judge_in_order(fake_problem *self, fake_program *solution) {
    return judge_in_any_order(self, solution, 1, 0);
}

static inline void doubles(long n, const judge_request *request, buffer *out, outcome *what) {
    (void)request, (void)what;
    buffer_printf(out, "%ld\n", 2 * n);
}
