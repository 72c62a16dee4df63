// The inputs of a function problem, and their answers, as the texts that a program is run on.
#pragma once

#include "base/random.h"
#include "problems/function/function.h"
#include "rules/inputs.h"

// Rewrites an input, however it is written, with one argument a line. False if it is no call or
// breaks a rule; `why` then says so.
bool call_admit(const function_problem *function, bool with_guesses, buffer *input,
                locale_id locale, buffer *why);

// Whether an input is unlike the examples in a way that our own inputs never are.
bool call_breaks_a_guess(const function_problem *function, span input);

// Whether an answer has the function's type, and is one that the statement allows. If not, the
// input must lie outside the problem. `is_wide` takes any integer for one of 64 bits.
bool call_may_return(const function_problem *function, span input, span answer, bool is_wide);

// Whether it has arrays or strings, and none with more than one item or letter.
bool call_is_degenerate(const function_problem *function, span input);

// Rewrites an input on one line, as its site shows it.
void call_name_arguments(const function_problem *function, buffer *input);

// The first large inputs are of middling size, for where the limits are too much for the reference.
enum { MIDDLING_CALLS = 2, LARGE_CALLS = MIDDLING_CALLS + LARGE_INPUTS };

// Each is false if the rules lead to no such input. A `size` of 0 is a short one.
bool call_make_large(const function_problem *function, size_t number, written_input *out);
bool call_make_random(const function_problem *function, size_t size, uint64_t seed,
                      written_input *out);

// Adds an input that differs a little from this one, and may break a rule.
void call_write_near_miss(const function_problem *function, span input, random_source *random,
                          buffer *out);
