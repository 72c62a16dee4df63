#include "rules/evaluate.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

static const interval anything = {-UNBOUNDED, UNBOUNDED};

viewpoint viewpoint_of(const rule_set *set, const call_cells *call) {
    viewpoint view = {set, .call = call};
    for (size_t i = 0; i < MOST_INDICES; i++)
        view.indices[i] = UNBOUND;
    return view;
}

static interval exactly(quantity number) {
    return (interval){number, number};
}

static bool is_exact(interval range) {
    return range.low == range.high;
}

static quantity least(quantity a, quantity b) {
    return a < b ? a : b;
}

static quantity greatest(quantity a, quantity b) {
    return a > b ? a : b;
}

static interval around(quantity a, quantity b, quantity c, quantity d) {
    return (interval){least(least(a, b), least(c, d)), greatest(greatest(a, b), greatest(c, d))};
}

static interval truth(bool is_sure, bool is_possible) {
    return (interval){is_sure, is_possible};
}

static interval power(interval a, interval b) {
    if (a.low < 0 && !(is_exact(a) && is_exact(b) && b.low == floorl(b.low)))
        return anything;
    return around(powl(a.low, b.low), powl(a.low, b.high), powl(a.high, b.low),
                  powl(a.high, b.high));
}

static interval operate(term_kind kind, interval a, interval b) {
    bool are_same = is_exact(a) && is_exact(b) && a.low == b.low;
    bool overlap = a.low <= b.high && b.low <= a.high;
    switch (kind) {
    case TERM_ABSOLUTE:
        return (interval){greatest(0, greatest(a.low, -a.high)), greatest(-a.low, a.high)};
    case TERM_FLOOR:
        return (interval){floorl(a.low), floorl(a.high)};
    case TERM_SUM:
    case TERM_COUNT:
    case TERM_ADD:
        return (interval){a.low + b.low, a.high + b.high};
    case TERM_SUBTRACT:
        return (interval){a.low - b.high, a.high - b.low};
    case TERM_MULTIPLY:
        return around(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
    case TERM_DIVIDE:
        return b.low <= 0 && b.high >= 0
                   ? anything
                   : around(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
    case TERM_REMAINDER:
        return is_exact(a) && is_exact(b) && b.low != 0 ? exactly(fabsl(fmodl(a.low, b.low)))
                                                        : (interval){0, UNBOUNDED};
    case TERM_POWER:
        return power(a, b);
    case TERM_LEAST:
    case TERM_MIN:
    case TERM_AND:
        return (interval){least(a.low, b.low), least(a.high, b.high)};
    case TERM_LESS:
        return truth(a.high < b.low, a.low < b.high);
    case TERM_AT_MOST:
        return truth(a.high <= b.low, a.low <= b.high);
    case TERM_EQUAL:
        return truth(are_same, overlap);
    case TERM_UNEQUAL:
        return truth(!overlap, !are_same);
    case TERM_IF:
        return truth(a.high == 0 || b.low == 1, a.low == 0 || b.high == 1);
    default:
        return (interval){greatest(a.low, b.low), greatest(a.high, b.high)};
    }
}

static interval within_reach(interval range) {
    return (interval){least(greatest(range.low, -UNBOUNDED), UNBOUNDED),
                      least(greatest(range.high, -UNBOUNDED), UNBOUNDED)};
}

const value *place_find(viewpoint *view, const place *place, unsigned depth) {
    const value *at = &view->call->arguments[place->argument];
    for (unsigned i = 0; i < depth; i++) {
        interval step = term_evaluate(view, place->steps[i]);
        if (at->kind != VALUE_ARRAY || !is_exact(step))
            return NULL;
        if (step.low < 0 || step.low >= at->count) {
            view->is_off_the_end = true;
            return NULL;
        }
        at = &at->items[(uint32_t)(double)step.low];
    }
    return at;
}

static interval evaluate_cell(const viewpoint *view, const term *place, const value *cell) {
    if (cell && cell == view->supposed_cell)
        return view->supposed;
    if (!cell || cell->kind == VALUE_NULL)
        return place->bounds;
    return exactly(place->place.is_length ? cell->count : cell_quantity(cell));
}

// To go through a long array for each of its cells would take too long. A sum is then shared out
// evenly, and the rest is left to the check of the whole input.
static interval evaluate_aggregate(viewpoint *view, const term *whole) {
    enum { LONG = 24 };
    const term *items = &view->set->terms[whole->left];
    const value *argument = &view->call->arguments[items->place.argument];
    if (argument->kind != VALUE_ARRAY)
        return anything;
    if (view->peers > LONG) {
        bool is_shared = whole->kind == TERM_SUM &&
                         place_find(view, &items->place, items->place.depth) == view->supposed_cell;
        return (interval){is_shared ? view->supposed.low * view->peers : -UNBOUNDED, UNBOUNDED};
    }
    interval sought = whole->kind == TERM_COUNT ? term_evaluate(view, whole->right) : anything;
    interval all = exactly(whole->kind == TERM_LEAST      ? UNBOUNDED
                           : whole->kind == TERM_GREATEST ? -UNBOUNDED
                                                          : 0);
    cell_list cells = {0};
    cells_gather(view->set, &items->place, 0, items->place.depth, argument, &cells);
    for (size_t i = 0; i < cells.count; i++) {
        interval one = evaluate_cell(view, items, cells.items[i]);
        all = operate(whole->kind, all,
                      whole->kind == TERM_COUNT ? operate(TERM_EQUAL, one, sought) : one);
    }
    free(cells.items);
    return within_reach(all);
}

// A string's letters are decided from first to last.
static interval evaluate_key(viewpoint *view, const place *place) {
    const value *string = place_find(view, place, place->depth);
    if (!string || string->kind != VALUE_ARRAY ||
        (string->count > 0 && string->items[string->count - 1].kind == VALUE_NULL))
        return anything;
    return exactly(cells_hash(string->count == 1 ? string->items : string));
}

interval term_evaluate(viewpoint *view, term_id id) {
    const term *term = &view->set->terms[id];
    if (term->kind == TERM_NUMBER)
        return term->bounds;
    if (term->kind == TERM_INDEX)
        return view->indices[term->index] == UNBOUND ? (interval){0, UNBOUNDED}
                                                     : exactly(view->indices[term->index]);
    if (term->kind == TERM_PLACE)
        return evaluate_cell(view, term, place_find(view, &term->place, term->place.depth));
    if (term->kind == TERM_KEY)
        return evaluate_key(view, &view->set->terms[term->left].place);
    if (term_is_aggregate(term))
        return evaluate_aggregate(view, term);
    interval left = term_evaluate(view, term->left);
    interval right = term->kind < TERM_ADD ? left : term_evaluate(view, term->right);
    interval result = operate(term->kind, left, right);
    return term->kind < TERM_LESS ? within_reach(result) : result;
}

bool formula_may_hold(viewpoint *view, term_id formula) {
    view->is_off_the_end = false;
    return term_evaluate(view, formula).high > 0 || view->is_off_the_end;
}

term_id rules_add_operation(rule_set *set, term_kind kind, term_id left, term_id right) {
    const term *a = &set->terms[left], *b = &set->terms[right];
    if (a->kind == TERM_NUMBER && b->kind == TERM_NUMBER && kind < TERM_LESS) {
        interval result = within_reach(operate(kind, a->bounds, b->bounds));
        if (is_exact(result))
            return rules_add_number(set, result.low);
    }
    return rules_add_term(set, (term){kind, left, .right = right});
}

// For each place, the rules that gave it its bounds.
typedef struct {
    const rule *low, *high;
} bound_sources;

static bool narrow_places(rule_set *set, const rule *by, term_id side, interval allowed,
                          bound_sources *sources, contradiction *found) {
    const term *named = &set->terms[side];
    for (size_t i = 0; named->kind == TERM_PLACE && i < set->term_count; i++) {
        term *each = &set->terms[i];
        if (each->kind != TERM_PLACE || !place_covers(set, &named->place, &each->place))
            continue;
        sources[i].low = allowed.low > each->bounds.low ? by : sources[i].low;
        sources[i].high = allowed.high < each->bounds.high ? by : sources[i].high;
        each->bounds = (interval){greatest(each->bounds.low, allowed.low),
                                  least(each->bounds.high, allowed.high)};
        if (each->bounds.low > each->bounds.high) {
            const rule *other = sources[i].low == by ? sources[i].high : sources[i].low;
            *found = (contradiction){by, other ? other : by};
            return false;
        }
    }
    return true;
}

static bool is_whole_number(const rule_set *set, const term *side) {
    if (side->kind == TERM_PLACE)
        return side->place.is_length || rules_type(set, side->place.argument).base != TYPE_FLOAT;
    return side->kind == TERM_NUMBER && side->bounds.low == floorl(side->bounds.low);
}

static bool apply_ordering(rule_set *set, const rule *by, bound_sources *sources,
                           contradiction *found) {
    const call_cells undecided = {0};
    const term *formula = &set->terms[by->term];
    viewpoint view = viewpoint_of(set, &undecided);
    if (!formula_may_hold(&view, by->term) && !term_has(set, by->term, TERM_PLACE)) {
        *found = (contradiction){by, by};
        return false;
    }
    interval left = term_evaluate(&view, formula->left);
    interval right = term_evaluate(&view, formula->right);
    if (formula->kind != TERM_EQUAL) {
        bool is_apart = formula->kind == TERM_LESS &&
                        is_whole_number(set, &set->terms[formula->left]) &&
                        is_whole_number(set, &set->terms[formula->right]);
        left = (interval){left.low + is_apart, UNBOUNDED};
        right = (interval){-UNBOUNDED, right.high - is_apart};
    }
    return narrow_places(set, by, formula->left, right, sources, found) &&
           narrow_places(set, by, formula->right, left, sources, found);
}

contradiction rules_find_bounds(rule_set *set) {
    enum { ROUNDS = 4 };
    for (term *each = set->terms; each < set->terms + set->term_count; each++)
        if (each->kind == TERM_PLACE)
            each->bounds = (interval){each->place.is_length ? 0 : -UNBOUNDED, UNBOUNDED};
    bound_sources *sources = memory_new(set->term_count, sizeof *sources);
    contradiction found = {0};
    bool good = true;
    for (size_t round = 0; round < ROUNDS; round++)
        for (size_t i = 0; good && i < set->rule_count; i++)
            if (term_is_ordering(&set->terms[set->rules[i].term]))
                good = apply_ordering(set, &set->rules[i], sources, &found);
    free(sources);
    return found;
}
