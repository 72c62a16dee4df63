// Tests a problem before it is trusted. A reference that never prints, a generator that prints
// nothing, and a checker that passes rubbish would each let any solution through.
#pragma once

#include "problems/cases/folder_problem.h"

// Whether the folder has enough to judge by, and nothing that it cannot use.
bool vet_folder(const problem_folder *folder, bool given, trouble *why);

// These return false, or WORK_FAULT, after saying in the remark what to change.
bool vet_case(const folder_problem *self, const problem_case *made, work *work);
bool vet_previews(folder_problem *self, bool saw_seeds, buffer *remark);
work_state vet_checker(folder_problem *self, work *work);

// What one generator's seeds came to.
typedef struct {
    size_t seeds, empty, legal, different;
} generator_yield;

generator_yield vet_generator(const catalogue *catalogue, size_t helper);

// Adds the first few names, with commas between them.
void add_names(const word_list *names, buffer *out);
