#include "judge/evidence/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    MOST_INSTANCES = 1 << 20, // past this, only failures are kept
    ENOUGH_FAILURES = 3,
    ENOUGH_OTHERS = 20,
    // Most mistakes need a few items before they show, which tells nothing about size.
    FEW_ITEMS = 4
};

static void add(pattern *pattern, const problem *problem, const judged_run *run, size_t at,
                bool failed) {
    if (pattern->count >= MOST_INSTANCES && !failed)
        return;
    instance_facts facts = problem->methods->measure(problem, &run->asked, at);
    tried_instance next = {(uint32_t)facts.size, facts.traits, failed, run->asked.instances == 1};
    pattern->seen = array_grow(pattern->seen, &pattern->capacity, pattern->count + 1, sizeof next);
    pattern->seen[pattern->count++] = next;
}

void pattern_add(pattern *pattern, const judge_setup *setup, const judged_run *run) {
    const problem *problem = setup->problem;
    if (!problem->methods->measure)
        return;
    span expected = span_of(&run->asked.expected), actual = run_answer(run);
    if (run->verdict == VERDICT_WA && count_lines(actual) == run->asked.instances) {
        for (size_t at = 0; at < run->asked.instances; at++) {
            span answer = take_line(&expected);
            add(pattern, problem, run, at,
                compare_output(answer, take_line(&actual)).likeness != OUTPUT_SAME);
        }
        return;
    }
    // A whole program that is stopped in a batch may have got further than its output shows.
    bool located = run->ending == RUN_EXITED || setup->batches || run->asked.instances == 1;
    for (size_t at = 0; at < smaller(run->passed + located, run->asked.instances); at++)
        add(pattern, problem, run, at, at == run->passed);
}

// The instances that have these traits, and a size in this range.
typedef struct {
    uint32_t traits, least, most;
    unsigned long long failures, members, others, other_failures;
} group;

// Those smaller than `from` are left out.
static group count_group(const pattern *pattern, uint32_t from, group found) {
    for (size_t i = 0; i < pattern->count; i++) {
        const tried_instance *one = &pattern->seen[i];
        bool member = (one->traits & found.traits) == found.traits && one->size >= found.least &&
                      one->size <= found.most;
        *(member ? &found.members : &found.others) += one->size >= from;
        *(member ? &found.failures : &found.other_failures) += one->failed;
    }
    return found;
}

static bool stands_out(group found) {
    return found.other_failures == 0 && found.failures >= ENOUGH_FAILURES &&
           found.others >= ENOUGH_OTHERS;
}

static void tell_of_batches(const pattern *pattern, locale_id locale, buffer *out) {
    unsigned long long alone = 0;
    for (size_t i = 0; i < pattern->count; i++) {
        if (pattern->seen[i].alone && pattern->seen[i].failed)
            return;
        alone += pattern->seen[i].alone;
    }
    if (alone >= ENOUGH_OTHERS)
        buffer_printf(out,
                      tr(locale, "It fails only when one run takes several instances. (It passed "
                                 "all %llu that it was given alone.)"),
                      alone);
}

// Instances that are too small to fail would make any trait look good, so they do not count. Now
// and then a wrong method gives the right answer, so not quite all that have the trait need fail.
static const char *find_trait(const pattern *pattern, const problem *problem, uint32_t size,
                              group *best) {
    const char *shared = NULL;
    for (size_t i = 0; i < problem->trait_count; i++) {
        group next = count_group(pattern, size, (group){UINT32_C(1) << i, .most = UINT32_MAX});
        if (stands_out(next) && 3 * next.failures >= 2 * next.members &&
            (!shared || next.members < best->members)) {
            *best = next;
            shared = problem->traits[i];
        }
    }
    return shared;
}

void pattern_tell(const pattern *pattern, const judge_setup *setup, const judged_run *failure,
                  buffer *out) {
    const problem *problem = setup->problem;
    locale_id locale = setup->locale;
    if (failure->asked.instances > 1) {
        tell_of_batches(pattern, locale, out);
        return;
    }
    uint32_t size = (uint32_t)failure->asked.size;
    const char *name =
        tr(locale, problem->size_name ? problem->size_name : N_("the size of a case"));
    group just = count_group(pattern, 0, (group){.least = size, .most = size});
    group from = count_group(pattern, 0, (group){.least = size, .most = UINT32_MAX});
    group told = {0};
    const char *trait = find_trait(pattern, problem, size, &told);
    // One size stands out if it is the largest tried, or if many larger ones pass.
    bool far_enough = size >= problem->telling_size + FEW_ITEMS;
    if (stands_out(from) && from.failures == from.members && far_enough) {
        told = from;
        buffer_printf(out, tr(locale, "It fails only when %s is %llu or more."), name,
                      (unsigned long long)size);
    } else if (stands_out(just) && (from.members >= just.members + ENOUGH_OTHERS ||
                                    (from.members == just.members && far_enough))) {
        told = just;
        buffer_printf(out, tr(locale, "It fails only when %s is %llu."), name,
                      (unsigned long long)size);
    } else if (trait) {
        buffer_add_text(out, tr(locale, trait));
    } else {
        return;
    }
    buffer_add_char(out, ' ');
    buffer_printf(
        out,
        tr(locale, "(It failed %llu of the %llu such cases tried, and none of the other %llu.)"),
        told.failures, told.members, told.others);
}

void pattern_free(pattern *pattern) {
    free(pattern->seen);
    memset(pattern, 0, sizeof *pattern);
}
