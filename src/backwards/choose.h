// Chooses one number or one text, by the plan's rule for its site.
#ifndef BACKWARDS_CHOOSE_H
#define BACKWARDS_CHOOSE_H

#include <map>
#include <utility>

#include "pattern.h"

namespace backwards {

static Dice dice;
static bool has_partner; // Whether the next number on this line is already chosen.
static number partner;

// The place of `index` in a fixed shuffle of 0 to count - 1. Each step permutes the numbers of as
// many bits, and is repeated until it lands in range.
inline uint64_t shuffled(uint64_t index, uint64_t count, uint64_t key) {
    int bits = 64 - __builtin_clzll(count);
    uint64_t mask = ~0ULL >> (64 - bits), place = index % count;
    do {
        for (int step = 0; step < 3; step++) {
            place = (place * 0x9e3779b97f4a7c15 + key) & mask;
            place ^= place >> (bits / 2 + 1);
        }
    } while (place >= count);
    return place;
}

// Round 0 joins each vertex to an earlier one, which makes a tree; each later round joins it to
// another. So the graph is connected and has no loop, repeated edge or directed cycle.
inline number choose_edge(Trail &trail, number low, number vertices) {
    if (trail.index == 0)
        trail.round = trail.child = 0;
    if (++trail.child >= vertices) {
        trail.round = trail.round + 2 < vertices ? trail.round + 1 : 0;
        trail.child = trail.round + 1;
    }
    number first = style == RISING || style == FALLING ? trail.child - 1 // A path.
                   : style == TOP                      ? 0               // A star.
                                                       : (number)(mix(trail.child + style) >> 2);
    partner = low + trail.child;
    return low + (first + trail.round) % trail.child;
}

// How many values the loop around a site is likely to read.
inline number likely_count(int id) {
    while (--id >= 0) {
        const Site &site = shared->sites[id];
        if ((site.is_size || (site.is_heading && site.is_list)) &&
            shared->outcome.trails[id].value > 1)
            return shared->outcome.trails[id].value;
    }
    return 100;
}

inline int commonest_sample(int id) {
    static int commonest[MOST_SITES], most[MOST_SITES];
    const Site &site = shared->sites[id];
    if (most[id])
        return commonest[id];
    std::map<std::string, int> counts;
    for (int i = 0; i < site.sample_count; i++)
        if (++counts[sample_text(site, i)] > most[id])
            most[id]++, commonest[id] = i;
    return commonest[id];
}

inline number sample_value(const Site &site, number index) {
    const Sample &sample = site.samples[index];
    return site.is_text ? sample.length : atoll(example.c_str() + sample.start);
}

// The result may be out of range, and is then clamped.
inline number choose_by(Way way, int id, number low, number high) {
    const Site &site = shared->sites[id];
    Trail &trail = shared->outcome.trails[id];
    number other = shared->outcome.trails[plan.rules[id].other].value, index = trail.index;
    __int128 span = (__int128)high - low + 1;
    number count = span > UNLIMITED ? UNLIMITED : (number)span;
    has_partner = way >= EDGE && !site.is_text;
    switch (way) {
    case TOP:
        return high;
    case BOTTOM:
        return low;
    case RISING:
    case FALLING: {
        number steps = likely_count(id), rise = (number)(span * (index % steps) / steps);
        return way == RISING ? low + rise : high - rise;
    }
    case SHUFFLED:
        return low + (number)shuffled(index, count, mix(plan.seed + id));
    case SMALL: {
        number least = low < 0 && high > 0 ? 0 : low;
        return dice.between(least, high - least > 2 ? least + 2 : high);
    }
    case COUNTING:
        return low + index % count;
    case PARENT:
        return dice.between(low, low + index % count);
    case BORROWED:
        return sample_value(site, dice.below(site.sample_count));
    case PADDED:
        return sample_value(site, index < site.sample_count ? index : commonest_sample(id));
    case EQUAL:
        return other;
    case ONE_LESS:
        return other - 1;
    case UNDER:
        return dice.between(low, std::min(high, other - 1));
    case OVER:
        return dice.between(std::max(low, other + (other < high)), high);
    case EDGE:
        // In "1 <= u < v <= N", only v reaches the last vertex.
        return choose_edge(
            trail, low,
            count + (id + 1 < MOST_SITES && shared->outcome.trails[id + 1].limit - 1 == high));
    case REVERSED_EDGE: {
        number parent = choose_edge(trail, low, count);
        return std::exchange(partner, parent);
    }
    case INTERVAL: {
        number start = dice.between(low, high - 1);
        partner = dice.between(start + 1, high);
        return start;
    }
    case CELL:
        partner = low + index / count;
        return low + index % count;
    default:
        return dice.between(low, high);
    }
}

inline bool is_near(number value, number limit) {
    return value >= limit - limit / 10;
}

inline number choose_number(int id, number low, number high) {
    const Site &site = shared->sites[id];
    const Rule &rule = plan.rules[id];
    Outcome &outcome = shared->outcome;
    Trail &trail = outcome.trails[id];
    number top = trail.limit = high;
    if (site.is_heading) {
        number scale = id == 0 && setting.scale != UNLIMITED && has_tests() ? 2 : setting.scale;
        if (top > scale && top - scale > low - 1) {
            top = std::max(low, 0LL) + scale - 1;
            outcome.was_scaled = true;
        }
    }
    number capped = rule.cap >= top ? top : rule.cap < low ? low : rule.cap, value;
    if (has_partner) {
        value = partner;
        has_partner = false;
    } else {
        bool is_salted = shared->salts[outcome.lines % SALTED_LINES] && !site.is_size;
        value = choose_by(is_salted && rule.way < BORROWED ? RANDOM : rule.way, id, low, capped);
        high = rule.way >= BORROWED && rule.cap > high ? high : capped;
    }
    value = value < low ? low : value > high ? high : value;
    trail.is_full |= is_near(value, rule.is_bound ? capped : top);
    trail.low = low;
    trail.high = top;
    return trail.value = value;
}

// What a site's texts are made from, worked out once in an attempt.
struct Material {
    std::string source;
    Pattern pattern;
    std::string letters; // A spread of the example's, as often as they occur there.
    char commonest;
};

inline const Material &material_for(int id, const char *source) {
    static Material materials[MOST_SITES];
    Material &material = materials[id];
    if (material.source == source)
        return material;
    material.source = source;
    material.pattern = parse_pattern(source);
    shared->sites[id].is_open =
        material.pattern.longest >= LONGEST_TEXT && strpbrk(material.source.c_str(), "+*");
    if (!material.letters.empty())
        return material;
    std::string all;
    for (int i = 0; i < shared->sites[id].sample_count; i++)
        all += sample_text(shared->sites[id], i);
    if (all.empty())
        all = "a";
    int counts[256] = {};
    for (size_t i = 0; i < all.size(); i++)
        if (!counts[(unsigned char)all[i]]++ || i % (all.size() / 16 + 1) == 0)
            material.letters += all[i];
    material.commonest = (char)(std::max_element(counts, counts + 256) - counts);
    return material;
}

inline std::string choose_text(int id, const char *source, bool is_token) {
    const Site &site = shared->sites[id];
    const Material &material = material_for(id, source);
    const Pattern &pattern = material.pattern;
    Trail &trail = shared->outcome.trails[id];
    Spelling spelling = plan.rules[id].spelling;
    bool was_full = trail.is_full;
    size_t length =
        choose_number(id, std::max<number>(pattern.shortest, is_token), pattern.longest);
    if (spelling < EXAMPLE_WORD || site.sample_count == 0) {
        Speller speller{dice, std::max((number)length - pattern.shortest, 0LL), "", is_token, ""};
        if (spelling != ANY_LETTERS)
            speller.preferred =
                spelling == ONE_LETTER ? std::string(1, material.commonest) : material.letters;
        speller.write(pattern);
        return speller.text;
    }
    std::string word = sample_text(site, dice.below(site.sample_count)), text;
    if (spelling == EXAMPLE_WORD || word.empty()) {
        trail.is_full = was_full || is_near(word.size(), trail.high);
        return word;
    }
    if (spelling == EXAMPLE_PADDED) {
        text = trail.index < site.sample_count ? sample_text(site, trail.index) : "";
        text.resize(length, material.commonest);
    } else if (spelling == EXAMPLE_REPEATED) {
        while (text.size() < length)
            text += word;
        bool is_exact = plan.rules[id].way == EQUAL || word.size() > length;
        text.resize(is_exact ? length : length - length % word.size());
    } else {
        for (size_t i = 0; i < length; i++)
            text += word[i * word.size() / length];
    }
    return text;
}

} // namespace backwards

#endif
