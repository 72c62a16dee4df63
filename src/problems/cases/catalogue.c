#include "problems/cases/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "problems/cases/near_miss.h"
#include "problems/function/calls.h"

enum {
    SEEDS = 100,      // shared among the generators,
    LEAST_SEEDS = 25, // but at least so many for each
    SEEDS_APART = 100000,
    MOST_SHORT_BYTES = 1 << 16,
    MOST_KEPT_BYTES = 1 << 18,
    MOST_GENERATED_BYTES = 32 << 20, // past this, no further seed is tried
    NEAR_MISSES = 160,
    NEAR_CALLS = 40,   // for a function, whose rules make most of its inputs
    MOST_PARENTS = 20, // of those
    MOST_PARENT_BYTES = 2000
};

static catalogue_entry *add_entry(catalogue *catalogue, case_origin origin, uint64_t bytes) {
    catalogue->entries = array_grow(catalogue->entries, &catalogue->capacity, catalogue->count + 1,
                                    sizeof *catalogue->entries);
    catalogue->entries[catalogue->count] = (catalogue_entry){origin, .bytes = bytes};
    return &catalogue->entries[catalogue->count++];
}

static catalogue_entry *add_text(catalogue *catalogue, case_origin origin, span text) {
    catalogue_entry *entry = add_entry(catalogue, origin, span_length(text));
    buffer_add(&entry->text, text.at, span_length(text));
    digest_add(&entry->input, text);
    catalogue->of_kind[origin.kind].end = catalogue->count;
    return entry;
}

static void begin_kind(catalogue *catalogue, origin_kind kind) {
    catalogue->of_kind[kind] = (entry_range){catalogue->count, catalogue->count};
}

static bool is_same_input(const catalogue_entry *a, const catalogue_entry *b) {
    return a->bytes == b->bytes && a->bytes != UINT64_MAX &&
           (a->input.halves[0] || a->input.halves[1]) &&
           memcmp(&a->input, &b->input, sizeof a->input) == 0;
}

// Unless an input like it has its place already.
static void put_in_order(catalogue *catalogue, size_t number) {
    catalogue_entry *entry = &catalogue->entries[number];
    for (size_t i = 0;
         !entry->is_ordered && entry->origin.kind != FROM_FILE && i < catalogue->ordered; i++)
        if (is_same_input(&catalogue->entries[catalogue->order[i]], entry))
            return;
    if (entry->is_ordered)
        return;
    entry->is_ordered = true;
    catalogue->order = array_grow(catalogue->order, &catalogue->order_capacity,
                                  catalogue->ordered + 1, sizeof number);
    catalogue->order[catalogue->ordered++] = number;
}

typedef struct {
    uint64_t bytes;
    size_t number;
} sized_entry;

static int by_size(const void *first, const void *second) {
    const sized_entry *a = first, *b = second;
    return a->bytes != b->bytes ? (a->bytes < b->bytes ? -1 : 1) : a->number < b->number ? -1 : 1;
}

// The numbers of the entries that `fits` takes, shortest first. free() it.
static size_t *select_by_size(const catalogue *catalogue, size_t *count,
                              bool (*fits)(const struct catalogue *catalogue, size_t number)) {
    sized_entry *sized = memory_new(catalogue->count, sizeof *sized);
    size_t *numbers = memory_new(catalogue->count, sizeof *numbers);
    *count = 0;
    for (size_t i = 0; i < catalogue->count; i++)
        if (fits(catalogue, i))
            sized[(*count)++] = (sized_entry){catalogue->entries[i].bytes, i};
    qsort(sized, *count, sizeof *sized, by_size);
    for (size_t i = 0; i < *count; i++)
        numbers[i] = sized[i].number;
    free(sized);
    return numbers;
}

static void order_by_size(catalogue *catalogue,
                          bool (*fits)(const struct catalogue *catalogue, size_t number)) {
    size_t count, *numbers = select_by_size(catalogue, &count, fits);
    for (size_t i = 0; i < count; i++)
        put_in_order(catalogue, numbers[i]);
    free(numbers);
}

static void end_round(catalogue *catalogue) {
    catalogue->round_ends[catalogue->rounds++] = catalogue->ordered;
}

