// Times a slow solution on smaller forms of its failing input, to show how its time grows. It
// states two measurements, and names no order of growth: they could not prove one.
#include <stdlib.h>

#include "base/array.h"
#include "judge/explain/explainer.h"
#include "judge/inputs/number_token.h"

enum {
    LEAST_MS = 20, // that can be told from noise
    MOST_CANDIDATES = 40,
    MOST_RUNS = 24,
    BUDGET_MS = 2000,
    LARGEST_DROP = 64
};

typedef struct {
    judged_run base; // the smallest input so far that is still slow, once there is one
    uint64_t sizes[2];
    uint32_t ms[2];
    size_t count;
    unsigned runs;
    uint64_t spent_ms;
} timing;

static bool computes_too_long(const inquiry *inquiry) {
    const judged_run *failure = inquiry->failure;
    return failure->verdict == VERDICT_TLE && !run_was_idle(failure) &&
           inquiry->sanitized.fault.length == 0 &&
           (!failure->asked.small || inquiry->state->failure.only_slow);
}

// A short input that takes long does so by a large number.
static bool goes_by_number(const inquiry *inquiry) {
    return inquiry->failure->asked.input.length <= SHORT_INPUT_BYTES;
}

static uint64_t size_of(const inquiry *inquiry, const problem_case *asked) {
    if (!goes_by_number(inquiry))
        return asked->input.length;
    uint64_t largest = 0;
    int64_t value;
    for (span rest = span_of(&asked->input), token;
         span_length(token = take_item_token(&rest)) > 0;)
        if (token_is_number(token, &value) && (uint64_t)llabs(value) > largest)
            largest = (uint64_t)llabs(value);
    return largest;
}

static const problem_case *base_of(const inquiry *inquiry) {
    const timing *own = inquiry->own;
    return own->base.asked.input.length > 0 ? &own->base.asked : &inquiry->failure->asked;
}

static run_list begin(inquiry *inquiry) {
    const judge_setup *setup = inquiry->setup;
    if (setup->tracing == TRACING_NONE || setup->problem->given || !computes_too_long(inquiry))
        return some_runs(0);
    return runs_of_suite(
        (suite_request){SUITE_SMALLER, .failure = base_of(inquiry), .taken = NOT_SHRUNK});
}

static bool plan(inquiry *inquiry, planned_run *next) {
    (void)inquiry;
    next->limit = LIMIT_TIMING;
    return next->number < MOST_CANDIDATES;
}

static bool is_a_fair_step(inquiry *inquiry, planned_run *next) {
    uint64_t size = size_of(inquiry, &next->run.asked), base = size_of(inquiry, base_of(inquiry));
    return size <= base / 3 * 2 && size > base / LARGEST_DROP;
}

static series_step review(inquiry *inquiry, planned_run *done) {
    timing *own = inquiry->own;
    judged_run *run = &done->run;
    bool ended = run->verdict == VERDICT_AC, is_slow = run->cpu_ms >= LEAST_MS;
    own->spent_ms += run->cpu_ms;
    if (ended && is_slow) {
        own->sizes[own->count] = size_of(inquiry, &run->asked);
        own->ms[own->count++] = run->cpu_ms;
    }
    if (own->count == COUNT_OF(own->ms) || own->spent_ms >= BUDGET_MS || ++own->runs >= MOST_RUNS)
        return SERIES_ENDS;
    // A quick one is too small, or has lost what made the input hard.
    if (!is_slow || !(ended || run->verdict == VERDICT_TLE))
        return SERIES_GOES_ON;
    run_move(inquiry->setup, &own->base, run);
    return SERIES_STARTS_OVER;
}

static proof conclude(inquiry *inquiry) {
    const timing *own = inquiry->own;
    locale_id locale = inquiry->setup->locale;
    buffer *out = &inquiry->result->timings;
    if (own->count == 0)
        return (proof){0};
    buffer_add_text(out, goes_by_number(inquiry)
                             ? tr(locale, "Time by the input's largest number:")
                             : tr(locale, "Time by the input's length in bytes:"));
    for (size_t i = own->count; i-- > 0;)
        buffer_printf(out, tr(locale, " %.2f s at %llu,"), own->ms[i] / 1000.0,
                      (unsigned long long)own->sizes[i]);
    buffer_printf(out, tr(locale, " and over the limit at %llu."),
                  (unsigned long long)size_of(inquiry, &inquiry->failure->asked));
    return (proof){0};
}

static void release(inquiry *inquiry) {
    timing *own = inquiry->own;
    run_free(inquiry->setup, &own->base);
}

const explainer timing_explainer = {.own_size = sizeof(timing),
                                    .label = N_("Timing"),
                                    .begin = begin,
                                    .plan = plan,
                                    .review = review,
                                    .keeps = is_a_fair_step,
                                    .conclude = conclude,
                                    .release = release};
