#include "problems/cases/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    SEEDS = 100,      // shared among the generators,
    LEAST_SEEDS = 25, // but at least so many for each
    SEEDS_APART = 100000,
    LARGE_CASES = 6,
    MOST_SURVEYED_FILE = 1 << 16,
    MOST_GENERATED_BYTES = 32 << 20, // past this, no further seed is tried
    MOST_EXAMPLE_BYTES = 1 << 16
};

void keep_refusal(const work *work, char refusal[REFUSAL_ROOM]) {
    snprintf(refusal, REFUSAL_ROOM, "%.*s", (int)work->remark.length, span_of(&work->remark).at);
}

static void list(catalogue *catalogue, case_origin origin, uint64_t bytes) {
    catalogue->listed = array_grow(catalogue->listed, &catalogue->capacity, catalogue->count + 1,
                                   sizeof *catalogue->listed);
    catalogue->listed[catalogue->count] = (listed_case){origin, catalogue->count, .bytes = bytes};
    catalogue->count++;
}

// The generators come first among the helpers, and take turns.
static case_origin generated(const catalogue *catalogue, uint64_t index) {
    size_t generators = folder_count_helpers(catalogue->folder, HELPER_GENERATOR);
    return (case_origin){FROM_HELPER, (size_t)(index % generators),
                         .seed = catalogue->first_seed + index / generators};
}

void catalogue_start(catalogue *catalogue, const problem_folder *folder, uint64_t seed,
                     uint64_t extra_cases) {
    size_t generators = folder_helper(folder, HELPER_REFERENCE)
                            ? folder_count_helpers(folder, HELPER_GENERATOR)
                            : 0;
    catalogue->folder = folder;
    catalogue->first_seed = seed % (INT32_MAX / SEEDS_APART) * SEEDS_APART + 1;
    catalogue->extra_cases = generators > 0 ? extra_cases : 0;
    catalogue->large_cases = folder_helper(folder, HELPER_BACKWARDS) ? LARGE_CASES : 0;
    catalogue->generated = generators > 0 ? larger(SEEDS, generators * LEAST_SEEDS) : 0;
    for (size_t i = 0; i < catalogue->generated; i++)
        list(catalogue, generated(catalogue, i), UINT64_MAX);
    for (size_t i = 0; i < folder->fixed_count; i++)
        list(catalogue, (case_origin){FROM_FILE, .number = i}, folder->fixed[i].bytes);
    for (size_t i = 0; i < folder->helper_count; i++)
        if (folder->helpers[i].role == HELPER_FIXED_GENERATOR)
            list(catalogue, (case_origin){FROM_HELPER, .number = i}, UINT64_MAX);
    if (folder->without_input && catalogue->count == 0)
        list(catalogue, (case_origin){.kind = FROM_NOTHING}, 0);
}

// Earlier seeds that are still being made count for nothing here. Once all are in, the sum can only
// be larger, so the cases that remain do not depend on the order in which they came.
static bool is_affordable(const catalogue *catalogue, size_t number) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < number; i++)
        bytes += catalogue->listed[i].surveyed ? catalogue->listed[i].bytes : 0;
    return bytes <= MOST_GENERATED_BYTES;
}

bool catalogue_surveys(const catalogue *catalogue, size_t number) {
    return number < catalogue->generated ? is_affordable(catalogue, number)
                                         : catalogue->listed[number].bytes <= MOST_SURVEYED_FILE;
}

// The longest that is still short shows the most of the format.
static void consider_example(catalogue *catalogue, size_t rank, const buffer *input) {
    buffer *example = &catalogue->example;
    if (input->length > MOST_EXAMPLE_BYTES || input->length < example->length ||
        (input->length == example->length && rank > catalogue->example_rank))
        return;
    example->length = 0;
    buffer_append(example, input);
    catalogue->example_rank = rank;
}

void catalogue_note(catalogue *catalogue, size_t number, const problem_case *made,
                    const work *work) {
    const case_facts *facts = &((const folder_case *)made->content)->facts;
    listed_case *listed = &catalogue->listed[number];
    if (listed->set_aside)
        return;
    listed->surveyed = true;
    listed->set_aside = facts->illegal || facts->unanswered;
    listed->bytes = listed->set_aside ? 0 : made->input.length;
    digest_add(&listed->input, span_of(&made->input));
    if (!listed->set_aside)
        consider_example(catalogue, listed->rank, &made->input);
    if (facts->illegal && (catalogue->illegal++ == 0 || listed->rank < catalogue->refusal_rank)) {
        keep_refusal(work, catalogue->refusal);
        catalogue->refusal_rank = listed->rank;
    }
}

// Of two that are alike a file stays, as it may come with its answer.
static int by_size(const void *a, const void *b) {
    const listed_case *first = a, *second = b;
    if (first->bytes != second->bytes)
        return first->bytes < second->bytes ? -1 : 1;
    if (first->origin.kind != second->origin.kind)
        return first->origin.kind == FROM_FILE ? -1 : 1;
    return first->rank < second->rank ? -1 : 1;
}

static bool repeats_another(const listed_case *listed, size_t count, const listed_case *next) {
    for (size_t i = count; next->surveyed && i-- > 0 && listed[i].bytes == next->bytes;)
        if (listed[i].surveyed && memcmp(&listed[i].input, &next->input, sizeof next->input) == 0)
            return true;
    return false;
}

void catalogue_sort(catalogue *catalogue) {
    listed_case *listed = catalogue->listed;
    for (size_t i = 0; i < catalogue->generated && i < catalogue->count; i++)
        listed[i].set_aside |= !is_affordable(catalogue, i);
    if (catalogue->count > 0)
        qsort(listed, catalogue->count, sizeof *listed, by_size);
    size_t kept = 0;
    for (size_t i = 0; i < catalogue->count; i++)
        if (!listed[i].set_aside && !repeats_another(listed, kept, &listed[i]))
            listed[kept++] = listed[i];
    catalogue->count = kept;
}

uint64_t catalogue_count(const catalogue *catalogue) {
    return catalogue->count + catalogue->extra_cases + catalogue->large_cases;
}

case_origin catalogue_origin(const catalogue *catalogue, uint64_t number) {
    const problem_folder *folder = catalogue->folder;
    if (number < catalogue->count)
        return catalogue->listed[number].origin;
    number -= catalogue->count;
    if (number < catalogue->extra_cases)
        return generated(catalogue, catalogue->generated + number);
    return (case_origin){FROM_HELPER,
                         (size_t)(folder_helper(folder, HELPER_BACKWARDS) - folder->helpers),
                         .seed = number - catalogue->extra_cases};
}

void catalogue_free(catalogue *catalogue) {
    free(catalogue->listed);
    buffer_free(&catalogue->example);
    *catalogue = (struct catalogue){0};
}
