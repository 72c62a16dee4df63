// Whether an input obeys the rules.
#pragma once

#include "rules/evaluate.h"

// A formula that would take more than some millions of steps to check counts as broken.
bool rule_holds(const rule_set *set, const rule *rule, const call_cells *call);

// The first rule that the input breaks, or NULL. Rules on the answer hold while that is undecided.
const rule *rules_find_broken(const rule_set *set, const call_cells *call, bool with_guesses);

// Whether each index of a formula is a step by itself somewhere, so that its array is known.
bool formula_is_closed(const rule_set *set, term_id formula);
