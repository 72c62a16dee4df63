#include "rules/arranging.h"

#include <stdlib.h>

#include "base/memory.h"

static void swap(value *a, value *b) {
    value kept = *a;
    *a = *b;
    *b = kept;
}

static void shuffle(value *items, size_t count, dice *dice) {
    for (size_t i = count; i > 1 && !dice->counts; i--)
        swap(&items[i - 1], &items[dice_roll(dice, i)]);
}

static bool is_rule_here(const draft *draft, const rule *rule, rule_kind kind) {
    return rule->kind == kind && draft->set->terms[rule->term].place.argument == draft->argument;
}

// Whether the rules let the row start with this vertex, as they do not if u < v and it is v.
static bool may_start_with(draft *draft, size_t row, int64_t vertex) {
    cell_options options;
    draft->depth = 2;
    draft->path[0] = (uint32_t)row;
    draft->path[1] = 0;
    const value *cell = draft->call.arguments[draft->argument].items[row].items;
    bool may = options_find(draft, cell, false, &options) && options_allow(&options, vertex);
    draft->depth = 0;
    return may;
}

static bool add_tree(draft *draft, dice *dice, tree_form form, int64_t first, size_t count) {
    value *edges = draft->call.arguments[draft->argument].items;
    value *vertices = memory_new(count, sizeof *vertices);
    for (size_t i = 0; i < count; i++)
        vertices[i] = value_integer(first + (int64_t)i);
    // Now and then the edges point away from the first vertex, as some statements want.
    bool is_rooted = dice_roll(dice, 3) == 0;
    if (!is_rooted || (!dice->counts && dice_roll(dice, 2)))
        shuffle(vertices + is_rooted, count - is_rooted, dice);
    size_t child = 1;
    for (; child < count && edges[child - 1].count >= 2; child++) {
        size_t parent = form == TREES_DEEP   ? child - 1
                        : form == TREES_FLAT ? 0
                                             : dice_roll(dice, child);
        value ends[] = {vertices[parent], vertices[child]}, *row = edges[child - 1].items;
        if (!is_rooted && dice_roll(dice, 2))
            swap(&ends[0], &ends[1]);
        row[1] = ends[1];
        bool is_turned = !may_start_with(draft, child - 1, ends[0].integer);
        row[0] = ends[is_turned];
        row[1] = ends[!is_turned];
    }
    free(vertices);
    return child == count;
}

bool arrange_spanning_tree(draft *draft, dice *dice, tree_form form) {
    const rule_set *set = draft->set;
    for (const rule *each = set->rules; each < set->rules + set->rule_count; each++) {
        if (!is_rule_here(draft, each, RULE_CONNECTED))
            continue;
        viewpoint view = viewpoint_of(set, &draft->call);
        quantity first = term_evaluate(&view, each->other).low;
        quantity last = term_evaluate(&view, each->last).low;
        return first >= 0 && first <= last && last < INT32_MAX &&
               last - first <= draft->call.arguments[draft->argument].count &&
               add_tree(draft, dice, form, (int64_t)first, (size_t)(last - first) + 1);
    }
    return true;
}

static uint64_t rank_of(const value *vertex, uint64_t salt) {
    return salt % 3 == 0 ? (uint64_t)vertex->integer : key_mix(salt, (uint64_t)vertex->integer);
}

bool arrange_direction(value *edge, uint64_t salt) {
    if (edge->count < 2)
        return false;
    if (rank_of(&edge->items[0], salt) > rank_of(&edge->items[1], salt))
        swap(&edge->items[0], &edge->items[1]);
    return edge->items[0].integer != edge->items[1].integer;
}

typedef struct {
    value key, item; // neither is a copy
    size_t position;
} keyed_item;

static int by_key(const void *first, const void *second) {
    const keyed_item *a = first, *b = second;
    int order = value_compare(&a->key, &b->key);
    return order != 0 ? order : a->position < b->position ? -1 : 1;
}

static void sort_items(const rule_set *set, const rule *rule, const value *array) {
    const place *key = &set->terms[rule->term].place;
    keyed_item *keyed = memory_new(array->count, sizeof *keyed);
    cell_list found = {0};
    for (size_t i = 0; i < array->count; i++) {
        found.count = 0;
        cells_gather(set, key, rule->scope + 1, key->depth, &array->items[i], &found);
        keyed[i] = (keyed_item){found.count > 0 ? *found.items[0] : (value){0}, array->items[i], i};
    }
    qsort(keyed, array->count, sizeof *keyed, by_key);
    for (size_t i = 0; i < array->count; i++)
        array->items[rule->kind == RULE_SORTED ? i : array->count - 1 - i] = keyed[i].item;
    free(found.items);
    free(keyed);
}

void arrange_order(draft *draft, dice *dice) {
    const rule_set *set = draft->set;
    value *argument = &draft->call.arguments[draft->argument];
    for (const rule *each = set->rules; each < set->rules + set->rule_count; each++)
        if (is_rule_here(draft, each, RULE_CONNECTED))
            shuffle(argument->items, argument->count, dice);
    for (const rule *each = set->rules; each < set->rules + set->rule_count; each++) {
        if (!is_rule_here(draft, each, RULE_SORTED) && !is_rule_here(draft, each, RULE_REVERSED))
            continue;
        cell_list arrays = {0};
        cells_gather(set, &set->terms[each->term].place, 0, each->scope, argument, &arrays);
        for (size_t i = 0; i < arrays.count; i++)
            sort_items(set, each, arrays.items[i]);
        free(arrays.items);
    }
}
