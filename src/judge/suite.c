#include "judge/suite.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    MOST_RUNS = 350,       // of the fixed suite, when each run takes one instance
    MOST_SMALL_RUNS = 250, // of those, for trying every small case
    MOST_SANITIZED_RUNS = 14,
    DRIVER_BATCH = 1500,
    BATCH_VALUES = 1 << 15,
    SANITIZED_BATCH_VALUES = 1 << 20,
    BATCHED_RANDOM_CASES = 3000,
    RANDOM_SIZE = 100, // random cases go up to this; larger sizes are chosen
    SHAPE_STRIDE = 3   // a size that costs a run a case gets every third shape
};

size_t suite_largest_batch(const judge_setup *setup) {
    return setup->function ? DRIVER_BATCH : setup->puzzle->limits.max_instances;
}

static void begin(suite *plan, const judge_setup *setup, size_t batch, size_t batch_values) {
    suite_free(plan);
    *plan = (suite){.setup = setup,
                    .random = {setup->seed},
                    .batch = batch,
                    .batch_values = batch_values,
                    .open_values = SIZE_MAX};
}

static void close_test(suite *plan) {
    plan->open_values = SIZE_MAX;
}

// Puts the case in the last test if there is room, and else in a new one.
static void add(suite *plan, recipe next) {
    recipe *recipes =
        array_grow(plan->recipes, &plan->recipe_capacity, plan->recipe_count + 1, sizeof *recipes);
    plan->recipes = recipes ? recipes : plan->recipes;
    suite_test *tests =
        array_grow(plan->tests, &plan->test_capacity, plan->test_count + 1, sizeof *tests);
    plan->tests = tests ? tests : plan->tests;
    plan->failed |= !recipes || !tests;
    if (plan->failed)
        return;
    if (plan->open_values > plan->batch_values ||
        tests[plan->test_count - 1].count == plan->batch) {
        tests[plan->test_count++] = (suite_test){.first = plan->recipe_count};
        plan->open_values = 0;
    }
    recipes[plan->recipe_count++] = next;
    tests[plan->test_count - 1].count++;
    plan->open_values += next.size;
}

static void add_shape(suite *plan, size_t number, size_t size) {
    const puzzle_cases *cases = plan->setup->puzzle->cases;
    add(plan, (recipe){.shape = &cases->shapes[number % cases->shape_count],
                       .number = random_next(&plan->random),
                       .size = size});
}

// A test of one size shows, even if it fails without output, that all smaller sizes have passed.
static void add_small_cases(suite *plan, bool size_by_size) {
    const puzzle *which = plan->setup->puzzle;
    for (size_t size = which->limits.min_size; size <= which->cases->small_size; size++) {
        uint64_t count = small_case_count(which, size);
        if (plan->test_count + count / plan->batch > MOST_SMALL_RUNS)
            break;
        for (uint64_t number = 0; number < count; number++) {
            add(plan, (recipe){.number = number, .size = size});
            if (size_by_size && (plan->recipe_count == 1 || number + 1 == count))
                close_test(plan);
        }
        plan->complete_size = size;
    }
}

static void add_instances(suite *plan, const instance_list *list) {
    for (size_t i = 0; i < list->count; i++)
        add(plan, (recipe){.item = &list->items[i], .size = list->items[i].size});
}

static void add_samples(suite *plan) {
    const puzzle *which = plan->setup->puzzle;
    for (const char *const *sample = which->samples; *sample; sample++)
        plan->failed |= !format_read_text(which->format, *sample, &plan->samples);
    add_instances(plan, &plan->samples);
}

// From the first size that is not complete, at rank 0, to `largest`. Most ranks give small sizes,
// where most mistakes show and are easiest to read.
static size_t size_at(const suite *plan, uint64_t rank, uint64_t ranks, size_t largest) {
    const puzzle_limits *limits = &plan->setup->puzzle->limits;
    size_t most = smaller(largest, limits->max_size);
    size_t least = smaller(larger(plan->complete_size + 1, limits->min_size), most);
    return least + (size_t)((most - least + 1) * rank * rank * rank / (ranks * ranks * ranks));
}

