// The form in which the rules see a value: only numbers and arrays. A string is an array of its
// characters' codes, a truth is 0 or 1, and a tree is its values from left to right. Null is a cell
// or an array that is not decided yet.
#pragma once

#include "rules/rules.h"
#include "rules/trees.h"

enum { FIRST_LETTER = 1, LAST_LETTER = 0xD7FF }; // all codes between them are characters

value cells_of(const value *typed, value_type type);

// The other way. `shaper` gives each tree its shape.
value cells_to_value(const value *cells, value_type type, const tree_shaper *shaper);

// An input, and perhaps its answer after the last argument.
typedef struct {
    value arguments[MOST_PARAMETERS + 1];
} call_cells;

// `answer` may be NULL.
call_cells call_cells_of(const signature *signature, const value *arguments, const value *answer);
void call_cells_free(call_cells *gone);

static inline quantity cell_quantity(const value *cell) {
    return cell->kind == VALUE_FLOAT ? (quantity)cell->real : (quantity)cell->integer;
}

// Starts from {0}. free() its items.
typedef struct {
    const value **items;
    size_t count, capacity;
} cell_list;

// Adds all that steps `first` to `end` - 1 of a place lead to. Each is an index or a number.
void cells_gather(const rule_set *set, const place *place, unsigned first, unsigned end,
                  const value *from, cell_list *found);

// What equal cells or arrays share.
uint64_t cells_hash(const value *item);

// What two items of a RULE_DISTINCT or RULE_SIMPLE share if they count as the same.
uint64_t cells_key(const rule *rule, const value *item);

// Starts from {0}. free() its slots.
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} key_set;

bool key_set_has(const key_set *set, uint64_t key);

// False if it was there already.
bool key_set_add(key_set *set, uint64_t key);

uint64_t key_mix(uint64_t key, uint64_t more);
uint64_t key_of_text(span text);
