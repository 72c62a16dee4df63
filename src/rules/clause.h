// Reads one clause of the notation, which docs/constraints.md explains.
#pragma once

#include "rules/rules.h"

// Adds its rules and names. False, and the set stays as it was, unless all of the text is read.
bool rules_read_clause(rule_set *set, span text);