// Two cases in three are random, and the third takes each shape in turn.
static size_t shape_at(uint64_t index) {
    return index % 3 == 2 ? (size_t)(index / 3) : 0;
}

// In a batch the sizes go up and down, so that what a larger instance left behind can show.
static void add_random_cases(suite *plan, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = plan->batch > 1 ? random_below(&plan->random, count) : i;
        add_shape(plan, shape_at(i), size_at(plan, rank, count, RANDOM_SIZE));
    }
}

static void add_edges(suite *plan, bool large_alone) {
    const puzzle_cases *cases = plan->setup->puzzle->cases;
    for (size_t edge = 0; cases->edge_sizes[edge]; edge++) {
        size_t size = cases->edge_sizes[edge];
        bool every_shape = !cases->edge_sizes[edge + 1] || (plan->batch > 1 && size <= MODEST_SIZE);
        for (size_t number = 0; number < cases->shape_count; number++) {
            if (!every_shape && number > 0 && number % SHAPE_STRIDE != edge % SHAPE_STRIDE)
                continue;
            if (large_alone && size > MODEST_SIZE)
                close_test(plan);
            add_shape(plan, number, size);
        }
    }
}

static size_t most_edge_cases(const puzzle_cases *cases) {
    size_t count = cases->shape_count;
    for (const size_t *size = cases->edge_sizes; size[1]; size++)
        count += 1 + (cases->shape_count + SHAPE_STRIDE - 2) / SHAPE_STRIDE;
    return count;
}

static void add_fixed_suite(suite *plan, bool measured) {
    add_small_cases(plan, measured);
    add_samples(plan);
    if (measured)
        close_test(plan);
    size_t runs = plan->test_count + most_edge_cases(plan->setup->puzzle->cases);
    add_random_cases(plan,
                     plan->batch > 1 ? BATCHED_RANDOM_CASES : MOST_RUNS - smaller(runs, MOST_RUNS));
    add_edges(plan, measured);
}

void suite_plan(suite *plan, const judge_setup *setup, size_t batch) {
    if (setup->only) {
        begin(plan, setup, setup->puzzle->limits.any_instance_count ? SIZE_MAX : batch,
              SIZE_MAX - 1);
        add_instances(plan, setup->only);
        return;
    }
    begin(plan, setup, batch, BATCH_VALUES);
    add_fixed_suite(plan, true);
    plan->extra_cases = setup->extra_cases;
}

void suite_plan_sanitized(suite *plan, const judge_setup *setup) {
    if (setup->function && !setup->only) {
        begin(plan, setup, DRIVER_BATCH, SANITIZED_BATCH_VALUES);
        add_fixed_suite(plan, false);
        return;
    }
    suite_plan(plan, setup, suite_largest_batch(setup));
    plan->extra_cases = 0;
    if (plan->test_count <= MOST_SANITIZED_RUNS)
        return;
    // Half are spread over the suite. The other half are its last tests, where arrays are full.
    size_t half = MOST_SANITIZED_RUNS / 2, rest = plan->test_count - half;
    for (size_t i = 0; i < MOST_SANITIZED_RUNS; i++)
        plan->tests[i] = plan->tests[i < half ? i * rest / half : rest + i - half];
    plan->test_count = MOST_SANITIZED_RUNS;
    plan->complete_size = 0;
}

// Takes the small sizes in turn, and each size's cases in a scattered order that never repeats.
static void add_scattered_small_case(suite *plan, size_t index) {
    enum { PRIME = 7919 };
    const puzzle *which = plan->setup->puzzle;
    size_t sizes = which->cases->small_size - which->limits.min_size + 1;
    size_t size = which->limits.min_size + index % sizes;
    uint64_t count = small_case_count(which, size), turn = index / sizes;
    if (turn < count)
        add(plan, (recipe){.number = (turn + 1) * PRIME % count, .size = size});
}

