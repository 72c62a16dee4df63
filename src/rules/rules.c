#include "rules/rules.h"

#include <stdlib.h>

#include "base/array.h"

// Loops add to its arrays' addresses, which C does not allow of NULL.
rule_set rules_new(const signature *signature) {
    rule_set set = {.signature = *signature};
    set.terms = array_grow(NULL, &set.term_capacity, 1, sizeof *set.terms);
    set.rules = array_grow(NULL, &set.rule_capacity, 1, sizeof *set.rules);
    return set;
}

rule_mark rules_mark(const rule_set *set) {
    return (rule_mark){set->term_count, set->rule_count, set->alias_count};
}

void rules_return_to(rule_set *set, rule_mark mark) {
    while (set->rule_count > mark.rules)
        value_free(&set->rules[--set->rule_count].choices);
    set->term_count = mark.terms;
    set->alias_count = mark.aliases;
}

void rules_free(rule_set *set) {
    rules_return_to(set, (rule_mark){0});
    free(set->terms);
    free(set->rules);
    free(set->aliases);
    *set = (rule_set){0};
}

term_id rules_add_term(rule_set *set, term added) {
    term_id parts[MOST_STEPS];
    added.size = 1;
    for (size_t i = term_parts(&added, parts); i-- > 0;)
        added.size = (unsigned)smaller(added.size + set->terms[parts[i]].size, MOST_TERMS);
    set->terms = array_grow(set->terms, &set->term_capacity, set->term_count + 1, sizeof added);
    set->terms[set->term_count] = added;
    return (term_id)set->term_count++;
}

term_id rules_add_number(rule_set *set, quantity number) {
    return rules_add_term(set, (term){TERM_NUMBER, .bounds = {number, number}});
}

term_id rules_add_index(rule_set *set, unsigned index) {
    return rules_add_term(set, (term){TERM_INDEX, .index = index});
}

term_id rules_add_place(rule_set *set, place place) {
    interval bounds = {place.is_length ? 0 : -UNBOUNDED, UNBOUNDED};
    return rules_add_term(set, (term){TERM_PLACE, .place = place, .bounds = bounds});
}

void rules_add(rule_set *set, rule added) {
    set->rules = array_grow(set->rules, &set->rule_capacity, set->rule_count + 1, sizeof added);
    set->rules[set->rule_count++] = added;
}

value_type rules_type(const rule_set *set, unsigned argument) {
    return argument < set->signature.count ? set->signature.parameters[argument].type
                                           : signature_answer_type(&set->signature);
}

unsigned rules_levels(const rule_set *set, unsigned argument) {
    value_type type = rules_type(set, argument);
    return type.depth + (type.base >= TYPE_STRING);
}

unsigned rules_arrays(const rule_set *set) {
    unsigned arrays = 0;
    for (unsigned i = 0; i < set->signature.count; i++)
        arrays |= (unsigned)(rules_levels(set, i) > 0) << i;
    return arrays;
}

bool rules_is_text(const rule_set *set, unsigned argument) {
    base_type base = rules_type(set, argument).base;
    return base == TYPE_CHARACTER || base == TYPE_STRING;
}

bool rules_have_columns(const rule_set *set, unsigned argument) {
    enum { MOST_FIELDS = 6 };
    for (const term *each = set->terms; each < set->terms + set->term_count; each++)
        if (each->kind == TERM_PLACE && each->place.argument == argument &&
            each->place.depth == 1 && each->place.is_length &&
            each->bounds.low == each->bounds.high)
            return rules_type(set, argument).depth == 2 && each->bounds.low <= MOST_FIELDS;
    return false;
}

size_t term_parts(const term *whole, term_id *parts) {
    if (whole->kind == TERM_PLACE) {
        for (size_t i = 0; i < whole->place.depth; i++)
            parts[i] = whole->place.steps[i];
        return whole->place.depth;
    }
    parts[0] = whole->left;
    parts[1] = whole->right;
    return whole->kind < TERM_ABSOLUTE ? 0 : whole->kind < TERM_COUNT ? 1 : 2;
}

bool term_has(const rule_set *set, term_id id, term_kind kind) {
    term_id parts[MOST_STEPS];
    bool found = set->terms[id].kind == kind;
    for (size_t i = term_parts(&set->terms[id], parts); !found && i-- > 0;)
        found = term_has(set, parts[i], kind);
    return found;
}

bool place_covers(const rule_set *set, const place *wide, const place *narrow) {
    if (wide->argument != narrow->argument || wide->depth != narrow->depth ||
        wide->is_length != narrow->is_length)
        return false;
    unsigned used = 0; // grid[i][i] is only the diagonal
    for (unsigned i = 0; i < wide->depth; i++) {
        const term *ours = &set->terms[wide->steps[i]], *theirs = &set->terms[narrow->steps[i]];
        if (ours->kind == TERM_INDEX && !(used >> ours->index & 1))
            used |= 1u << ours->index;
        else if (ours->kind != TERM_NUMBER || theirs->kind != TERM_NUMBER ||
                 ours->bounds.low != theirs->bounds.low)
            return false;
    }
    return true;
}
