// Warm runs never decide. This series sees to it that an acceptance, its time and its peak of
// memory rest on fresh processes.
#include "base/array.h"
#include "base/random.h"
#include "judge/verdict/search.h"

// Keeps the `count` cases of the highest rank, the highest first.
static void rank_case(ranked_case *best, size_t count, ranked_case next) {
    for (size_t i = 0; i < count; i++) {
        if (next.rank <= best[i].rank)
            continue;
        ranked_case displaced = best[i];
        best[i] = next;
        next = displaced;
    }
}

void fresh_cases_offer(fresh_cases *fresh, uint64_t seed, uint64_t number, const judged_run *run) {
    const problem_case *asked = &run->asked;
    random_source random = {seed ^ number << 32};
    const struct {
        size_t count;
        uint64_t rank;
    } kinds[] = {
        {FRESH_SAMPLES, asked->sample || number == 0 ? UINT64_MAX - number : 0},
        {FRESH_LARGEST, ((uint64_t)asked->size << 32) + asked->input.length + 1},
        {FRESH_LAST, number + 1},
        {FRESH_WORDIEST, asked->expected.length},
        {FRESH_SLOWEST, run->cpu_ms},
        {FRESH_SPREAD, random_next(&random)},
    };
    // A function neither reads nor prints, so a fresh process can show little but what it costs.
    for (size_t i = 0, first = 0; i < COUNT_OF(kinds); first += kinds[i++].count)
        rank_case(fresh->chosen + first, asked->rules.as_values ? 1 : kinds[i].count,
                  (ranked_case){number, kinds[i].rank, run->warm});
}

static run_list begin(void *context) {
    const search *search = context;
    return some_runs(has_failure(search->state) ? 0 : FRESH_CASES);
}

static bool plan(void *context, planned_run *next) {
    const search *search = context;
    const ranked_case *chosen = &search->fresh.chosen[next->number];
    for (const ranked_case *earlier = search->fresh.chosen; earlier < chosen; earlier++)
        if (earlier->warm && earlier->number == chosen->number)
            return false;
    next->place = (case_place){SUITE_VERDICT, chosen->number};
    return chosen->warm;
}

static series_step review(void *context, planned_run *done) {
    search *search = context;
    note_cost(search->state, &done->run);
    if (done->run.verdict == VERDICT_AC)
        return SERIES_GOES_ON;
    search->fresh_run_disagreed = search->is_over = true;
    return SERIES_ENDS;
}

const series fresh_series = {N_("Confirming"), begin, plan, .review = review};
