// Reads comparisons, and what joins them: 1 <= k <= n, a != b or a == 0, p[i] < i for i > 0.
#pragma once

#include "rules/expression.h"

// Adds a rule for each comparison that must hold. If instead the text defines its one unknown name,
// as `n == nums.length` does, it adds that alias and returns true: read the text again.
bool read_formulas(formula_reader *in);
