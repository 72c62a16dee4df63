// Finds out what kind of value each site reads, and gives it a first rule.
#ifndef BACKWARDS_SURVEY_H
#define BACKWARDS_SURVEY_H

#include "attempt.h"

namespace backwards {

// What a large input is to be like. Unless it says otherwise, every heading is at its top.
struct Recipe {
    Way values = RANDOM;
    int odd_site = -1; // A heading that takes `odd_way` instead.
    Way odd_way = BOTTOM;
    bool has_short_tests = false;
    bool stays_sure = true;
    bool is_long_path = false; // Edges make one path, and no more of them is made than that needs.
};

static Recipe recipe;

// For the M of "N M" before a list of edges, the site of N. For any other, -1.
inline int vertex_count_beside(int id) {
    for (int end = id + 1; known->sites[id].is_size && end < known->site_count; end++) {
        int vertices = known->sites[end].vertex_count_site - 1;
        if (vertices >= 0 || known->sites[end].is_size)
            return vertices < id ? vertices : -1;
    }
    return -1;
}

inline bool is_held_down(int id) {
    if (recipe.is_long_path && vertex_count_beside(id) >= 0)
        return true;
    return id == recipe.odd_site || (recipe.has_short_tests && id > 0 && known->sites[id].is_size);
}

inline bool is_corridor(Way way) {
    return way == CORRIDOR_UP || way == CORRIDOR_DOWN;
}

inline Spelling spelling_like(Way way) {
    switch (way) {
    case TOP:
        return ONE_LETTER;
    case RISING:
        return EXAMPLE_LETTERS;
    case SMALL:
        return IN_TURN;
    case FALLING:
        return LAST_LETTER;
    case BOTTOM:
        return FIRST_LETTER;
    case EXTREMES:
        return TWO_LETTERS;
    default:
        return ANY_LETTERS;
    }
}

// The way that keeps the examples' habits, which the validator often demands too.
inline Way way_for_edges(int end) {
    if (has_habit(end, NEVER_OVER_PARTNER))
        return REVERSED_EDGE;
    if (has_habit(end, NEVER_UNDER_PARTNER) || has_habit(end, ACYCLIC) || recipe.values == TOP ||
        recipe.values == RISING || recipe.values == FALLING)
        return EDGE;
    if (recipe.values == BOTTOM && !has_habit(end, DISTINCT_PAIRS) &&
        !has_habit(end, DISTINCT_EDGES) && !has_habit(end, CONNECTED))
        return PARALLEL_EDGE;
    return has_habit(end, UNLIKE_PARTNER) || has_habit(end, CONNECTED) ? SCRAMBLED_EDGE : RANDOM;
}

// Whether the site and its partner give places on a grid, each at most once.
inline bool ends_a_cell(int id) {
    return id < known->site_count && has_habit(id, DISTINCT_PAIRS) &&
           !has_habit(id, DISTINCT_EDGES) && !has_habit(id, UNLIKE_PARTNER) &&
           !has_habit(id, DISTINCT) && !has_habit(id - 1, DISTINCT);
}

inline Way way_for_list(int id) {
    Way wanted = recipe.values;
    if (is_corridor(wanted) && !known->sites[id].is_grid)
        wanted = RANDOM;
    if (wanted == FALLING && id > 0 && known->sites[id - 1].vertex_count_site)
        wanted = RISING; // Sorted by weight, the edges still come from the far end.
    if (ends_a_cell(id) || ends_a_cell(id + 1))
        return wanted == RISING ? CELL : ends_a_cell(id) ? SCATTERED : SHUFFLED;
    if (id + 1 < known->site_count && known->sites[id + 1].vertex_count_site)
        return way_for_edges(id + 1);
    if (known->sites[id].vertex_count_site)
        return RANDOM;
    bool is_distinct = has_habit(id, DISTINCT);
    if (has_habit(id, NEVER_FALLS) && (is_distinct || (wanted != TOP && wanted != BOTTOM)))
        return RISING;
    if (has_habit(id, NEVER_RISES) && (is_distinct || (wanted != TOP && wanted != BOTTOM)))
        return FALLING;
    if (is_distinct && wanted != RISING && wanted != FALLING)
        return wanted == BOTTOM ? COUNTING : SHUFFLED;
    return wanted;
}

inline Way first_way(int id) {
    const Site &site = known->sites[id];
    if (is_held_down(id))
        return id == recipe.odd_site ? recipe.odd_way : SMALL;
    if (site.is_text)
        return site.is_open && !site.is_heading ? BORROWED : TOP;
    return site.is_heading ? TOP : way_for_list(id);
}

// The rule that a site starts with. A text is as long as the number that it matched in the
// examples.
inline Rule first_rule(int id) {
    const Site &site = known->sites[id];
    Rule rule = {first_way(id), spelling_like(recipe.values), 0, UNLIMITED, false};
    if (recipe.is_long_path && vertex_count_beside(id) >= 0)
        rule.way = ONE_LESS, rule.other = vertex_count_beside(id);
    if (!site.is_text)
        return rule;
    if (is_corridor(recipe.values) && site.is_grid)
        rule.spelling = CORRIDOR;
    for (int other = 0; other < id && site.seen; other++)
        if (!(site.unlike_length >> other & 1) && !known->sites[other].is_text)
            rule.way = EQUAL, rule.other = other;
    if (rule.way == BORROWED && has_few_words(site))
        rule.spelling = EXAMPLE_WORD;
    return rule;
}

inline void use_first_rules() {
    for (int id = 0; id < MOST_SITES; id++)
        plan.rules[id] = first_rule(id);
}

// Whether a site that changes the input's length is worth taking to its limit. A word or a short
// row in a long list is not.
inline bool is_long(const Site &site, const Trail &trail) {
    if (!site.is_list)
        return true;
    return site.is_open ? site.highest > 20 || !site.is_wide : trail.limit >= 100;
}

// Learns which sites are headings and which are sizes, from an example and from small inputs that
// need not be legal.
inline void survey(const Outcome &example) {
    constexpr number GRID_SIDE = 9; // A narrower list of rows is more likely one of records.
    auto length = [] {
        attempt(true, 200000);
        clear_salts();
        return shared->outcome.reads + shared->outcome.letters;
    };
    setting.scale = SMALL_SCALE;
    plan.rounds = UNLIMITED;
    for (Site &site : known->sites)
        site.is_heading = true;
    use_first_rules();
    number whole = length();
    Outcome outcome = shared->outcome;
    bool is_count[MOST_SITES] = {example.trails[0].value > 1 &&
                                 example.trails[0].value == example.trails[1].visits};
    for (int id = 0; id < known->site_count; id++) {
        const Trail &trail = outcome.trails[id];
        if (!trail.visits || plan.rules[id].way != TOP || trail.high - 4 < trail.low)
            continue;
        plan.rules[id].cap = trail.low / 2 + trail.high / 2;
        is_count[id] |= length() < whole;
        for (int later = id + 1; later < known->site_count; later++) {
            const Trail &now = shared->outcome.trails[later], &before = outcome.trails[later];
            known->sites[id].sets_limits |= now.visits && now.limit < before.limit;
        }
        plan.rules[id].cap = UNLIMITED;
    }
    for (int id = 0; id < MOST_SITES; id++) {
        Site &site = known->sites[id];
        const Trail &trail = outcome.trails[id];
        site.is_list |= trail.visits > 1;
        if (!site.seen)
            site.least = trail.low, site.limit = trail.limit;
        site.is_size = is_count[id] && is_long(site, trail);
        site.is_grid =
            trail.row >= GRID_SIDE && (site.is_text ? trail.value : trail.width) > GRID_SIDE;
        site.is_heading = site.is_size || (is_count[id] && !site.is_text) ||
                          ((trail.visits || site.seen) && !site.is_list);
    }
    // In each test, the values that are read as often as a size are headings if they set limits.
    for (int id = 0; id < known->site_count; id++) {
        Site &site = known->sites[id];
        for (int size = 1; size < known->site_count && site.sets_limits; size++)
            site.is_heading |= known->sites[size].is_size &&
                               outcome.trails[size].visits == outcome.trails[id].visits;
        site.sets_limits &= site.is_heading;
    }
}

} // namespace backwards

#endif
