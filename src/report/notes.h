// What a solution's source adds to its result, for the command and the page alike.
#pragma once

#include "judge/result.h"
#include "language/form.h"

// Adds the advice that goes with a remedy, and that which the source suggests for a failure.
void notes_add_advice(judge_result *result, const source *source, form form, locale_id locale);

// Says which form `results[choice->form]` is of. Returns whether it warned that the other fails.
bool notes_add_form(judge_result results[FORM_COUNT], const form_choice *choice,
                    const source *source, locale_id locale);

// How far a result got, for form_try_other.
uint64_t result_reach(const judge_result *result);
