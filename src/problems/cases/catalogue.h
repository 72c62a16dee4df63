// The cases of a folder, and the order in which to try them. They come in three rounds, each of
// which needs more helpers than the last:
//
// 1. The samples: short tests that come with an answer.
// 2. The generators' seeds and the other short tests, shortest first.
// 3. Inputs of ours (tiny ones, corners, near misses), the long tests, and inputs at the limits.
#pragma once

#include "problems/cases/staff.h"

enum { ROUNDS = 3 };

typedef struct {
    case_origin origin;
    enum {
        ENTRY_UNSEEN,
        ENTRY_USABLE,
        ENTRY_ILLEGAL,
        ENTRY_EMPTY,
        ENTRY_LEFT_OUT, // for another reason: there was no time for it, or no sure answer
        ENTRY_PASSED
    } state;
    bool is_ordered, is_previewed;
    uint64_t bytes;       // of its input; UINT64_MAX while unknown
    digest input, answer; // once it has been made
    buffer text;          // its input, if that is ours, or previewed and not long
    buffer expected;      // likewise
    bool is_kept;         // it was previewed, and both are there
    bool has_answer, prints;
    bool is_described;
    input_facts facts;
    uint32_t size; // of a tiny input, in numbers and letters
} catalogue_entry;

typedef struct {
    size_t first, end;
} entry_range;

// Starts from {0}.
typedef struct catalogue {
    const problem_folder *folder;
    catalogue_entry *entries; // an entry keeps its number
    size_t count, capacity;
    entry_range of_kind[ORIGIN_KINDS]; // for FROM_HELPER, the seeds
    tiny_coverage coverage;
    uint64_t first_seed, extra_seeds;

    size_t *order; // the entries' numbers
    size_t ordered, order_capacity;
    size_t rounds, round_ends[ROUNDS];

    char refusal[256]; // a validator's words on the first illegal input of the folder's own
    size_t refused_entry;
} catalogue;

// Lists the fixed tests, and orders the first round.
void catalogue_start(catalogue *catalogue, const problem_folder *folder, uint64_t seed,
                     uint64_t extra_seeds);

// Instead, one case is all there is.
void catalogue_start_with(catalogue *catalogue, const problem_folder *folder, case_origin origin,
                          span input);

// Each of these lists more entries, which replace any others of their kind.
void catalogue_list_seeds(catalogue *catalogue, const case_maker *maker);
void catalogue_list_reply(catalogue *catalogue, origin_kind kind, const backwards_reply *reply);
void catalogue_list_near_misses(catalogue *catalogue, const case_maker *maker);

// Lists one more. Those of a kind must come one after another.
void catalogue_list_input(catalogue *catalogue, origin_kind kind, span text, input_facts facts);

// Whether a test or a seed is to be made before its round is put in order.
bool catalogue_previews(const catalogue *catalogue, size_t entry);
void catalogue_note_preview(catalogue *catalogue, const problem_case *made, const buffer *remark);

// Notes what came of making an entry's case. Returns whether that was the first time.
bool catalogue_note_case(catalogue *catalogue, const problem_case *made, const buffer *remark);

bool catalogue_has_passed_a_sample(const catalogue *catalogue);

// Whether the solution has passed this entry, or another with the same input.
bool catalogue_has_passed(const catalogue *catalogue, const catalogue_entry *entry);

// Whether an entry was previewed, and is a case that a solution may be given.
static inline bool entry_is_sound(const catalogue_entry *entry) {
    return entry->is_previewed && (entry->state == ENTRY_USABLE || entry->state == ENTRY_PASSED);
}

// The numbers of the sound entries, shortest first, without two that are the same. free() it.
size_t *catalogue_sound_entries(const catalogue *catalogue, size_t *count);

void catalogue_order_next_round(catalogue *catalogue, const case_maker *maker);

// The seeds that the user asks for come after the last round.
case_origin catalogue_extra_seed(const catalogue *catalogue, const case_maker *maker,
                                 uint64_t number);

void catalogue_free(catalogue *catalogue);
