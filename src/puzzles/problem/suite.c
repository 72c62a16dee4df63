#include "puzzles/problem/suite.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    MOST_RUNS = 350,       // of the fixed suite, when each run takes one instance
    MOST_SMALL_RUNS = 250, // of those, for trying every small instance
    MOST_SANITIZED_RUNS = 14,
    SANITIZED_BATCH = 1500,
    BATCH_VALUES = 1 << 15,
    SANITIZED_BATCH_VALUES = 1 << 20,
    BATCHED_RANDOM_CASES = 3000,
    RANDOM_SIZE = 100, // random instances go up to this; larger sizes are chosen
    SHAPE_STRIDE = 3   // a size that costs a run per instance gets every third shape
};

static void begin(suite *suite, const suite_source *source, size_t batch, size_t batch_values) {
    suite_free(suite);
    *suite = (struct suite){.source = source,
                            .random = {source->seed},
                            .batch = batch,
                            .batch_values = batch_values,
                            .open_values = SIZE_MAX};
}

static void close_case(suite *suite) {
    suite->open_values = SIZE_MAX;
}

// Puts the instance in the last case if there is room, and else in a new one.
static void add(suite *suite, instance_plan next) {
    suite->plans =
        array_grow(suite->plans, &suite->plan_capacity, suite->plan_count + 1, sizeof next);
    suite_case *cases = suite->cases =
        array_grow(suite->cases, &suite->case_capacity, suite->case_count + 1, sizeof *cases);
    if (suite->open_values > suite->batch_values ||
        cases[suite->case_count - 1].count == suite->batch) {
        cases[suite->case_count++] = (suite_case){.first = suite->plan_count};
        suite->open_values = 0;
    }
    suite->plans[suite->plan_count++] = next;
    cases[suite->case_count - 1].count++;
    suite->open_values += next.size;
}

static void add_shape(suite *suite, size_t number, size_t size) {
    const puzzle_cases *cases = suite->source->puzzle->cases;
    add(suite, (instance_plan){.shape = &cases->shapes[number % cases->shape_count],
                               .number = random_next(&suite->random),
                               .size = size});
}

// A case of one size shows, even if it fails without output, that all smaller sizes have passed.
static void add_small_cases(suite *suite, bool size_by_size) {
    const puzzle *puzzle = suite->source->puzzle;
    for (size_t size = puzzle->limits.min_size; size <= puzzle->cases->small_size; size++) {
        uint64_t count = small_case_count(puzzle, size);
        if (suite->case_count + count / suite->batch > MOST_SMALL_RUNS)
            break;
        for (uint64_t number = 0; number < count; number++) {
            add(suite, (instance_plan){.number = number, .size = size});
            if (size_by_size && (suite->plan_count == 1 || number + 1 == count))
                close_case(suite);
        }
        suite->complete_size = size;
    }
}

static void add_instances(suite *suite, const instance_list *list) {
    for (size_t i = 0; i < list->count; i++)
        add(suite, (instance_plan){.item = &list->items[i], .size = list->items[i].size});
}

static void add_samples(suite *suite) {
    const puzzle *puzzle = suite->source->puzzle;
    for (const char *const *sample = puzzle->samples; *sample; sample++)
        format_read_text(puzzle->format, *sample, &suite->samples);
    add_instances(suite, &suite->samples);
}

// From the first size that is not complete, at rank 0, to `largest`. Most ranks give small sizes,
// where most mistakes show and are easiest to read.
static size_t size_at(const suite *suite, uint64_t rank, uint64_t ranks, size_t largest) {
    const puzzle_limits *limits = &suite->source->puzzle->limits;
    size_t most = smaller(largest, limits->max_size);
    size_t least = smaller(larger(suite->complete_size + 1, limits->min_size), most);
    return least + (size_t)((most - least + 1) * rank * rank * rank / (ranks * ranks * ranks));
}

// Two instances in three are random, and the third takes each shape in turn.
static size_t shape_at(uint64_t index) {
    return index % 3 == 2 ? (size_t)(index / 3) : 0;
}

