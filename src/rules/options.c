#include "rules/options.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"

static void add_mentions(draft *draft, const rule *rule, term_id id) {
    const term *whole = &draft->set->terms[id];
    if (whole->kind == TERM_PLACE) {
        draft->mentions = array_grow(draft->mentions, &draft->mention_capacity,
                                     draft->mention_count + 1, sizeof(mention));
        draft->mentions[draft->mention_count++] = (mention){rule, &whole->place};
    }
    term_id parts[MOST_STEPS];
    for (size_t i = term_parts(whole, parts); i-- > 0;)
        add_mentions(draft, rule, parts[i]);
}

void draft_start(draft *draft) {
    draft->mentions = array_grow(NULL, &draft->mention_capacity, 1, sizeof(mention));
    for (size_t i = 0; i < draft->set->rule_count; i++)
        add_mentions(draft, &draft->set->rules[i], draft->set->rules[i].term);
}

void draft_free(draft *draft) {
    free(draft->mentions);
    call_cells_free(&draft->call);
}

// Binds the step's index if it is like i or i + 1. False if it cannot come to that position.
static bool step_reaches(viewpoint *view, term_id id, int64_t position) {
    const term *terms = view->set->terms, *step = &terms[id];
    if ((step->kind == TERM_ADD || step->kind == TERM_SUBTRACT) &&
        terms[step->left].kind == TERM_INDEX && terms[step->right].kind == TERM_NUMBER &&
        fabsl(terms[step->right].bounds.low) < INT32_MAX) {
        int64_t offset = (int64_t)terms[step->right].bounds.low;
        position += step->kind == TERM_ADD ? -offset : offset;
        return position >= 0 && step_reaches(view, step->left, position);
    }
    if (step->kind == TERM_INDEX && view->indices[step->index] == UNBOUND)
        view->indices[step->index] = position;
    interval reached = term_evaluate(view, id);
    return reached.low == position && reached.high == position;
}

bool draft_is_at(const draft *draft, const mention *mention, bool is_length, viewpoint *view) {
    const place *place = mention->place;
    if (place->argument != draft->argument || place->depth != draft->depth ||
        place->is_length != is_length)
        return false;
    *view = viewpoint_of(draft->set, &draft->call);
    for (unsigned i = 0; i < place->depth; i++)
        if (!step_reaches(view, place->steps[i], draft->path[i]))
            return false;
    return true;
}

// Most bounds are whole, and the conversion through double is the quick one.
static int64_t floor_within_bounds(quantity number) {
    if (number >= NO_BOUND || number <= -NO_BOUND)
        return number > 0 ? NO_BOUND : -NO_BOUND;
    int64_t near = (int64_t)(double)number;
    return near == number ? near : (int64_t)floorl(number);
}

// If the mention is one whole side of an ordering, the other side is simply a bound.
static bool take_bound(cell_options *options, const mention *mention, viewpoint *view) {
    const term *terms = view->set->terms, *formula = &terms[mention->rule->term];
    if (!term_is_ordering(formula))
        return false;
    bool is_left = &terms[formula->left].place == mention->place;
    if (!is_left && &terms[formula->right].place != mention->place)
        return false;
    interval other = term_evaluate(view, is_left ? formula->right : formula->left);
    quantity parts = options->is_float ? FLOAT_PARTS : 1;
    bool is_strict = formula->kind == TERM_LESS;
    int64_t high = is_strict ? -floor_within_bounds(-other.high * parts)
                             : floor_within_bounds(other.high * parts);
    int64_t low = is_strict ? floor_within_bounds(other.low * parts)
                            : -floor_within_bounds(-other.low * parts);
    if (view->is_off_the_end)
        return true;
    if ((is_left || formula->kind == TERM_EQUAL) && high < NO_BOUND &&
        high - is_strict < options->high)
        options->high = high - is_strict;
    if ((!is_left || formula->kind == TERM_EQUAL) && low > -NO_BOUND &&
        low + is_strict > options->low)
        options->low = low + is_strict;
    return true;
}

