#include "rules/check.h"

#include <stdlib.h>

#include "rules/graphs.h"

// Where each index of a formula is first a step, in the order in which they come.
typedef struct {
    struct {
        unsigned index, depth;
        const place *place;
    } of[MOST_INDICES];
    size_t count;
    unsigned bound, used; // a bit for each index
} index_homes;

static void find_homes(const rule_set *set, term_id id, index_homes *homes) {
    const term *whole = &set->terms[id];
    homes->used |= whole->kind == TERM_INDEX ? 1u << whole->index : 0;
    term_id parts[MOST_STEPS];
    size_t count = term_parts(whole, parts);
    for (unsigned i = term_is_aggregate(whole); i < count; i++) {
        const term *part = &set->terms[parts[i]];
        if (whole->kind == TERM_PLACE && part->kind == TERM_INDEX &&
            !(homes->bound >> part->index & 1)) {
            homes->bound |= 1u << part->index;
            homes->of[homes->count].index = part->index;
            homes->of[homes->count].depth = i;
            homes->of[homes->count++].place = &whole->place;
        }
        find_homes(set, parts[i], homes);
    }
}

bool formula_is_closed(const rule_set *set, term_id formula) {
    index_homes homes = {0};
    find_homes(set, formula, &homes);
    return homes.used == homes.bound;
}

static bool holds_for_all(viewpoint *view, term_id formula, const index_homes *homes, size_t next,
                          int64_t *steps_left) {
    if (next == homes->count)
        return --*steps_left >= 0 && formula_may_hold(view, formula);
    const value *array = place_find(view, homes->of[next].place, homes->of[next].depth);
    for (size_t i = 0; array && array->kind == VALUE_ARRAY && i < array->count; i++) {
        view->indices[homes->of[next].index] = (int64_t)i;
        if (!holds_for_all(view, formula, homes, next + 1, steps_left))
            return false;
    }
    return true;
}

static bool formula_holds(const rule_set *set, term_id formula, const call_cells *call) {
    enum { MOST_STEPS_TAKEN = 8000000, MOST_WITH_AGGREGATE = 2000 };
    index_homes homes = {0};
    find_homes(set, formula, &homes);
    int64_t steps_left = MOST_STEPS_TAKEN;
    for (term_kind kind = TERM_SUM; kind <= TERM_COUNT; kind++)
        steps_left = term_has(set, formula, kind) ? MOST_WITH_AGGREGATE : steps_left;
    viewpoint view = viewpoint_of(set, call);
    return holds_for_all(&view, formula, &homes, 0, &steps_left);
}

static bool are_all_allowed(const rule_set *set, const rule *rule, const call_cells *call,
                            const cell_list *items) {
    cell_list others = {0};
    if (rule->kind == RULE_AMONG) {
        const place *other = &set->terms[rule->other].place;
        cells_gather(set, other, 0, other->depth, &call->arguments[other->argument], &others);
    }
    key_set allowed = {0};
    for (size_t i = 0; i < others.count; i++)
        key_set_add(&allowed, cells_key(rule, others.items[i]));
    for (size_t i = 0; i < rule->choices.count; i++)
        key_set_add(&allowed, cells_key(rule, &rule->choices.items[i]));
    bool good = true;
    for (size_t i = 0; good && i < items->count; i++)
        good = items->items[i]->kind == VALUE_NULL ||
               key_set_has(&allowed, cells_key(rule, items->items[i]));
    free(allowed.slots);
    free(others.items);
    return good;
}

static bool are_distinct(const rule *rule, const cell_list *items) {
    key_set seen = {0};
    bool good = true;
    for (size_t i = 0; good && i < items->count; i++)
        good = key_set_add(&seen, cells_key(rule, items->items[i]));
    free(seen.slots);
    return good;
}

static bool are_in_order(const cell_list *items, int direction) {
    for (size_t i = 1; i < items->count; i++)
        if (direction * value_compare(items->items[i - 1], items->items[i]) > 0)
            return false;
    return true;
}

static bool group_holds(const rule_set *set, const rule *rule, const call_cells *call,
                        const cell_list *items) {
    viewpoint view = viewpoint_of(set, call);
    switch (rule->kind) {
    case RULE_DISTINCT:
    case RULE_SIMPLE:
        return are_distinct(rule, items);
    case RULE_SORTED:
        return are_in_order(items, 1);
    case RULE_REVERSED:
        return are_in_order(items, -1);
    case RULE_ACYCLIC:
        return graph_is_acyclic(items);
    case RULE_CONNECTED:
        return graph_is_connected(items, term_evaluate(&view, rule->other).low,
                                  term_evaluate(&view, rule->last).low);
    case RULE_PARENTS:
        return parents_form_tree(items);
    default:
        return are_all_allowed(set, rule, call, items);
    }
}

bool rule_holds(const rule_set *set, const rule *rule, const call_cells *call) {
    if (rule->kind == RULE_FORMULA)
        return formula_holds(set, rule->term, call);
    const place *place = &set->terms[rule->term].place;
    cell_list groups = {0}, items = {0};
    cells_gather(set, place, 0, rule->scope, &call->arguments[place->argument], &groups);
    bool good = true;
    for (size_t i = 0; good && i < groups.count; i++) {
        items.count = 0;
        cells_gather(set, place, rule->scope, place->depth, groups.items[i], &items);
        good = group_holds(set, rule, call, &items);
    }
    free(groups.items);
    free(items.items);
    return good;
}

const rule *rules_find_broken(const rule_set *set, const call_cells *call, bool with_guesses) {
    for (size_t i = 0; i < set->rule_count; i++)
        if ((with_guesses || !set->rules[i].is_guess) && !rule_holds(set, &set->rules[i], call))
            return &set->rules[i];
    return NULL;
}
