// What a reply says of each input.
#ifndef BACKWARDS_FACTS_H
#define BACKWARDS_FACTS_H

#include "state.h"

namespace backwards {

struct Described {
    std::string text, names;
    bool is_at_limits, is_degenerate;
    Doubt doubt;
    number size;
};

// "N = 5, K = 2": the first numbers that were read once, and have a name with no subscript.
inline std::string named_values(const Outcome &outcome) {
    std::string line;
    for (int id = 0; id < known->site_count && id < 4; id++) {
        const Site &site = known->sites[id];
        if (outcome.trails[id].visits != 1 || site.is_text || site.is_list || site.is_inexact ||
            !site.name[0] || strpbrk(site.name, "[.\n") || strstr(site.name, "_i") ||
            strstr(site.name, "_1"))
            break;
        line += (id ? ", " : "") + (site.name + (" = " + std::to_string(outcome.trails[id].value)));
    }
    return line;
}

// Whether the first site only counts the tests, so that neither a few nor many say much.
inline bool counts_tests(int id) {
    const Site &site = known->sites[id];
    return id == 0 && site.is_size && !site.is_text &&
           (has_tests() || (site.ceiling_guess && known->amount_guess));
}

// Goes by the sizes; where there are none, by the headings; and otherwise by all values.
inline bool is_at_limits(const Outcome &outcome) {
    for (int group = 0; group < 3; group++) {
        int count = 0, near = 0;
        for (int id = 0; id < known->site_count; id++) {
            const Site &site = known->sites[id];
            bool is_counted = group == 0 ? is_extent(site) : group == 1 ? site.is_heading : true;
            if (is_counted && (site.seen || outcome.trails[id].visits) && !counts_tests(id) &&
                !site.is_letter)
                count++, near += outcome.trails[id].is_at_limit;
        }
        if (count)
            return near == count;
    }
    return false;
}

inline bool is_degenerate(const Outcome &outcome) {
    bool has_sizes = false;
    for (int id = 0; id < known->site_count; id++)
        has_sizes |= is_extent(known->sites[id]) && !counts_tests(id);
    for (int id = 0; id < known->site_count; id++) {
        const Site &site = known->sites[id];
        const Trail &trail = outcome.trails[id];
        if (!trail.visits || site.is_letter || counts_tests(id))
            continue;
        bool is_least = !trail.is_above_least && trail.low >= 0 && trail.low <= 2;
        if (is_least && trail.low < trail.limit && (has_sizes ? is_extent(site) : id == 0))
            return true;
        if (id == 0 || site.is_list || site.is_text || is_extent(site) ||
            is_extent(known->sites[id - 1]))
            continue;
        const Trail &start = outcome.trails[id - 1];
        if (start.visits == 1 && start.limit == trail.limit && start.value == trail.value)
            return true;
    }
    return false;
}

inline Described describe(const Outcome &outcome, std::string text) {
    if (!outcome.is_complete)
        return {"", "", false, false, {DOUBT_UNREAD, 0, "", "", 0, 0, 0}, 0};
    Doubt doubt = outcome.doubt;
    if (!doubt.kind && known->unchecked_line)
        doubt = {DOUBT_UNCHECKED, known->unchecked_line, "", "", 0, 0, 0};
    return {std::move(text), named_values(outcome), is_at_limits(outcome), is_degenerate(outcome),
            doubt,           outcome.size};
}

inline Described describe_attempt() {
    return describe(shared->outcome, std::string(output, shared->outcome.bytes));
}

} // namespace backwards

#endif
