// The cases of a folder, in the order in which to try them: all that are quick to make, shortest
// first; then the other fixed ones, any extra seeds, and last the inputs at the limits.
#pragma once

#include "problems/cases/making.h"

enum { REFUSAL_ROOM = 256 };

// Copies the validator's words on an illegal input.
void keep_refusal(const work *work, char refusal[REFUSAL_ROOM]);

typedef struct {
    case_origin origin;
    size_t rank; // before sorting
    bool surveyed, set_aside;
    uint64_t bytes; // of its input; UINT64_MAX while unknown
    digest input;
} listed_case;

// Starts from {0}.
typedef struct catalogue {
    const problem_folder *folder;
    uint64_t first_seed, extra_cases, large_cases;
    listed_case *listed;
    size_t count, capacity;
    size_t generated; // how many seeds were listed

    // What was learnt of them.
    buffer example;
    size_t example_rank;
    size_t illegal;
    char refusal[REFUSAL_ROOM]; // the validator's words on one of those
    size_t refusal_rank;
} catalogue;

void catalogue_start(catalogue *catalogue, const problem_folder *folder, uint64_t seed,
                     uint64_t extra_cases);

// Whether a listed case is to be made before the order is settled.
bool catalogue_surveys(const catalogue *catalogue, size_t number);

// Notes what came of making it.
void catalogue_note(catalogue *catalogue, size_t number, const problem_case *made,
                    const work *work);

// Settles the order, without the cases that were set aside or are the same as another.
void catalogue_sort(catalogue *catalogue);

uint64_t catalogue_count(const catalogue *catalogue);
case_origin catalogue_origin(const catalogue *catalogue, uint64_t number);

void catalogue_free(catalogue *catalogue);