void suite_plan_evidence(suite *plan, const judge_setup *setup, size_t batch, size_t size) {
    enum {
        SINGLES = 150,
        SINGLES_BESIDE_BATCHES = 60,
        BATCHES = 30,
        BATCH = 50,
        MORE_SIZES = 10,
        ROUNDS = 10
    };
    const puzzle *which = setup->puzzle;
    size_t small = which->cases->small_size, largest = which->limits.max_size;
    begin(plan, setup, size <= MODEST_SIZE ? batch : 1, BATCH_VALUES);
    size_t rounds = smaller(plan->batch, ROUNDS);
    for (size_t number = 0; size > small && number < rounds * which->cases->shape_count; number++)
        add_shape(plan, number, size);
    plan->batch = 1;
    close_test(plan);
    for (size_t i = 0; i < (batch > 1 ? SINGLES_BESIDE_BATCHES : SINGLES) && !plan->failed; i++) {
        if (plan->test_count % 3 < 2)
            add_scattered_small_case(plan, i);
        else
            add_shape(plan, plan->test_count / 3,
                      smaller(small + 1 + random_below(&plan->random, MORE_SIZES), largest));
    }
    plan->batch = smaller(batch, BATCH);
    close_test(plan);
    for (size_t i = 0; i < BATCHES * plan->batch; i++)
        add_shape(plan, shape_at(i),
                  size_at(plan, random_below(&plan->random, 100), 100, RANDOM_SIZE / 2));
    plan->batch = 1;
    for (size_t number = 0; number < 2; number++) {
        close_test(plan);
        add_shape(plan, number, smaller(MODEST_SIZE, largest));
        add_shape(plan, number, largest);
    }
}

uint64_t suite_test_count(const suite *plan) {
    return plan->test_count + (plan->extra_cases ? (plan->extra_cases - 1) / plan->batch + 1 : 0);
}

static bool follow(const recipe *from, const puzzle *which, instance_list *cases) {
    instance *item = instance_list_add(cases);
    if (!item)
        return false;
    if (from->item)
        return instance_assign(item, from->item->values, from->size);
    return from->shape ? shape_make(from->shape, from->size, from->number, item)
                       : small_case_make(which, from->size, from->number, item);
}

// Each extra case has a seed of its own, so that it is the same however the cases are batched.
static recipe extra_recipe(const suite *plan, uint64_t index) {
    enum { RANKS = 1000, LARGER_ONE_IN = 32 };
    const puzzle_cases *cases = plan->setup->puzzle->cases;
    random_source random = {~plan->setup->seed};
    random.state = random_next(&random) + index;
    random.state = random_next(&random);
    size_t largest = index % LARGER_ONE_IN ? RANDOM_SIZE / 2 : MODEST_SIZE;
    size_t size = size_at(plan, random_below(&random, RANKS), RANKS, largest);
    return (recipe){.shape = &cases->shapes[shape_at(index) % cases->shape_count],
                    .number = random.state,
                    .size = size};
}

bool suite_make(const suite *plan, uint64_t test, instance_list *cases) {
    bool fixed = test < plan->test_count;
    uint64_t first = fixed ? plan->tests[test].first : (test - plan->test_count) * plan->batch;
    size_t count =
        fixed ? plan->tests[test].count : smaller(plan->batch, plan->extra_cases - first);
    for (size_t i = 0; i < count; i++) {
        recipe next = fixed ? plan->recipes[first + i] : extra_recipe(plan, first + i);
        if (!follow(&next, plan->setup->puzzle, cases))
            return false;
    }
    return true;
}

size_t suite_least_unproven_size(const suite *plan, uint64_t test, size_t position) {
    if (test < plan->test_count && plan->complete_size > 0) {
        const recipe *from = &plan->recipes[plan->tests[test].first + position];
        if (!from->shape && !from->item)
            return from->size;
    }
    return larger(plan->complete_size + 1, plan->setup->puzzle->limits.min_size);
}

void suite_free(suite *plan) {
    free(plan->recipes);
    free(plan->tests);
    instance_list_free(&plan->samples);
    *plan = (suite){0};
}
