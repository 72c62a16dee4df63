// Finds rules that say nothing new.
#pragma once

#include "rules/rules.h"

// Whether the rules from number `first` on plainly follow from those before. It works out the
// bounds anew, from those before alone.
bool rules_are_implied(rule_set *set, size_t first);