static bool is_sample(const catalogue *catalogue, size_t number) {
    const fixed_case *test = &catalogue->folder->fixed[catalogue->entries[number].origin.number];
    return test->answer && (catalogue->folder->kattis || test->bytes <= MOST_SHORT_BYTES);
}

void catalogue_start(catalogue *catalogue, const problem_folder *folder, uint64_t seed,
                     uint64_t extra_seeds) {
    catalogue->folder = folder;
    catalogue->first_seed = seed % (INT32_MAX / SEEDS_APART) * SEEDS_APART + 1;
    catalogue->extra_seeds =
        folder_helper(folder, HELPER_GENERATOR) || folder->is_function ? extra_seeds : 0;
    for (size_t i = 0; i < folder->fixed_count; i++)
        add_entry(catalogue, (case_origin){FROM_FILE, .number = i}, folder->fixed[i].bytes);
    order_by_size(catalogue, is_sample);
    end_round(catalogue);
    if (folder->without_input && catalogue->count == 0)
        add_entry(catalogue, (case_origin){.kind = FROM_NOTHING}, 0);
    catalogue->of_kind[FROM_FILE].end = catalogue->count;
}

void catalogue_start_with(catalogue *catalogue, const problem_folder *folder, case_origin origin,
                          span input) {
    catalogue->folder = folder;
    add_text(catalogue, origin, input);
    catalogue->of_kind[FROM_FILE].end = catalogue->count;
    put_in_order(catalogue, 0);
    while (catalogue->rounds < ROUNDS)
        end_round(catalogue);
}

// The generators that serve take turns.
static case_origin seed_origin(const catalogue *catalogue, const case_maker *maker,
                               uint64_t index) {
    size_t count = 0, helper = staff_next(maker, HELPER_GENERATOR, 0);
    for (size_t i = helper; i < maker->folder->helper_count;
         i = staff_next(maker, HELPER_GENERATOR, i + 1))
        count++;
    for (uint64_t turn = index % larger(count, 1); turn > 0; turn--)
        helper = staff_next(maker, HELPER_GENERATOR, helper + 1);
    return (case_origin){FROM_HELPER, helper,
                         .seed = catalogue->first_seed + index / larger(count, 1)};
}

void catalogue_list_seeds(catalogue *catalogue, const case_maker *maker) {
    size_t generators = folder_count_helpers(maker->folder, HELPER_GENERATOR);
    begin_kind(catalogue, FROM_HELPER);
    for (size_t i = 0; generators > 0 && i < larger(SEEDS, generators * LEAST_SEEDS); i++)
        add_entry(catalogue, seed_origin(catalogue, maker, i), UINT64_MAX);
    catalogue->of_kind[FROM_HELPER].end = catalogue->count;
}

case_origin catalogue_extra_seed(const catalogue *catalogue, const case_maker *maker,
                                 uint64_t number) {
    entry_range seeds = catalogue->of_kind[FROM_HELPER];
    if (seeds.first == seeds.end && maker->function)
        return (case_origin){FROM_RANDOM, .seed = catalogue->first_seed + number};
    return seed_origin(catalogue, maker, seeds.end - seeds.first + number);
}

void catalogue_list_reply(catalogue *catalogue, origin_kind kind, const backwards_reply *reply) {
    begin_kind(catalogue, kind);
    catalogue->coverage = kind == FROM_TINY ? reply->coverage : catalogue->coverage;
    for (const backwards_input *input = reply->inputs; input < reply->inputs + reply->count;
         input++) {
        catalogue_entry *entry = add_text(catalogue, (case_origin){.kind = kind}, input->text);
        entry->is_described = true;
        entry->facts = input->facts;
        entry->size = input->size;
    }
}

void catalogue_list_input(catalogue *catalogue, origin_kind kind, span text, input_facts facts) {
    if (catalogue->of_kind[kind].end != catalogue->count)
        begin_kind(catalogue, kind);
    catalogue_entry *entry = add_text(catalogue, (case_origin){.kind = kind}, text);
    entry->is_described = true;
    entry->facts = facts;
}

