#include "puzzles/problem/puzzle_problem.h"

#include <stdlib.h>

#include "base/memory.h"
#include "puzzles/judging.h"
#include "puzzles/problem/shrink.h"
#include "puzzles/problem/suite.h"

enum { MOST_TRAITS = 32, TELLING_COUNT = 20 };

// A case's content is its instance_list.
typedef struct {
    problem problem;
    suite_source source;
    instance_list given;
    suite suites[SUITE_COUNT];
    shrinker shrinker;
    const char *traits[MOST_TRAITS];
    mistake_model models[]; // every variant of every mistake, in their order
} puzzle_problem;

const puzzle *puzzle_of(const problem *problem) {
    return ((const puzzle_problem *)problem)->source.puzzle;
}

static const instance *instances_of(const problem_case *asked) {
    return ((const instance_list *)asked->content)->items;
}

static uint64_t plan(problem *problem, const suite_request *request) {
    puzzle_problem *self = (puzzle_problem *)problem;
    suite *suite = &self->suites[request->kind];
    if (request->kind == SUITE_SMALLER) {
        shrink_from(&self->shrinker, request->failure->content, request->failing_instance,
                    request->taken == NOT_SHRUNK ? SIZE_MAX : (size_t)request->taken);
        return self->shrinker.count;
    }
    if (request->kind == SUITE_VERDICT && request->passed == 0) // it has one round
        suite_plan(suite, &self->source, request->batch);
    else if (request->kind == SUITE_EARLIER)
        suite_plan_input(suite, &self->source, request->batch, request->earlier);
    else if (request->kind == SUITE_SANITIZED)
        suite_plan_sanitized(suite, &self->source, request->thorough, request->batch);
    else if (request->kind == SUITE_EVIDENCE)
        suite_plan_evidence(suite, &self->source, request->batch,
                            request->timed_out ? 0 : request->failure->size);
    return suite_case_count(suite);
}

// Once the instances are there, writes the input and the right output.
static void complete(const puzzle *puzzle, problem_case *made) {
    const instance_list *list = made->content;
    format_write(puzzle->format, list->items, list->count, &made->input);
    for (size_t i = 0; i < list->count; i++) {
        puzzle->solving->answer(&list->items[i], &made->expected);
        made->size = list->items[i].size > made->size ? list->items[i].size : made->size;
    }
    made->instances = list->count;
    made->small = made->size <= MODEST_SIZE;
}

static work_state make(problem *problem, suite_kind kind, uint64_t number, problem_case *made,
                       work *work) {
    const puzzle_problem *self = (puzzle_problem *)problem;
    instance_list *list = made->content = memory_new(1, sizeof *list);
    (void)work;
    if (kind == SUITE_SMALLER)
        shrink_apply(&self->shrinker, (size_t)number, list);
    else
        suite_make(&self->suites[kind], number, list);
    complete(puzzle_of(problem), made);
    if (!problem->given)
        made->tested =
            made->size < puzzle_of(problem)->limits.max_size ? TESTED_SMALL : TESTED_LIMITS;
    made->sample = kind == SUITE_VERDICT && suite_holds_sample(&self->suites[kind], number);
    return WORK_DONE;
}

static void copy(const problem *problem, const problem_case *from, size_t first, size_t count,
                 problem_case *to) {
    to->content = memory_new(1, sizeof(instance_list));
    instance_list_add_copies(to->content, instances_of(from) + first, count);
    complete(puzzle_of(problem), to);
}

static void free_content(void *content) {
    instance_list_free(content);
    free(content);
}

static void free_problem(problem *problem) {
    puzzle_problem *self = (puzzle_problem *)problem;
    for (size_t i = 0; i < SUITE_COUNT; i++)
        suite_free(&self->suites[i]);
    shrink_free(&self->shrinker);
    instance_list_free(&self->given);
    free(self);
}

static size_t least_unproven_size(const problem *problem, suite_kind kind, uint64_t number,
                                  size_t position) {
    const puzzle_problem *self = (const puzzle_problem *)problem;
    return suite_least_unproven_size(&self->suites[kind], number, position);
}

