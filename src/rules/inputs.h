// The inputs that a set of rules offers. Each is written as a program takes it.
#pragma once

#include "rules/making.h"

typedef enum { INPUTS_TINY, INPUTS_RANDOM, INPUTS_CORNER, INPUTS_LARGE, INPUT_KINDS } input_kind;

typedef struct {
    buffer text;
    input_kind kind;
    bool at_limits, degenerate;
} written_input;

// Starts from {0}. No input is in it twice.
typedef struct {
    written_input *inputs;
    size_t count, capacity;
    key_set seen;
} input_list;

// Adds up to `most`: all those of each size in turn, shortest first, and then some of the next.
void inputs_add_tiny(const rule_set *set, size_t most, input_list *list);

// Adds up to `most` short ones: of INPUTS_RANDOM, which grow from the first to the last; or of
// INPUTS_CORNER, with extreme values.
void inputs_add_short(const rule_set *set, input_kind kind, uint64_t seed, size_t most,
                      input_list *list);

void input_list_free(input_list *list);

enum { LARGE_INPUTS = 5 };

// One input of INPUTS_RANDOM or INPUTS_CORNER, with lengths of up to about `size`. Or else large
// input number `seed`, which is as large as can be made within `size`. False if none was found.
bool inputs_write_one(const rule_set *set, input_kind kind, size_t size, uint64_t seed,
                      written_input *out);

// Works out the bounds, and makes a few small inputs. False if that fails; `failure` then has a
// gap, if it met one.
bool inputs_try(rule_set *set, size_t attempts, made_input *failure);