static const catalogue_entry *find_listed(const catalogue *catalogue, span text) {
    for (size_t i = 0; i < catalogue->count; i++)
        if (catalogue->entries[i].bytes == span_length(text) &&
            span_equal(span_of(&catalogue->entries[i].text), text))
            return &catalogue->entries[i];
    return NULL;
}

// The fixed tests and a spread of the seeds are changed in turn.
void catalogue_list_near_misses(catalogue *catalogue, const case_maker *maker) {
    size_t count, *sound = catalogue_sound_entries(catalogue, &count), parents = 0;
    while (count > 0 && catalogue->entries[sound[count - 1]].bytes > MOST_PARENT_BYTES)
        count--;
    for (size_t i = 0; i < count; i++)
        if (catalogue->entries[sound[i]].origin.kind == FROM_FILE ||
            i % (count / MOST_PARENTS + 1) == 0)
            sound[parents++] = sound[i];
    begin_kind(catalogue, FROM_NEAR_MISS);
    random_source random = {catalogue->first_seed};
    buffer text = {0};
    size_t most = maker->function ? NEAR_CALLS : NEAR_MISSES;
    for (size_t tries = 0, listed = 0;
         parents > 0 && listed < most && tries < 3 * (size_t)NEAR_MISSES; tries++) {
        span parent = span_of(&catalogue->entries[sound[tries % parents]].text);
        text.length = 0;
        if (maker->function)
            call_write_near_miss(maker->function, parent, &random, &text);
        else
            near_miss_write(parent, &random, &text);
        if (count_tokens(span_of(&text)) > 0 && !find_listed(catalogue, span_of(&text))) {
            add_text(catalogue, (case_origin){.kind = FROM_NEAR_MISS}, span_of(&text));
            listed++;
        }
    }
    buffer_free(&text);
    free(sound);
}

// Earlier seeds that are still being made count for nothing here. Once all are in, the sum can only
// be larger, so the seeds that remain do not depend on the order in which they came.
static bool is_affordable(const catalogue *catalogue, size_t number) {
    uint64_t bytes = 0;
    for (size_t i = catalogue->of_kind[FROM_HELPER].first; i < number; i++)
        bytes += entry_is_sound(&catalogue->entries[i]) ? catalogue->entries[i].bytes : 0;
    return bytes <= MOST_GENERATED_BYTES;
}

bool catalogue_previews(const catalogue *catalogue, size_t number) {
    const catalogue_entry *entry = &catalogue->entries[number];
    return entry->origin.kind == FROM_HELPER
               ? is_affordable(catalogue, number)
               : entry->bytes <= MOST_SHORT_BYTES || catalogue->count == 1;
}

// As happens where the limits are low. A function's short input may not know that it is at them.
static bool repeats_a_short_input(const catalogue *catalogue, const problem_case *large) {
    const catalogue_entry *same = find_listed(catalogue, span_of(&large->input));
    bool at_limits = ((const folder_case *)large->content)->facts.input.at_limits;
    return same && (!catalogue->folder->is_function || same->facts.at_limits || !at_limits);
}

bool catalogue_note_case(catalogue *catalogue, const problem_case *made, const buffer *remark) {
    static const int states[] = {[CASE_USABLE] = ENTRY_USABLE,
                                 [CASE_ILLEGAL] = ENTRY_ILLEGAL,
                                 [CASE_EMPTY] = ENTRY_EMPTY,
                                 [CASE_UNSURE] = ENTRY_LEFT_OUT};
    const folder_case *content = made->content;
    catalogue_entry *entry = &catalogue->entries[content->entry];
    if (entry->state != ENTRY_UNSEEN)
        return false;
    entry->state = states[content->facts.standing];
    if (entry->origin.kind == FROM_LARGE && repeats_a_short_input(catalogue, made))
        entry->state = ENTRY_LEFT_OUT;
    entry->has_answer = content->facts.answer != ANSWER_NONE;
    for (span rest = span_of(&made->expected), token;
         span_length(token = take_token(&rest)) > 0 &&
         token.at < made->expected.bytes + MOST_SHORT_BYTES;) {
        digest_add(&entry->answer, token);
        entry->prints = true;
    }
    if (entry->state == ENTRY_ILLEGAL && !origin_is_ours(entry->origin) &&
        (!*catalogue->refusal || content->entry < catalogue->refused_entry)) {
        snprintf(catalogue->refusal, sizeof catalogue->refusal, "%.*s", (int)remark->length,
                 span_of(remark).at);
        catalogue->refused_entry = content->entry;
    }
    return true;
}

