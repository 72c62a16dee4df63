#include "rules/cells.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

static value codes_of(const value *string) {
    value codes = value_array();
    for (size_t at = 0; at < string->count;) {
        int32_t character;
        at += utf8_decode(string->text + at, string->count - at, &character);
        value_append(&codes, value_integer(character));
    }
    return codes;
}

value cells_of(const value *typed, value_type type) {
    if (typed->kind == VALUE_BOOLEAN)
        return value_integer(typed->truth);
    if (typed->kind == VALUE_STRING) {
        value codes = codes_of(typed);
        if (type.base != TYPE_CHARACTER || codes.count != 1)
            return codes;
        value code = codes.items[0];
        value_free(&codes);
        return code;
    }
    if (typed->kind != VALUE_ARRAY)
        return *typed;
    if (type.depth == 0)
        return type.base == TYPE_TREE_NODE ? tree_values_in_order(typed) : value_copy(typed);
    value cells = value_array();
    for (size_t i = 0; i < typed->count; i++)
        value_append(&cells, cells_of(&typed->items[i], type_of_items(type)));
    return cells;
}

static value string_of(const value *codes, size_t count) {
    buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        char bytes[4];
        buffer_add(&text, bytes, utf8_encode((uint32_t)codes[i].integer, bytes));
    }
    value string = value_string(span_of(&text));
    buffer_free(&text);
    return string;
}

value cells_to_value(const value *cells, value_type type, const tree_shaper *shaper) {
    if (type.depth > 0) {
        value array = value_array();
        for (size_t i = 0; i < cells->count; i++)
            value_append(&array, cells_to_value(&cells->items[i], type_of_items(type), shaper));
        return array;
    }
    switch (type.base) {
    case TYPE_BOOLEAN:
        return value_boolean(cells->integer != 0);
    case TYPE_CHARACTER:
        return string_of(cells, 1);
    case TYPE_STRING:
        return string_of(cells->items, cells->count);
    case TYPE_TREE_NODE:
        return tree_from_values(cells, shaper);
    default:
        return value_copy(cells);
    }
}

call_cells call_cells_of(const signature *signature, const value *arguments, const value *answer) {
    call_cells call = {0};
    for (size_t i = 0; i < signature->count; i++)
        call.arguments[i] = cells_of(&arguments[i], signature->parameters[i].type);
    if (answer)
        call.arguments[signature->count] = cells_of(answer, signature_answer_type(signature));
    return call;
}

void call_cells_free(call_cells *gone) {
    values_free(gone->arguments, COUNT_OF(gone->arguments));
}

void cells_gather(const rule_set *set, const place *place, unsigned first, unsigned end,
                  const value *from, cell_list *found) {
    if (first == end) {
        found->items =
            array_grow(found->items, &found->capacity, found->count + 1, sizeof(value *));
        found->items[found->count++] = from;
        return;
    }
    const term *step = &set->terms[place->steps[first]];
    for (size_t i = 0; from->kind == VALUE_ARRAY && i < from->count; i++)
        if (step->kind == TERM_INDEX || step->bounds.low == i)
            cells_gather(set, place, first + 1, end, &from->items[i], found);
}

uint64_t key_mix(uint64_t key, uint64_t more) {
    random_source mixer = {key};
    mixer.state = random_next(&mixer) ^ more;
    return random_next(&mixer);
}

uint64_t key_of_text(span text) {
    uint64_t key = 0;
    while (text.at < text.end)
        key = key_mix(key, (uint8_t)*text.at++);
    return key;
}

uint64_t cells_hash(const value *item) {
    if (item->kind != VALUE_ARRAY)
        return (uint64_t)item->integer;
    uint64_t key = 0;
    for (size_t i = 0; i < item->count; i++)
        key = key_mix(key, cells_hash(&item->items[i]));
    return key;
}

uint64_t cells_key(const rule *rule, const value *item) {
    if (rule->kind == RULE_SIMPLE && item->count >= 2)
        return key_mix(0, cells_hash(&item->items[0])) + key_mix(0, cells_hash(&item->items[1]));
    if (rule->columns == 0)
        return cells_hash(item);
    uint64_t key = 0;
    for (size_t i = 0; i < smaller(item->count, MOST_COLUMNS); i++)
        if (rule->columns >> i & 1)
            key = key_mix(key, cells_hash(&item->items[i]));
    return key;
}

// The slot that has the key, or else the empty one that it belongs in.
static uint64_t *find_slot(const key_set *set, uint64_t key) {
    size_t at = (size_t)(key >> 1) & (set->capacity - 1);
    while (set->slots[at] != 0 && set->slots[at] != key)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

// 0 marks an empty slot.
static uint64_t as_stored(uint64_t key) {
    return key_mix(0, key) | 1;
}

bool key_set_has(const key_set *set, uint64_t key) {
    return set->count > 0 && *find_slot(set, as_stored(key)) != 0;
}

bool key_set_add(key_set *set, uint64_t key) {
    if (2 * set->count >= set->capacity) {
        key_set wider = {.count = set->count, .capacity = larger(16, 4 * set->capacity)};
        wider.slots = memory_new(wider.capacity, sizeof key);
        for (size_t i = 0; i < set->capacity; i++)
            if (set->slots[i] != 0)
                *find_slot(&wider, set->slots[i]) = set->slots[i];
        free(set->slots);
        *set = wider;
    }
    key = as_stored(key);
    uint64_t *slot = find_slot(set, key);
    bool is_new = *slot == 0;
    *slot = key;
    set->count += is_new;
    return is_new;
}
