// Finds out what kind of value each site reads, and gives it a first rule.
#ifndef BACKWARDS_SURVEY_H
#define BACKWARDS_SURVEY_H

#include <set>

#include "attempt.h"

namespace backwards {

// Whether the example keeps using the same words here, as it does for commands.
inline bool has_few_words(const Site &site) {
    std::set<std::string> words;
    for (int i = 0; i < site.sample_count; i++)
        words.insert(sample_text(site, i));
    return (int)words.size() * 2 < site.sample_count;
}

// The rule that a site starts with. A text is as long as the number that it matched in the example.
inline Rule first_rule(int id) {
    const Site &site = shared->sites[id];
    Rule rule = {site.is_heading ? TOP : (Way)style, ANY_LETTERS, 0, UNLIMITED, false};
    if (!site.is_text)
        return rule;
    rule.way = site.is_open && !site.is_heading ? BORROWED : TOP;
    rule.spelling = style == TOP ? ONE_LETTER : style % 2 ? EXAMPLE_LETTERS : ANY_LETTERS;
    if (site.is_open && !site.is_heading && has_few_words(site))
        rule.spelling = EXAMPLE_WORD;
    for (int other = 0; other < id && site.sample_count; other++)
        if (!(site.unlike_length >> other & 1) && !shared->sites[other].is_text)
            rule = {EQUAL, style % 2 ? EXAMPLE_LETTERS : ANY_LETTERS, other, UNLIMITED, false};
    return rule;
}

// Whether a site that changes the input's length is worth taking to its limit. A word or a short
// row in a long list is not.
inline bool is_long(const Site &site, const Trail &trail) {
    if (!site.is_list)
        return true;
    return site.is_open ? site.longest_sample > 20 : trail.limit >= 100;
}

// Learns which sites are headings and which are sizes, from the example and from small inputs that
// need not be legal.
inline void survey(const Outcome &forwards) {
    auto length = [] {
        attempt(true, 200000);
        clear_salts();
        return shared->outcome.reads + shared->outcome.letters;
    };
    for (int id = 0; id < MOST_SITES; id++) {
        shared->sites[id].is_heading = true;
        plan.rules[id] = first_rule(id);
    }
    number whole = length();
    Outcome outcome = shared->outcome;
    bool is_count[MOST_SITES] = {forwards.trails[0].value > 1 &&
                                 forwards.trails[0].value == forwards.trails[1].visits};
    for (int id = 0; id < shared->site_count; id++) {
        const Trail &trail = outcome.trails[id];
        if (!trail.visits || plan.rules[id].way != TOP || trail.high - 4 < trail.low)
            continue;
        plan.rules[id].cap = trail.low / 2 + trail.high / 2;
        is_count[id] |= length() < whole;
        plan.rules[id].cap = UNLIMITED;
    }
    for (int id = 0; id < MOST_SITES; id++) {
        Site &site = shared->sites[id];
        const Trail &trail = outcome.trails[id];
        site.is_list |= trail.visits > 1 || forwards.trails[id].visits > 1;
        site.is_size = is_count[id] && is_long(site, trail);
        site.is_heading =
            site.is_size || (is_count[id] && !site.is_text) || (trail.visits && !site.is_list);
        plan.rules[id] = first_rule(id);
    }
}

} // namespace backwards

#endif
