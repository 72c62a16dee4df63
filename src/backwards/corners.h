// The job "corners": short inputs in which each site takes one of its extremes. First all sites
// take the same, and then each extreme of one site meets each of another.
#ifndef BACKWARDS_CORNERS_H
#define BACKWARDS_CORNERS_H

#include "facts.h"
#include "search.h"

namespace backwards {

class CornerSearch {
  public:
    explicit CornerSearch(const Plan &proven) : proven(proven) {
        for (Rule &rule : this->proven.rules)
            rule.cap = UNLIMITED, rule.is_bound = false;
    }

    std::vector<Described> inputs;

    void add_uniform(size_t most) {
        for (Way way : {TOP, BOTTOM, NEGATIVE, ZERO, RISING, FALLING, EXTREMES, CONSTANT, NEAR_TOP})
            for (number scale : {3, 13})
                if (inputs.size() < most)
                    add(uniform(way), scale);
        for (Way way : {BOTTOM, ABOVE_BOTTOM})
            for (int id = 0; id < known->site_count && inputs.size() < most; id++) {
                Plan corner = uniform(TOP);
                corner.rules[id].way = way;
                if (known->sites[id].is_heading)
                    add(corner, SMALL_SCALE);
            }
    }

    // Of several random corners, each time takes the one with the most pairs that are new.
    void add_pairwise(size_t most, double deadline) {
        for (size_t idle = 0; inputs.size() < most && idle < 100 && seconds_used() < deadline;) {
            Plan corner = any_corner();
            for (int rival = 0; rival < 5; rival++) {
                Plan other = any_corner();
                if (count_new_pairs(other, false) > count_new_pairs(corner, false))
                    corner = other;
            }
            count_new_pairs(corner, true);
            setting.is_dense = has_edges() && random.below(2);
            number scale = random.among({2, 3, 3, 4, 4, 5, 5, 6, 8, 8, 13, 13, 30, 30, 100});
            idle = add(corner, scale, !has_sizes() || random.below(3)) ? 0 : idle + 1;
        }
    }

  private:
    static constexpr int PAIRED_SITES = 8, REPAIRS = 6;

    Plan proven;
    Dice random = {1};
    double slow_seconds = 0;
    std::unordered_set<uint64_t> pairs;
    std::unordered_set<std::string> texts;

    static bool has_sizes() {
        return std::any_of(known->sites, known->sites + known->site_count, is_extent);
    }

    static bool has_edges() {
        return std::any_of(known->sites, known->sites + known->site_count,
                           [](const Site &site) { return site.vertex_count_site; });
    }

    // A text keeps a length that the validator demands.
    bool is_tied(int id) const {
        return known->sites[id].is_text && proven.rules[id].way == EQUAL;
    }

    Plan uniform(Way way) const {
        Plan corner = proven;
        for (int id = 0; id < known->site_count; id++) {
            const Site &site = known->sites[id];
            if (site.is_text && corner.rules[id].spelling < EXAMPLE_WORD)
                corner.rules[id].spelling = spelling_like(way);
            else if (!site.is_text && !site.is_size && proven.rules[id].way < EQUAL)
                corner.rules[id].way = way;
        }
        return corner;
    }

    Way any_way_for(const Site &site) {
        if (site.is_size || site.is_text)
            return random.among({TOP, TOP, TOP, TOP, RANDOM, RANDOM, BOTTOM, ABOVE_BOTTOM});
        if (!site.is_list)
            return random.among({BOTTOM, ABOVE_BOTTOM, TOP, BELOW_TOP, ZERO, AROUND_ZERO, MIDDLE,
                                 NEGATIVE, EQUAL, ONE_LESS, RANDOM, ANY_MAGNITUDE, ANY_MAGNITUDE,
                                 ROUND, ROUND});
        return random.among({BOTTOM,   TOP,      ZERO,          AROUND_ZERO,   SMALL,
                             NEGATIVE, NEAR_TOP, EXTREMES,      EXTREMES,      CONSTANT,
                             RISING,   FALLING,  SHUFFLED,      COUNTING,      EQUAL,
                             RANDOM,   RANDOM,   ANY_MAGNITUDE, ANY_MAGNITUDE, ROUND});
    }