void catalogue_note_preview(catalogue *catalogue, const problem_case *made, const buffer *remark) {
    catalogue_entry *entry = &catalogue->entries[((const folder_case *)made->content)->entry];
    catalogue_note_case(catalogue, made, remark);
    entry->is_previewed = true;
    entry->bytes = made->input.length;
    entry->input = (digest){0};
    digest_add(&entry->input, span_of(&made->input));
    entry->is_kept =
        made->input.length <= MOST_KEPT_BYTES && made->expected.length <= MOST_KEPT_BYTES;
    if (entry->is_kept) {
        entry->text.length = 0;
        buffer_append(&entry->text, &made->input);
        buffer_append(&entry->expected, &made->expected);
    }
}

bool catalogue_has_passed_a_sample(const catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->round_ends[0]; i++)
        if (catalogue->entries[catalogue->order[i]].state == ENTRY_PASSED)
            return true;
    return false;
}

bool catalogue_has_passed(const catalogue *catalogue, const catalogue_entry *entry) {
    for (const catalogue_entry *other = catalogue->entries;
         other < catalogue->entries + catalogue->count; other++)
        if (other->state == ENTRY_PASSED && (other == entry || is_same_input(other, entry)))
            return true;
    return false;
}

static bool is_sound(const catalogue *catalogue, size_t number) {
    const catalogue_entry *entry = &catalogue->entries[number];
    return entry_is_sound(entry) &&
           (entry->origin.kind != FROM_HELPER || is_affordable(catalogue, number));
}

size_t *catalogue_sound_entries(const catalogue *catalogue, size_t *count) {
    size_t all, *numbers = select_by_size(catalogue, &all, is_sound);
    *count = 0;
    for (size_t i = 0; i < all; i++) {
        bool is_new = true;
        for (size_t j = 0; is_new && j < *count; j++)
            is_new =
                !is_same_input(&catalogue->entries[numbers[j]], &catalogue->entries[numbers[i]]);
        if (is_new)
            numbers[(*count)++] = numbers[i];
    }
    return numbers;
}

static bool is_long_test(const catalogue *catalogue, size_t number) {
    return number < catalogue->of_kind[FROM_FILE].end && !catalogue->entries[number].is_previewed;
}

static void order_last_round(catalogue *catalogue, const case_maker *maker) {
    for (origin_kind kind = FROM_TINY; kind <= FROM_NEAR_MISS; kind++)
        for (size_t i = catalogue->of_kind[kind].first; i < catalogue->of_kind[kind].end; i++)
            put_in_order(catalogue, i);
    order_by_size(catalogue, is_long_test);
    size_t first = catalogue->count, none = maker->folder->helper_count;
    for (size_t i = 0; (i = staff_next(maker, HELPER_FIXED_GENERATOR, i)) < none; i++)
        add_entry(catalogue, (case_origin){FROM_HELPER, .number = i}, UINT64_MAX);
    for (size_t i = 0; i < maker->known.large_count; i++)
        add_entry(catalogue, (case_origin){FROM_LARGE, .number = i}, UINT64_MAX);
    while (first < catalogue->count)
        put_in_order(catalogue, first++);
}

void catalogue_order_next_round(catalogue *catalogue, const case_maker *maker) {
    if (catalogue->rounds == ROUNDS - 1)
        order_last_round(catalogue, maker);
    else
        order_by_size(catalogue, is_sound);
    end_round(catalogue);
}

void catalogue_free(catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->count; i++) {
        buffer_free(&catalogue->entries[i].text);
        buffer_free(&catalogue->entries[i].expected);
    }
    free(catalogue->entries);
    free(catalogue->order);
    *catalogue = (struct catalogue){0};
}
