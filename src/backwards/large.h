// The job "large": the recipes that suit this validator, and the input for one of them.
#ifndef BACKWARDS_LARGE_H
#define BACKWARDS_LARGE_H

#include "facts.h"
#include "search.h"

namespace backwards {

// A heading is worth holding down if another size keeps the input large. The last come first.
inline std::vector<int> find_odd_sites() {
    std::vector<int> sizes, odd;
    for (int id = 0; id < known->site_count; id++)
        if (known->sites[id].is_size && !counts_tests(id))
            sizes.push_back(id);
    for (int id = known->site_count - 1; id >= 0; id--) {
        const Site &site = known->sites[id];
        if (site.is_heading && !counts_tests(id) && !site.sets_limits &&
            (site.is_size || !site.is_text) && sizes.size() > (size_t)site.is_size)
            odd.push_back(id);
    }
    return odd;
}

// The most telling first. Those that go beyond what is sure come last.
inline std::vector<Recipe> list_recipes() {
    size_t most = known->is_hard ? 4 : 12; // A search that fails takes all its time.
    bool has_lists = false, has_negatives = false, has_grid = false, has_edges = false;
    bool has_guesses = known->amount_guess;
    for (int id = 0; id < known->site_count; id++) {
        const Site &site = known->sites[id];
        has_lists |= site.is_text || !site.is_heading;
        has_negatives |= !site.is_heading && site.least < 0;
        has_grid |= site.is_grid && (!site.is_text || *site.symbols);
        has_edges |= site.vertex_count_site != 0;
        has_guesses |= site.ceiling_guess;
    }
    std::vector<int> odd = find_odd_sites();
    std::vector<Recipe> recipes = {{RANDOM}};
    auto add_values = [&](Way values) {
        if (has_lists)
            recipes.push_back({values});
    };
    auto add_odd = [&](size_t place, Way values, Way way) {
        if (place < odd.size())
            recipes.push_back({values, odd[place], way});
    };
    add_values(TOP);
    add_odd(0, TOP, BOTTOM);
    if (has_edges) // The greatest distances, which show an "infinity" that is too small.
        recipes.push_back({TOP, -1, BOTTOM, false, true, true});
    add_values(RISING);
    add_values(FALLING);
    if (has_grid)
        recipes.insert(recipes.end(), {{CORRIDOR_UP}, {CORRIDOR_DOWN}});
    add_odd(0, RANDOM, MIDDLE);
    if (has_tests() || (known->most_tests && known->fewest_tests))
        recipes.push_back({RANDOM, -1, BOTTOM, true});
    add_odd(1, RANDOM, BOTTOM);
    add_values(BOTTOM);
    if (has_negatives)
        add_values(NEGATIVE);
    add_values(SMALL);
    add_odd(2, RISING, BOTTOM);
    add_values(EXTREMES);
    size_t beyond = !has_guesses ? 0 : has_lists ? 2 : 1;
    recipes.resize(std::min(recipes.size(), most - beyond));
    for (size_t i = 0; i < beyond; i++)
        recipes.push_back({i ? TOP : RANDOM, -1, BOTTOM, false, false});
    return recipes;
}

// The search knows limits that only the validator's checks set, such as M <= N (N - 1) / 2.
inline bool has_reached_limits() {
    for (int id = 0; id < known->site_count; id++) {
        const Site &site = known->sites[id];
        bool is_short = site.is_size && is_held_down(id);
        if ((is_short || (site.ceiling_guess && site.is_heading)) && !counts_tests(id) &&
            !best.outcome.trails[id].is_at_limit)
            return false;
    }
    return best.is_at_limits;
}

inline std::vector<Described> make_large(size_t place) {
    std::vector<Recipe> recipes = list_recipes();
    if (place >= recipes.size())
        return {};
    recipe = recipes[place];
    most_seconds = 1.8;
    setting.stays_sure = recipe.stays_sure;
    begin_search(place + 1);
    search();
    if (!best.outcome.is_complete)
        return {};
    Described input = describe(best.outcome, std::string(best.text, best.outcome.bytes));
    input.is_at_limits |= has_reached_limits();
    return {input};
}

} // namespace backwards

#endif
