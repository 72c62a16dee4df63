#include "judge/pattern.h"

#include <stdlib.h>

#include "base/array.h"
#include "puzzles/cases.h"

enum {
    MOST_SIGHTINGS = 1 << 20, // past this, only failures are kept
    ENOUGH_FAILURES = 3,
    ENOUGH_OTHERS = 20,
    ONE_IN = 16,            // at least this share of a group fails
    EXPECTED_BY_CHANCE = 10 // at that rate, this many of the others would have
};

static void add(pattern *so_far, const puzzle_judging *judging, const attempt *run, size_t at,
                bool failed) {
    const instance *item = &run->cases.items[at];
    sighting next = {
        .size = (uint32_t)item->size, .failed = failed, .alone = run->cases.count == 1};
    if (so_far->count >= MOST_SIGHTINGS && !next.failed)
        return;
    for (size_t i = 0; i < judging->trait_count; i++)
        next.traits |= (uint32_t)judging->traits[i].holds(item) << i;
    sighting *seen = array_grow(so_far->seen, &so_far->capacity, so_far->count + 1, sizeof *seen);
    so_far->failed |= !seen;
    if (seen) {
        so_far->seen = seen;
        seen[so_far->count++] = next;
    }
}

void pattern_observe(pattern *so_far, const judge_setup *setup, const attempt *run) {
    const puzzle_judging *judging = setup->puzzle->judging;
    span expected = span_of(&run->expected), actual = span_of(&run->output);
    if (run->verdict == VERDICT_WA && count_lines(actual) == run->cases.count) {
        for (size_t at = 0; at < run->cases.count; at++) {
            span answer = take_line(&expected);
            add(so_far, judging, run, at,
                compare_output(answer, take_line(&actual)).likeness != OUTPUT_SAME);
        }
        return;
    }
    // A whole program that is stopped in a batch may have got further than its output shows.
    bool located = run->ending == RUN_EXITED || setup->function || run->cases.count == 1;
    for (size_t at = 0; at < smaller(run->passed + located, run->cases.count); at++)
        add(so_far, judging, run, at, at == run->passed);
}

// The instances that have these traits and at least this size.
typedef struct {
    uint32_t traits, size;
    unsigned long long failures, members, others, other_failures;
} group;

static group count_group(const pattern *so_far, uint32_t traits, uint32_t size) {
    group found = {traits, .size = size};
    for (size_t i = 0; i < so_far->count; i++) {
        const sighting *one = &so_far->seen[i];
        bool member = (one->traits & traits) == traits && one->size >= size;
        *(member ? &found.members : &found.others) += 1;
        *(member ? &found.failures : &found.other_failures) += one->failed;
    }
    return found;
}

static bool stands_out(group found) {
    return found.other_failures == 0 && found.failures >= ENOUGH_FAILURES &&
           found.others >= ENOUGH_OTHERS && ONE_IN * found.failures >= found.members &&
           found.failures * found.others >= EXPECTED_BY_CHANCE * found.members;
}

// Passing the same few tiny instances over and over says nothing about size.
static bool has_enough_smaller(const puzzle *which, size_t size) {
    uint64_t count = 0;
    for (size_t below = which->limits.min_size; below < size && count < ENOUGH_OTHERS; below++)
        count += below <= which->cases->small_size ? small_case_count(which, below) : ENOUGH_OTHERS;
    return count >= ENOUGH_OTHERS;
}

static void tell_of_batches(const pattern *so_far, locale_id locale, buffer *out) {
    unsigned long long alone = 0;
    for (size_t i = 0; i < so_far->count; i++) {
        if (so_far->seen[i].alone && so_far->seen[i].failed)
            return;
        alone += so_far->seen[i].alone;
    }
    if (alone >= ENOUGH_OTHERS)
        buffer_printf(out,
                      tr(locale, "It fails only when one run takes several instances. (It passed "
                                 "all %llu that it was given alone.)"),
                      alone);
}

void pattern_tell(const pattern *so_far, const judge_setup *setup, const attempt *failure,
                  buffer *out) {
    if (failure->cases.count > 1) {
        tell_of_batches(so_far, setup->locale, out);
        return;
    }
    const puzzle_judging *judging = setup->puzzle->judging;
    uint32_t size = (uint32_t)failure->cases.items[0].size;
    group best = count_group(so_far, 0, has_enough_smaller(setup->puzzle, size) ? size : 0);
    const trait *shared = NULL;
    for (size_t i = 0; i < judging->trait_count; i++) {
        group next = count_group(so_far, UINT32_C(1) << i, 0);
        if (stands_out(next) && (!stands_out(best) || next.members < best.members)) {
            best = next;
            shared = &judging->traits[i];
        }
    }
    if (!stands_out(best))
        return;
    if (shared)
        buffer_add_text(out, tr(setup->locale, shared->text));
    else
        buffer_printf(out,
                      tr(setup->locale, "Of the cases tried, it fails only from size %llu on."),
                      (unsigned long long)best.size);
    buffer_add_char(out, ' ');
    buffer_printf(out,
                  tr(setup->locale,
                     "(It failed %llu of the %llu such cases tried, and none of the other %llu.)"),
                  best.failures, best.members, best.others);
}

void pattern_free(pattern *so_far) {
    free(so_far->seen);
    *so_far = (pattern){0};
}
