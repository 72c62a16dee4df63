#include "puzzles/problem/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    FEW = 16,         // up to this many, every position is tried
    FEW_INSTANCES = 3 // only then are the instances themselves shrunk
};

static void add(shrinker *shrinker, shrink_step step) {
    shrinker->steps =
        array_grow(shrinker->steps, &shrinker->capacity, shrinker->count + 1, sizeof step);
    shrinker->steps[shrinker->count++] = step;
}

// Removes runs of 2^k, longest first. Those at the end amount to a binary search for the size at
// which a failure starts.
static void add_removals(shrinker *shrinker, shrink_step step, size_t total, size_t least) {
    for (step.length = (size_t)1 << 30; step.length > 0; step.length /= 2) {
        if (step.length + least > total)
            continue;
        size_t last = total - step.length;
        size_t places = smaller(last, total <= FEW ? FEW : total <= 4 * FEW ? 4 : 2);
        for (size_t i = 0; i <= places; i++) {
            step.start = last - last * i / places;
            add(shrinker, step);
        }
    }
}

static void add_flattenings(shrinker *shrinker, size_t number, const instance *item) {
    shrink_step step = {FLATTEN_VALUES, number, .value = format_value(shrinker->puzzle->format, 0)};
    for (step.length = item->size; step.length > 1 && step.length * FEW > item->size;
         step.length /= 2)
        for (step.start = 0; step.start + step.length <= item->size; step.start += step.length)
            for (size_t i = step.start; i < step.start + step.length; i++)
                if (item->values[i] != step.value) {
                    add(shrinker, step);
                    break;
                }
}

// Some values only matter against each other, and go two at a time or not at all.
static void add_pair_flattenings(shrinker *shrinker, size_t number, const instance *item) {
    int32_t simplest = format_value(shrinker->puzzle->format, 0);
    for (size_t at = 0, previous = SIZE_MAX; at < item->size && item->size <= 4 * FEW; at++) {
        if (item->values[at] == simplest)
            continue;
        if (previous != SIZE_MAX)
            add(shrinker,
                (shrink_step){FLATTEN_VALUES, number, previous, at + 1 - previous, simplest});
        previous = at;
    }
}

// Tries the two simplest values, one about half as simple, and the two just below.
static void add_lowerings(shrinker *shrinker, size_t number, const instance *item) {
    const puzzle_format *format = shrinker->puzzle->format;
    for (size_t at = 0, lowered = 0; at < item->size && lowered < 2 * FEW; at++) {
        size_t now = format_value_number(format, item->values[at]), untried = 0;
        const size_t choices[] = {0, 1, now / 4 * 2 + now % 2, now - 2, now - 1};
        for (size_t i = 0; i < COUNT_OF(choices); i++)
            if (choices[i] >= untried && choices[i] < now) {
                add(shrinker,
                    (shrink_step){LOWER_VALUE, number, at, 1, format_value(format, choices[i])});
                untried = choices[i] + 1;
            }
        lowered += now > 0;
    }
}

static void add_steps(shrinker *shrinker, const instance_list *failing, size_t at) {
    if (failing->count > 1)
        add(shrinker, (shrink_step){KEEP_INSTANCES, .start = at, .length = 1});
    if (failing->count > 2 && at > 0)
        add(shrinker, (shrink_step){KEEP_INSTANCES, .start = at - 1, .length = 2});
    if (at > 1 && at + 1 < failing->count)
        add(shrinker, (shrink_step){KEEP_INSTANCES, .start = 0, .length = at + 1});
    add_removals(shrinker, (shrink_step){.kind = DROP_INSTANCES}, failing->count, 1);
    size_t least = shrinker->puzzle->limits.min_size;
    for (size_t i = 0; failing->count <= FEW_INSTANCES && i < failing->count; i++) {
        add_removals(shrinker, (shrink_step){CUT_VALUES, .item = i}, failing->items[i].size, least);
        add_flattenings(shrinker, i, &failing->items[i]);
        add_pair_flattenings(shrinker, i, &failing->items[i]);
        add_lowerings(shrinker, i, &failing->items[i]);
    }
}

static bool comes_before(const shrink_step *a, const shrink_step *b) {
    if (a->item != b->item)
        return a->item < b->item;
    if (a->kind != b->kind)
        return a->kind < b->kind;
    if (a->length != b->length)
        return a->length > b->length;
    return a->kind >= FLATTEN_VALUES && a->start < b->start;
}

static const shrink_step *step_at(const shrinker *shrinker, size_t index) {
    return &shrinker->steps[(shrinker->first + index) % shrinker->count];
}

void shrink_from(shrinker *shrinker, const instance_list *failing, size_t at, size_t taken) {
    shrink_step last =
        taken == SIZE_MAX ? (shrink_step){.length = SIZE_MAX} : *step_at(shrinker, taken);
    shrinker->count = shrinker->first = 0;
    shrinker->failing = failing;
    add_steps(shrinker, failing, at);
    while (shrinker->first < shrinker->count &&
           comes_before(&shrinker->steps[shrinker->first], &last))
        shrinker->first++;
}

static void cut(const puzzle_format *format, const shrink_step *step, instance *item) {
    item->size -= step->length;
    int32_t *gap = item->values + step->start;
    memmove(gap, gap + step->length, (item->size - step->start) * sizeof *gap);
    int32_t most = (int32_t)item->size;
    for (int32_t *value = item->values; format->within_size && value < item->values + most; value++)
        *value = *value > most ? most : *value < -most ? -most : *value;
}

void shrink_apply(const shrinker *shrinker, size_t index, instance_list *candidate) {
    const shrink_step *step = step_at(shrinker, index);
    const instance *items = shrinker->failing->items;
    size_t count = shrinker->failing->count, end = step->start + step->length;
    if (step->kind == KEEP_INSTANCES) {
        instance_list_add_copies(candidate, items + step->start, step->length);
        return;
    }
    if (step->kind == DROP_INSTANCES) {
        instance_list_add_copies(candidate, items, step->start);
        instance_list_add_copies(candidate, items + end, count - end);
        return;
    }
    instance_list_add_copies(candidate, items, count);
    instance *item = &candidate->items[step->item];
    if (step->kind == CUT_VALUES)
        cut(shrinker->puzzle->format, step, item);
    else
        for (size_t i = step->start; i < end; i++)
            item->values[i] = step->value;
}

void shrink_free(shrinker *shrinker) {
    free(shrinker->steps);
    *shrinker = (struct shrinker){0};
}