    Plan any_corner() {
        Plan corner = proven;
        for (int id = 0; id < known->site_count; id++) {
            const Site &site = known->sites[id];
            Rule &rule = corner.rules[id];
            bool is_plain = rule.way == (site.is_heading || site.is_text ? TOP : RANDOM);
            if (rule.spelling == ANY_LETTERS || random.below(3) == 0)
                rule.spelling = random.among({ANY_LETTERS, ANY_LETTERS, ONE_LETTER, EXAMPLE_LETTERS,
                                              FIRST_LETTER, LAST_LETTER, TWO_LETTERS, TWO_LETTERS,
                                              IN_TURN, BY_PLACE});
            // What the search had to change, the validator probably insists on.
            if (is_tied(id) || (!is_plain && random.below(2)))
                continue;
            rule.way = any_way_for(site);
            rule.other = random.below(2) ? random.below(id) : std::max(id - 1, 0);
        }
        return corner;
    }

    int count_new_pairs(const Plan &corner, bool is_taken) {
        auto trait = [&](int id) {
            const Rule &rule = corner.rules[id];
            return (id * 64 + rule.way) * 16 + (known->sites[id].is_text ? rule.spelling : 0);
        };
        int count = 0;
        for (int second = 0; second < std::min(known->site_count, PAIRED_SITES); second++)
            for (int first = 0; first <= second; first++) {
                uint64_t pair = (uint64_t)trait(first) << 32 | trait(second);
                count += is_taken ? pairs.insert(pair).second : !pairs.count(pair);
            }
        return count;
    }

    // Gives up one site's extreme at a time, until the validator passes the rest.
    bool repair() {
        for (int repairs = 0; repairs < REPAIRS; repairs++) {
            plan.seed = (unsigned)random.below(1 << 30);
            if (attempt())
                return true;
            Outcome failure = shared->outcome;
            int id = suspect(failure);
            if (failure.failed_check == TOO_SLOW)
                return false;
            if (repairs == 1 && has_sizes() && setting.scales_only_sizes)
                setting.scales_only_sizes = false;
            else if (failure.failed_check == TOO_LONG)
                setting.scale = (setting.scale + 2) / 3;
            else if (known->sites[id].is_heading && random.below(2))
                plan.rules[id].way = random.among({RANDOM, BOTTOM, UNDER, BELOW_TOP});
            else
                plan.rules[id] = proven.rules[id];
        }
        bool is_legal = mend(seconds_used() + 0.005);
        clear_salts();
        return is_legal;
    }

    bool add(const Plan &corner, number scale, bool has_large_values = true) {
        plan = corner;
        setting.scale = scale;
        // Some validators take long over a large value, however short the input.
        double start = seconds_used();
        setting.scales_only_sizes = has_large_values && slow_seconds < 0.2;
        bool is_legal = repair();
        double seconds = seconds_used() - start;
        if (seconds > 0.02)
            slow_seconds += seconds;
        if (!is_legal || (!setting.stays_sure && !shared->outcome.doubt.kind) ||
            !texts.emplace(output, shared->outcome.bytes).second)
            return false;
        inputs.push_back(describe_attempt());
        return true;
    }
};

inline bool has_doubts() {
    const uint32_t manners = 1U << NEVER_EMPTY | 1U << PLAIN_SPACES | 1U << USUAL_LETTERS;
    for (const Site &site : known->sites)
        if (site.ceiling_guess || site.floor_guess || site.habits & ~manners)
            return true;
    return false;
}

inline std::vector<Described> make_corners(size_t most) {
    most_seconds = 1.5;
    setting.stays_sure = true;
    begin_search(1);
    climb(SMALL_SCALE, 0.25);
    CornerSearch search(plan);
    setting.most_bytes = 10000;
    size_t sure = has_doubts() ? most - most / 10 : most;
    search.add_uniform(sure);
    search.add_pairwise(sure, 0.9);
    setting.stays_sure = false;
    if (has_doubts())
        search.add_pairwise(search.inputs.size() + most - sure, seconds_used() + 0.1);
    return search.inputs;
}

} // namespace backwards

#endif
