// Which of a folder's helpers are built and put to work. One is built when it is first needed, and
// one that cannot be built is passed over if another serves.
#pragma once

#include "problems/cases/folder_case.h"

// A set of roles has a bit for each.
#define ROLE(role) (1u << (role))

// Adds the helpers that we make of the folder's own: the validator run backwards, and the reference
// under sanitizers.
bool staff_add_derived(problem_folder *folder, trouble *why);

// Whether helpers of these roles are still to be built.
bool staff_is_due(const case_maker *maker, unsigned roles);

// Builds them, in an idle runner. It is a trouble if a role that is needed is left without one.
bool staff_build(case_maker *maker, runner *runner, unsigned roles);

// Whether that helper is among those that do its role's work.
bool staff_serves(const case_maker *maker, size_t number);

// The first of that role that serves, from number `from` on; or the folder's count of helpers.
size_t staff_next(const case_maker *maker, helper_role role, size_t from);

static inline bool staff_has(const case_maker *maker, helper_role role) {
    return staff_next(maker, role, 0) < maker->folder->helper_count;
}

// Adds how a helper's run went wrong: "checker.cpp fails: ...".
void tell_helper_failure(const case_maker *maker, const helper_run *run, const outcome *outcome,
                         buffer *out);

// Adds the last line that a helper wrote on standard error, or else on standard output.
void add_helper_words(const outcome *outcome, buffer *out);

static inline span output_of(const outcome *outcome) {
    return (span){outcome->output, outcome->output + outcome->output_length};
}