// In a batch the sizes go up and down, so that what a larger instance left behind can show.
static void add_random_cases(suite *suite, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t rank = suite->batch > 1 ? random_below(&suite->random, count) : i;
        add_shape(suite, shape_at(i), size_at(suite, rank, count, RANDOM_SIZE));
    }
}

static void add_edges(suite *suite, bool large_alone) {
    const puzzle_cases *cases = suite->source->puzzle->cases;
    for (size_t edge = 0; cases->edge_sizes[edge]; edge++) {
        size_t size = cases->edge_sizes[edge];
        bool every_shape =
            !cases->edge_sizes[edge + 1] || (suite->batch > 1 && size <= MODEST_SIZE);
        for (size_t number = 0; number < cases->shape_count; number++) {
            if (!every_shape && number > 0 && number % SHAPE_STRIDE != edge % SHAPE_STRIDE)
                continue;
            if (large_alone && size > MODEST_SIZE)
                close_case(suite);
            add_shape(suite, number, size);
        }
    }
}

static size_t most_edge_cases(const puzzle_cases *cases) {
    size_t count = cases->shape_count;
    for (const size_t *size = cases->edge_sizes; size[1]; size++)
        count += 1 + (cases->shape_count + SHAPE_STRIDE - 2) / SHAPE_STRIDE;
    return count;
}

static void add_fixed_suite(suite *suite, bool measured) {
    add_small_cases(suite, measured);
    add_samples(suite);
    if (measured)
        close_case(suite);
    size_t runs = suite->case_count + most_edge_cases(suite->source->puzzle->cases);
    add_random_cases(suite, suite->batch > 1 ? BATCHED_RANDOM_CASES
                                             : MOST_RUNS - smaller(runs, MOST_RUNS));
    add_edges(suite, measured);
}

void suite_plan(suite *suite, const suite_source *source, size_t batch) {
    if (source->only) {
        begin(suite, source, source->puzzle->limits.any_instance_count ? SIZE_MAX : batch,
              SIZE_MAX - 1);
        add_instances(suite, source->only);
        return;
    }
    begin(suite, source, batch, BATCH_VALUES);
    add_fixed_suite(suite, true);
    suite->extra_cases = source->extra_cases;
}

void suite_plan_input(suite *suite, const suite_source *source, size_t batch, const char *input) {
    begin(suite, source, batch, SIZE_MAX - 1);
    format_read_text(source->puzzle->format, input, &suite->samples);
    add_instances(suite, &suite->samples);
}

void suite_plan_sanitized(suite *suite, const suite_source *source, bool function, size_t batch) {
    if (function && !source->only) {
        begin(suite, source, SANITIZED_BATCH, SANITIZED_BATCH_VALUES);
        add_fixed_suite(suite, false);
        return;
    }
    suite_plan(suite, source, batch);
    suite->extra_cases = 0;
    if (suite->case_count <= MOST_SANITIZED_RUNS)
        return;
    // Half are spread over the suite. The other half are its last cases, where arrays are full.
    size_t half = MOST_SANITIZED_RUNS / 2, rest = suite->case_count - half;
    for (size_t i = 0; i < MOST_SANITIZED_RUNS; i++)
        suite->cases[i] = suite->cases[i < half ? i * rest / half : rest + i - half];
    suite->case_count = MOST_SANITIZED_RUNS;
    suite->complete_size = 0;
}

// Takes the small sizes in turn, and each size's instances in a scattered order that never repeats.
static void add_scattered_small_case(suite *suite, size_t index) {
    enum { PRIME = 7919 };
    const puzzle *puzzle = suite->source->puzzle;
    size_t sizes = puzzle->cases->small_size - puzzle->limits.min_size + 1;
    size_t size = puzzle->limits.min_size + index % sizes;
    uint64_t count = small_case_count(puzzle, size), turn = index / sizes;
    if (turn < count)
        add(suite, (instance_plan){.number = (turn + 1) * PRIME % count, .size = size});
}