static fate predict(const problem *problem, size_t model, const problem_case *asked, buffer *out) {
    const mistake *known = puzzle_of(problem)->judging->mistakes;
    for (; model >= known->variant_count; known++)
        model -= known->variant_count;
    return mistake_predict(known, model, instances_of(asked), asked->instances, out);
}

static instance_facts measure(const problem *problem, const problem_case *asked, size_t position) {
    const puzzle_judging *judging = puzzle_of(problem)->judging;
    const instance *instance = &instances_of(asked)[position];
    instance_facts facts = {.size = instance->size};
    for (size_t i = 0; i < judging->trait_count; i++)
        facts.traits |= (uint32_t)judging->traits[i].holds(instance) << i;
    return facts;
}

static void tell_departure(const problem *problem, const problem_case *asked,
                           const departure *where, locale_id locale, buffer *out) {
    puzzle_of(problem)->judging->tell_departure(&instances_of(asked)[where->line], where, locale,
                                                out);
}

static size_t find_focus(const problem *problem, const problem_case *asked, size_t line,
                         size_t column) {
    span rest = span_of(&asked->input);
    for (size_t i = 0; i < line + puzzle_of(problem)->format->counts_instances; i++)
        take_line(&rest);
    return (size_t)(rest.at - asked->input.bytes) + (problem->letters ? column : 0);
}

static void write_bare(const problem *problem, const problem_case *asked, buffer *out) {
    format_write_bare(puzzle_of(problem)->format, instances_of(asked), out);
}

static const problem_methods methods = {.plan = plan,
                                        .make = make,
                                        .copy = copy,
                                        .free_content = free_content,
                                        .free = free_problem,
                                        .least_unproven_size = least_unproven_size,
                                        .predict = predict,
                                        .measure = measure,
                                        .tell_departure = tell_departure,
                                        .find_focus = find_focus,
                                        .write_bare = write_bare};

// Passing the same few tiny instances over and over says nothing about size.
static size_t find_telling_size(const puzzle *puzzle) {
    size_t size = puzzle->limits.min_size;
    for (uint64_t below = 0; below < TELLING_COUNT; size++)
        below += size <= puzzle->cases->small_size ? small_case_count(puzzle, size) : TELLING_COUNT;
    return size;
}

problem *puzzle_problem_new(const puzzle *puzzle, puzzle_choice choice) {
    const puzzle_judging *judging = puzzle->judging;
    size_t count = 0;
    for (size_t i = 0; i < judging->mistake_count; i++)
        count += judging->mistakes[i].variant_count;
    puzzle_problem *self = memory_new(1, sizeof *self + count * sizeof *self->models);
    self->source = (suite_source){puzzle, choice.seed, choice.extra_cases, choice.only};
    self->shrinker.puzzle = puzzle;
    self->problem = (problem){.methods = &methods,
                              .name = puzzle->name,
                              .time_limit_ms = puzzle->limits.milliseconds,
                              .megabytes = puzzle->limits.megabytes,
                              .function_name = judging->function_name,
                              .sample = *puzzle->samples,
                              .puzzle_name = puzzle->name,
                              .given = choice.only,
                              .letters = puzzle->format->letters,
                              .most_instances = puzzle->limits.max_instances,
                              .size_name = judging->size_name,
                              .least_size = puzzle->limits.min_size,
                              .telling_size = find_telling_size(puzzle),
                              .models = self->models,
                              .traits = self->traits,
                              .trait_count = judging->trait_count};
    for (const mistake *known = judging->mistakes; self->problem.model_count < count; known++)
        for (size_t variant = 0; variant < known->variant_count; variant++)
            self->models[self->problem.model_count++] =
                (mistake_model){&known->cause, known->signs, known->hints};
    for (size_t i = 0; i < judging->trait_count; i++)
        self->traits[i] = judging->traits[i].text;
    return &self->problem;
}

void puzzle_problem_choose(problem *problem, uint64_t seed, uint64_t extra_cases) {
    suite_source *source = &((puzzle_problem *)problem)->source;
    source->seed = seed;
    source->extra_cases = extra_cases;
}

void puzzle_problem_give(problem *problem, const instance_list *only) {
    puzzle_problem *self = (puzzle_problem *)problem;
    instance_list_add_copies(&self->given, only->items, only->count);
    self->source.only = &self->given;
    problem->given = true;
}