static bool may_lie_within(cell_options *options, int64_t low, int64_t high) {
    for (size_t i = 0; i < options->open_count; i++) {
        const rule *rule = options->open[i].rule;
        viewpoint *view = &options->open[i].view;
        quantity parts = options->is_float ? FLOAT_PARTS : 1;
        view->supposed = (interval){low / parts, high / parts};
        bool may = rule->kind == RULE_FORMULA && formula_may_hold(view, rule->term);
        for (const value *choice = rule->choices.items;
             !may && choice && choice < rule->choices.items + rule->choices.count; choice++)
            may = choice->integer >= low && choice->integer <= high;
        if (!may)
            return false;
    }
    return true;
}

bool options_allow(cell_options *options, int64_t number) {
    return number >= options->low && number <= options->high &&
           may_lie_within(options, number, number);
}

// Halves the stretch, and passes over each half in which nothing can be allowed.
static bool search(cell_options *options, int64_t from, int64_t to, int *tries, int64_t *found) {
    if (--*tries < 0 || !may_lie_within(options, from < to ? from : to, from < to ? to : from))
        return false;
    if (from == to) {
        *found = from;
        return true;
    }
    int64_t middle = from + (to / 2 - from / 2);
    int64_t step = from < to ? 1 : -1;
    middle -= middle == to ? step : 0;
    return search(options, from, middle, tries, found) ||
           search(options, middle + step, to, tries, found);
}

// The first allowed number on the way from one to the other.
static bool find_first(cell_options *options, int64_t from, int64_t to, int64_t *found) {
    int tries = 600;
    if (!may_lie_within(options, from, from))
        return search(options, from, to, &tries, found);
    *found = from;
    return true;
}

bool options_find_nearest(cell_options *options, int64_t *number) {
    return find_first(options, *number, options->high, number) ||
           find_first(options, *number, options->low, number);
}

static void add_open(cell_options *options, const rule *rule, const viewpoint *view) {
    if (options->open_count < MOST_OPEN) {
        options->open[options->open_count].rule = rule;
        options->open[options->open_count++].view = *view;
    }
}

static void take_mention(const draft *draft, const mention *mention, viewpoint *view,
                         cell_options *options) {
    const rule *rule = mention->rule;
    if ((rule->kind == RULE_FORMULA && !take_bound(options, mention, view)) ||
        (rule->kind == RULE_CHOICE && options->listed)) {
        add_open(options, rule, view);
    } else if (rule->kind == RULE_CHOICE || rule->kind == RULE_AMONG) {
        options->listed = rule;
    } else if (rule->kind == RULE_PARENTS) { // a parent comes before its children
        int64_t vertex = draft->path[0];
        options->low = vertex == 0 ? -1 : options->low > 0 ? options->low : 0;
        options->high = vertex - 1 < options->high ? vertex - 1 : options->high;
    }
}

bool options_find(const draft *draft, const value *cell, bool is_length, cell_options *found) {
    base_type base = rules_type(draft->set, draft->argument).base;
    bool is_truth = !is_length && base == TYPE_BOOLEAN;
    found->low = is_truth ? 0 : -NO_BOUND;
    found->high = is_truth ? 1 : NO_BOUND;
    found->is_float = !is_length && base == TYPE_FLOAT;
    found->listed = NULL;
    found->open_count = 0;
    for (size_t i = 0; i < draft->mention_count; i++) {
        viewpoint view;
        if (!draft_is_at(draft, &draft->mentions[i], is_length, &view))
            continue;
        view.supposed_cell = cell;
        view.supposed = (interval){-UNBOUNDED, UNBOUNDED};
        view.peers = draft->peers;
        take_mention(draft, &draft->mentions[i], &view, found);
    }
    return found->low <= found->high &&
           (found->listed || (find_first(found, found->low, found->high, &found->low) &&
                              find_first(found, found->high, found->low, &found->high)));
}
