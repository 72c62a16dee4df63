// Notices when an input leans on a bound that the validator's author guessed, further than the
// examples do.
#ifndef BACKWARDS_DOUBT_H
#define BACKWARDS_DOUBT_H

#include <cstdio>

#include "pattern.h"

namespace backwards {

constexpr number FEW_TESTS = 5;     // A problem that has tests allows at least so many.
constexpr number FEW_BYTES = 10000; // And so many bytes of them before the last.

inline void name_site(char (&name)[NAME_ROOM], int id) {
    const char *own = known->sites[id].name;
    // A name such as "a[1]" was only that of the first value.
    snprintf(name, sizeof name, "%.*s", (int)strcspn(own, "[%"), own);
}

inline void raise_doubt(const Doubt &doubt) {
    if (!shared->outcome.doubt.kind)
        shared->outcome.doubt = doubt;
    if (setting.stays_sure)
        fail(MOST_LINES + doubt.kind);
}

struct Range {
    long double low, high;
};

// The part of a site's range that is no guess, or that the examples vouch for.
inline Range sure_range(int id, Range range) {
    const Site &site = known->sites[id];
    long double highest =
        id == 0 && site.is_size ? std::max<long double>(site.highest, FEW_TESTS) : site.highest;
    if (site.ceiling_guess)
        range.high = std::max(range.low, std::min(range.high, highest));
    if (site.floor_guess)
        range.low = std::min(range.high, std::max(range.low, std::min(site.lowest, 1.0L)));
    return range;
}

inline void watch_bounds(int id, long double value, Range range) {
    const Site &site = known->sites[id];
    bool is_endless = site.is_open && value >= LONGEST_TEXT && !known->has_long_limit;
    if (!site.ceiling_guess && !site.floor_guess && !is_endless)
        return;
    Range sure = is_endless ? Range{site.lowest, site.highest} : sure_range(id, range);
    if (value >= sure.low && value <= sure.high)
        return;
    int line = is_endless ? site.line : value < sure.low ? site.floor_guess : site.ceiling_guess;
    Doubt doubt = {site.is_text ? DOUBT_LENGTH : DOUBT_VALUE,
                   line,
                   "",
                   "",
                   (number)value,
                   (number)sure.low,
                   (number)sure.high};
    name_site(doubt.name, id);
    raise_doubt(doubt);
}

// Whether one more test would be more than is sure.
inline bool has_sure_amount() {
    const Outcome &outcome = shared->outcome;
    return known->amount_guess && (outcome.tests >= std::max(known->most_tests, FEW_TESTS) ||
                                   outcome.bytes > std::max(known->latest_start, FEW_BYTES));
}

inline void watch_amount() {
    const Outcome &outcome = shared->outcome;
    if (outcome.tests == 0 && known->fewest_tests > 0)
        raise_doubt({DOUBT_NO_TEST, known->sites[0].line, "", "", 0, 0, 0});
    if (known->amount_guess && (outcome.tests > std::max(known->most_tests, FEW_TESTS) ||
                                outcome.last_start > std::max(known->latest_start, FEW_BYTES)))
        raise_doubt({DOUBT_AMOUNT, known->amount_guess, "", "", outcome.tests, 0, 0});
}

} // namespace backwards

#endif
