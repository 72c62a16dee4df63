// Operators and literals, as each language has them. Each gives a value that is not known wherever
// it could be wrong: past the width of an integer, between signed and unsigned, or with a fraction.
#pragma once

#include "steps/replay/facts.h"

value literal_value(const grammar *grammar, const source_token *literal);

value apply_unary(const grammar *grammar, span operator, value operand);
value apply_binary(const grammar *grammar, span operator, value left, value right);

// With == != < <= > or >=.
truth compare_values(const snapshot *snapshot, span operator, value left, value right);

// By what they hold, even where == compares identities.
truth values_equal(const snapshot *snapshot, value left, value right);

truth truth_of(const snapshot *snapshot, value value);

bool is_integral(const grammar *grammar, value value);

static inline truth truth_from(bool holds) {
    return holds ? TRUTH_TRUE : TRUTH_FALSE;
}

static inline truth truth_negated(truth known) {
    return known ? truth_from(known == TRUTH_FALSE) : known;
}

static inline value value_of_truth(truth known) {
    return known ? value_boolean(known == TRUTH_TRUE) : (value){0};
}
