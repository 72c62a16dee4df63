#include "problems/cases/shrinking.h"

#include <stdlib.h>

#include "judge/inputs/split.h"

static void offer(folder_problem *self, size_t number) {
    const catalogue_entry *entry = &self->search.catalogue.entries[number];
    if (entry->bytes < self->search.shrinking.failure->input.length && entry->state <= ENTRY_USABLE)
        entry_list_add(&self->search.lists[SUITE_SMALLER], number);
}

// The first sample has failed. If any other passes, the problem is the right one after all.
static void offer_other_samples(folder_problem *self, const suite_request *request) {
    shrinking *shrinking = &self->search.shrinking;
    const catalogue *catalogue = &self->search.catalogue;
    shrinking->samples_offered +=
        request->taken < shrinking->sample_count ? request->taken + 1 : shrinking->sample_count;
    size_t first = shrinking->samples_offered + 1, end = catalogue->round_ends[0];
    bool is_open = self->is_guessed && !catalogue_has_passed_a_sample(catalogue);
    shrinking->sample_count = is_open && first < end ? end - first : 0;
}

static size_t plan_steps(folder_problem *self, span input) {
    shrinking *shrinking = &self->search.shrinking;
    if (!self->maker.function) {
        reducer_plan(&shrinking->reducer, input);
        return shrinking->reducer.count;
    }
    shrinker_plan(&shrinking->of_call, self->problem.signature, input);
    return shrinking->of_call.count;
}

uint64_t shrinking_plan(folder_problem *self, const suite_request *request) {
    enum { SHORT_BYTES = 2000 };
    shrinking *shrinking = &self->search.shrinking;
    const catalogue *catalogue = &self->search.catalogue;
    const case_maker *maker = &self->maker;
    span input = span_of(&request->failure->input);
    // A short input goes on from the step that has just worked, rather than from those that were in
    // vain. Only the boldest steps get a long one down in time.
    uint64_t taken = request->taken - shrinking->sample_count;
    bool goes_on = request->taken != NOT_SHRUNK && taken < shrinking->step_count &&
                   span_length(input) <= SHORT_BYTES;
    shrinking->first_step = goes_on ? (shrinking->first_step + taken) % shrinking->step_count : 0;
    offer_other_samples(self, request);
    shrinking->failure = request->failure;
    shrinking->timed_out = request->timed_out;
    shrinking->step_count = shrinking->cut_count = self->search.lists[SUITE_SMALLER].count = 0;
    bool can_answer = staff_has(maker, HELPER_REFERENCE) && !maker->answers_are_hints;
    if ((maker->function || staff_has(maker, HELPER_VALIDATOR)) &&
        (can_answer || (!request->wrong_answer && !self->folder.kattis))) {
        shrinking->step_count = plan_steps(self, input);
        for (size_t i = catalogue->of_kind[FROM_TINY].first; i < catalogue->of_kind[FROM_TINY].end;
             i++)
            offer(self, i);
    } else if (can_answer) {
        shrinking->cut_count = split_count(input);
        size_t count, *sound = catalogue_sound_entries(catalogue, &count);
        for (size_t i = 0; i < count; i++)
            offer(self, sound[i]);
        free(sound);
    }
    return shrinking->sample_count + shrinking->step_count + shrinking->cut_count +
           self->search.lists[SUITE_SMALLER].count;
}

void shrinking_choose(const folder_problem *self, size_t number, problem_case *made) {
    const shrinking *shrinking = &self->search.shrinking;
    const problem_case *failure = shrinking->failure;
    size_t own = shrinking->step_count + shrinking->cut_count;
    if (number < shrinking->sample_count) {
        folder_choose_entry(
            self, self->search.catalogue.order[shrinking->samples_offered + 1 + number], made);
        return;
    }
    number -= shrinking->sample_count;
    if (number >= own) {
        folder_choose_entry(self, self->search.lists[SUITE_SMALLER].numbers[number - own], made);
        return;
    }
    folder_case *content = folder_case_start(made, ((const folder_case *)failure->content)->origin);
    content->origin.shrunk = true;
    content->wants_description = span_length(self->maker.known.bytes) > 0;
    if (shrinking->step_count > 0) {
        size_t step = (shrinking->first_step + number) % shrinking->step_count;
        if (self->maker.function)
            shrinker_apply(&shrinking->of_call, step, &made->input);
        else
            reducer_apply(&shrinking->reducer, step, &made->input);
    } else {
        content->cut.rest_comes_first =
            !split_apply(span_of(&failure->input), number, &made->input, &content->cut.rest);
        buffer_append(&content->cut.whole_answer, &failure->expected);
    }
}

static bool is_in_doubt(const problem_case *asked, bool timed_out) {
    return asked->doubtful || (timed_out && asked->doubtful_time);
}

bool shrinking_allows(const folder_problem *self, const problem_case *made) {
    const shrinking *shrinking = &self->search.shrinking;
    return !is_in_doubt(made, shrinking->timed_out) ||
           is_in_doubt(shrinking->failure, shrinking->timed_out);
}
