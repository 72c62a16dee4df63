// Chooses one number, or the length of one text, by the plan's rule for its site.
#ifndef BACKWARDS_CHOOSE_H
#define BACKWARDS_CHOOSE_H

#include <map>
#include <utility>

#include "habits.h"

namespace backwards {

static Dice dice;
static bool has_next_number; // Whether the next number on this line is already chosen.
static number next_number;
static Way style; // How the values of lists are chosen, where the validator allows it.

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
        trail.is_exhausted |= trail.round == 0;
    }
    number first = style == RISING || style == FALLING ? trail.child - 1 // A path.
                   : style == TOP                      ? 0               // A star.
                                                       : (number)(mix(trail.child + style) >> 2);
    number earlier = (first + trail.round) % trail.child;
    // From the far end, the same path makes a long chain in other ways of merging sets.
    next_number = low + (style == FALLING ? vertices - 1 - earlier : trail.child);
    return low + (style == FALLING ? vertices - 1 - trail.child : earlier);
}

// How far a cell is along a corridor that takes every second row, or -1 if it is in a wall. No
// grid makes a search go deeper.
inline number place_in_corridor(number row, number column, number width) {
    number along = row % 4 < 2 ? column : width - 1 - column, start = row / 2 * (width + 1);
    return row % 2 == 0 ? start + along : along == width - 1 ? start + width : -1;
}

// How many values the loop around a site is likely to read.
inline number likely_count(int id) {
    while (--id >= 0) {
        const Site &site = known->sites[id];
        if ((site.is_size || (site.is_heading && site.is_list)) &&
            shared->outcome.trails[id].value > 1)
            return shared->outcome.trails[id].value;
    }
    return 100;
}

inline int commonest_sample(int id) {
    static int commonest[MOST_SITES], most[MOST_SITES];
    const Site &site = known->sites[id];
    if (most[id])
        return commonest[id];
    std::map<std::string, int> counts;
    for (int i = 0; i < site.sample_count; i++)
        if (++counts[sample_text(site, i)] > most[id])
            most[id]++, commonest[id] = i;
    return commonest[id];
}

inline number borrowed_value(const Site &site, number index) {
    return site.is_text ? site.samples[index].length : atoll(sample_text(site, index).c_str());
}

// Each number of digits is as likely as any other.
inline number choose_magnitude(number low, number high) {
    number reach = (number)(~0ULL >> dice.between(1, 63));
    for (int tries = 0; tries < 20 && (reach / 2 > std::max(high, -(low + 1)) || reach < low);
         tries++)
        reach = (number)(~0ULL >> dice.between(1, 63));
    return dice.between(std::max(low, -reach), std::min(high, reach));
}

inline number choose_round(number low, number high) {
    number near = choose_magnitude(low, high), size = near < 0 ? -(near + 1) : near, round = 1;
    number base = dice.among({2, 2, 10, 0});
    while (base && round <= size / base)
        round *= base;
    if (!base)
        round = (number)std::sqrt((double)size / 1.001), round *= round;
    return (near < 0 ? -round : round) + dice.between(-1, 1);
}

inline number choose_corner(Way way, int id, number low, number high) {
    switch (way) {
    case ABOVE_BOTTOM:
        return low + (low < high);
    case BELOW_TOP:
        return high - (low < high);
    case MIDDLE:
        return low / 2 + high / 2;
    case ZERO:
        return 0;
    case AROUND_ZERO:
        return dice.between(std::max(low, -2LL), std::min(high, 2LL));
    case NEGATIVE:
        return choose_magnitude(low, low < 0 ? std::min(high, -1LL) : high);
    case NEAR_TOP:
        return high < low + 3 ? high : dice.between(high - 3, high);
    case EXTREMES:
        return dice.among({low, low, high, high, low + (low < high), high - (low < high), 0LL});
    case CONSTANT:
        return Dice{mix(plan.seed + id)}.between(low, high);
    case ANY_MAGNITUDE:
        return choose_magnitude(low, high);
    case ROUND:
        return choose_round(low, high);
    default:
        return dice.between(low, high);
    }
}

