#include "rules/implied.h"

#include "rules/evaluate.h"

// The names of indices do not count, so a[i][j] is like a[j][i].
static bool are_alike(const rule_set *set, term_id one, term_id other) {
    const term *a = &set->terms[one], *b = &set->terms[other];
    term_id ours[MOST_STEPS], theirs[MOST_STEPS];
    size_t count = term_parts(a, ours);
    bool alike = a->kind == b->kind && count == term_parts(b, theirs) &&
                 a->place.argument == b->place.argument &&
                 a->place.is_length == b->place.is_length &&
                 (a->kind != TERM_NUMBER || a->bounds.low == b->bounds.low);
    if (alike && (a->kind == TERM_EQUAL || a->kind == TERM_UNEQUAL) &&
        are_alike(set, a->left, b->right) && are_alike(set, a->right, b->left))
        return true;
    for (size_t i = 0; alike && i < count; i++)
        alike = are_alike(set, ours[i], theirs[i]);
    return alike;
}

static bool is_sure(const rule_set *set, term_id id) {
    const call_cells undecided = {0};
    const term *formula = &set->terms[id];
    viewpoint view = viewpoint_of(set, &undecided);
    return (formula->kind == TERM_EQUAL && are_alike(set, formula->left, formula->right)) ||
           term_evaluate(&view, id).low > 0;
}

static bool is_implied(const rule_set *set, const rule *new, size_t earlier) {
    for (const rule *old = set->rules; old < set->rules + earlier; old++)
        if (old->kind == new->kind && old->scope == new->scope &&
            old->columns == new->columns &&are_alike(set, old->term, new->term) &&
            value_compare(&old->choices, &new->choices) == 0 &&
            (new->kind != RULE_AMONG || are_alike(set, old->other, new->other)))
            return true;
    return new->kind == RULE_FORMULA &&is_sure(set, new->term);
}

bool rules_are_implied(rule_set *set, size_t first) {
    size_t count = set->rule_count;

    set->rule_count = first;
    bool implied = !rules_find_bounds(set).one;
    set->rule_count = count;
    for (size_t i = first; implied && i < count; i++)
        implied = is_implied(set, &set->rules[i], first);
    return implied;
}