void suite_plan_evidence(suite *suite, const suite_source *source, size_t batch, size_t size) {
    enum {
        SINGLES = 150,
        SINGLES_BESIDE_BATCHES = 60,
        BATCHES = 30,
        BATCH = 50,
        MORE_SIZES = 10,
        ROUNDS = 10
    };
    const puzzle *puzzle = source->puzzle;
    size_t small = puzzle->cases->small_size, largest = puzzle->limits.max_size;
    begin(suite, source, size <= MODEST_SIZE ? batch : 1, BATCH_VALUES);
    size_t rounds = smaller(suite->batch, ROUNDS);
    for (size_t number = 0; size > small && number < rounds * puzzle->cases->shape_count; number++)
        add_shape(suite, number, size);
    suite->batch = 1;
    close_case(suite);
    for (size_t i = 0; i < (batch > 1 ? SINGLES_BESIDE_BATCHES : SINGLES); i++) {
        if (suite->case_count % 3 < 2)
            add_scattered_small_case(suite, i);
        else
            add_shape(suite, suite->case_count / 3,
                      smaller(small + 1 + random_below(&suite->random, MORE_SIZES), largest));
    }
    suite->batch = smaller(batch, BATCH);
    close_case(suite);
    for (size_t i = 0; i < BATCHES * suite->batch; i++)
        add_shape(suite, shape_at(i),
                  size_at(suite, random_below(&suite->random, 100), 100, RANDOM_SIZE / 2));
    suite->batch = 1;
    for (size_t number = 0; number < 2; number++) {
        close_case(suite);
        add_shape(suite, number, smaller(MODEST_SIZE, largest));
        add_shape(suite, number, largest);
    }
}

uint64_t suite_case_count(const suite *suite) {
    return suite->case_count +
           (suite->extra_cases ? (suite->extra_cases - 1) / suite->batch + 1 : 0);
}

static void make_instance(const instance_plan *from, const puzzle *puzzle, instance *item) {
    if (from->item)
        instance_assign(item, from->item->values, from->size);
    else if (from->shape)
        shape_make(from->shape, from->size, from->number, item);
    else
        small_case_make(puzzle, from->size, from->number, item);
}

// Each extra instance has a seed of its own, so that it is the same however they are batched.
static instance_plan extra_plan(const suite *suite, uint64_t index) {
    enum { RANKS = 1000, LARGER_ONE_IN = 32 };
    const puzzle_cases *cases = suite->source->puzzle->cases;
    random_source random = {~suite->source->seed};
    random.state = random_next(&random) + index;
    random.state = random_next(&random);
    size_t largest = index % LARGER_ONE_IN ? RANDOM_SIZE / 2 : MODEST_SIZE;
    size_t size = size_at(suite, random_below(&random, RANKS), RANKS, largest);
    return (instance_plan){.shape = &cases->shapes[shape_at(index) % cases->shape_count],
                           .number = random.state,
                           .size = size};
}

void suite_make(const suite *suite, uint64_t number, instance_list *list) {
    bool fixed = number < suite->case_count;
    uint64_t first =
        fixed ? suite->cases[number].first : (number - suite->case_count) * suite->batch;
    size_t count =
        fixed ? suite->cases[number].count : smaller(suite->batch, suite->extra_cases - first);
    for (size_t i = 0; i < count; i++) {
        instance_plan next = fixed ? suite->plans[first + i] : extra_plan(suite, first + i);
        make_instance(&next, suite->source->puzzle, instance_list_add(list));
    }
}

bool suite_holds_sample(const suite *suite, uint64_t number) {
    for (size_t i = 0; number < suite->case_count && i < suite->cases[number].count; i++)
        if (suite->plans[suite->cases[number].first + i].item)
            return true;
    return false;
}

size_t suite_least_unproven_size(const suite *suite, uint64_t number, size_t position) {
    if (number < suite->case_count && suite->complete_size > 0) {
        const instance_plan *from = &suite->plans[suite->cases[number].first + position];
        if (!from->shape && !from->item)
            return from->size;
    }
    return larger(suite->complete_size + 1, suite->source->puzzle->limits.min_size);
}

void suite_free(suite *suite) {
    free(suite->plans);
    free(suite->cases);
    instance_list_free(&suite->samples);
    *suite = (struct suite){0};
}