// The result may be out of range, and is then clamped.
inline number choose_by(Way way, int id, number low, number high) {
    const Site &site = known->sites[id];
    Trail &trail = shared->outcome.trails[id];
    number other = shared->outcome.trails[plan.rules[id].other].value, index = trail.index;
    __int128 span = (__int128)high - low + 1;
    number count = span > UNLIMITED ? UNLIMITED : (number)span;
    has_next_number = way >= EDGE && way <= CELL && !site.is_text;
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
        return borrowed_value(site, dice.below(site.sample_count));
    case PADDED:
        return borrowed_value(site, index < site.first_samples ? index : commonest_sample(id));
    case EQUAL:
        return other;
    case ONE_LESS:
        return other - 1;
    case UNDER:
        return dice.between(low, std::min(high, other - 1));
    case OVER:
        return dice.between(std::max(low, other + (other < high)), high);
    case SCATTERED: {
        const Trail &first = shared->outcome.trails[std::max(id - 1, 0)];
        number round =
            (number)(index / std::max<__int128>((__int128)first.limit - first.low + 1, 1));
        trail.is_exhausted |= round >= count;
        return low + (number)((mix(plan.seed + first.value) / 2 + round) % count);
    }
    case EDGE:
        // In "1 <= u < v <= N", only v reaches the last vertex.
        return choose_edge(
            trail, low,
            count + (id + 1 < MOST_SITES && shared->outcome.trails[id + 1].limit - 1 == high));
    case REVERSED_EDGE: {
        number parent = choose_edge(trail, low, count);
        return std::exchange(next_number, parent);
    }
    case SCRAMBLED_EDGE: {
        number from = choose_edge(trail, 0, count), to = next_number;
        if (dice.below(2))
            std::swap(from, to);
        next_number = low + (number)shuffled(to, count, mix(plan.seed));
        return low + (number)shuffled(from, count, mix(plan.seed));
    }
    case PARALLEL_EDGE:
        next_number = low + 1 - index % 2;
        return low + index % 2;
    case INTERVAL: {
        number start = dice.between(low, high - 1);
        next_number = dice.between(start + 1, high);
        return start;
    }
    case CORRIDOR_UP:
    case CORRIDOR_DOWN: {
        number rise =
            std::min(place_in_corridor(trail.row, trail.column, trail.width) + 1, count - 1);
        return way == CORRIDOR_UP ? low + rise : high - rise;
    }
    case CELL:
        next_number = low + index / count;
        return low + index % count;
    default:
        return choose_corner(way, id, low, high);
    }
}

inline number choose_number(int id, number low, number high) {
    const Site &site = known->sites[id];
    const Rule &rule = plan.rules[id];
    Outcome &outcome = shared->outcome;
    Trail &trail = outcome.trails[id];
    number top = high;
    if (setting.scales_only_sizes ? site.is_size : site.is_heading) {
        number scale = setting.scale * (setting.is_dense && !site.sets_limits ? 3 : 1);
        if (id == 0 && scale != UNLIMITED && has_tests())
            scale = std::min(scale, 2LL);
        if (top > scale && top - scale > low - 1) {
            top = std::max(low, 0LL) + scale - 1;
            outcome.was_scaled = true;
        }
    }
    number capped = rule.cap >= top ? top : rule.cap < low ? low : rule.cap, value;
    if (has_next_number) {
        value = next_number;
        has_next_number = false;
    } else {
        bool is_salted = shared->salts[outcome.lines % SALTED_LINES] && !site.is_size;
        bool follows_others = rule.way >= BORROWED && rule.way <= CELL;
        value = choose_by(is_salted && !follows_others ? RANDOM : rule.way, id, low, capped);
        high = follows_others && rule.cap > high ? high : capped;
    }
    value = value < low ? low : value > high ? high : value;
    trail.is_full |= is_near(value, rule.is_bound ? capped : top);
    trail.high = top;
    return value;
}

} // namespace backwards

#endif
