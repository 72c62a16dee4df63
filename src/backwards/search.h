// Looks for a plan that the validator accepts: first on small inputs, where an attempt is cheap,
// and then at the limits. After a failure it changes the rule of a site that was read just before.
#ifndef BACKWARDS_SEARCH_H
#define BACKWARDS_SEARCH_H

#include "survey.h"

namespace backwards {

static Dice search_dice;

// The best legal input so far.
static struct {
    char *text;
    Outcome outcome;
    bool is_at_limits;
} best;

// Lets every line that fails choose again, for as long as that leaves fewer failures.
inline bool mend(double deadline) {
    number fewest = UNLIMITED;
    for (int patience = 3; patience > 0 && seconds_used() < deadline; patience--) {
        if (attempt(true))
            return true;
        number failures = shared->outcome.failures;
        if (failures < fewest - fewest / 8)
            fewest = failures, patience = 4;
        else if (failures > 20)
            break;
    }
    clear_salts();
    return attempt();
}

// Whether each size, or each heading, came near its limit. Few tests will do, if they are long.
inline bool is_full(const Outcome &outcome, bool minds_headings = false) {
    bool is_large = outcome.bytes > 50000;
    for (int id = has_tests() && (is_large || known->amount_guess); id < known->site_count; id++)
        if ((minds_headings ? known->sites[id].is_heading : is_extent(known->sites[id])) &&
            outcome.trails[id].visits && !outcome.trails[id].is_full && !is_held_down(id))
            return false;
    return is_large || plan.rounds >= SMALL_SCALE;
}

inline void keep_if_best() {
    const Outcome &outcome = shared->outcome;
    bool is_at_limits =
        !outcome.was_scaled && is_full(outcome) && outcome.reads >= known->example_reads / 2;
    if (!is_at_limits && (best.is_at_limits || outcome.bytes < best.outcome.bytes))
        return;
    std::swap(best.text, output);
    best.outcome = outcome;
    best.is_at_limits = is_at_limits;
}

// The site that was read last before a count of reads, or -1.
inline int read_before(const Outcome &outcome, number reads) {
    int latest = -1;
    for (int id = 0; id < known->site_count; id++) {
        number read_at = outcome.trails[id].read_at;
        if (read_at && read_at < reads && (latest < 0 || read_at > outcome.trails[latest].read_at))
            latest = id;
    }
    return latest;
}

// One of the sites, most likely one that was read just before the failure.
inline int suspect(const Outcome &failure) {
    int id = read_before(failure, UNLIMITED);
    while (id >= 0 && search_dice.below(5) >= 2)
        id = read_before(failure, failure.trails[id].read_at);
    return id >= 0 ? id : search_dice.below(known->site_count);
}

// Caps a site at the highest value that gets past the failed check: the N of "N is odd", or the M
// of "M <= N (N - 1) / 2". Returns false, with the plan as it was, if that does not help.
inline bool lower(int id, const Outcome &failure) {
    if (id < 0 || failure.failed_at > 5000 ||
        !(known->sites[id].is_heading || known->sites[id].is_text))
        return false;
    // A check that fails in or after a loop is about more than this value.
    for (int later = id + 1; later < known->site_count; later++)
        if (known->sites[id].is_size && failure.trails[later].visits &&
            !known->sites[later].is_heading)
            return false;
    Rule &rule = plan.rules[id], before = rule;
    auto passes = [&](number cap) {
        rule.way = TOP;
        rule.cap = cap;
        attempt(false, failure.failed_at);
        return shared->outcome.failed_check != failure.failed_check;
    };
    number low = failure.trails[id].low, high = std::min(failure.trails[id].high, rule.cap);
    number power = high > 0 ? 1LL << (63 - __builtin_clzll(high)) : low;
    bool is_found = false;
    for (int step = 1; step <= 5 && !is_found && high - step >= low; step++)
        is_found = passes(high - step);
    is_found = is_found || (power > low && !passes(power - 1) && passes(power));
    if (!is_found && !passes(low)) {
        low = (number)known->sites[id].highest; // A check may set the lower bound too.
        if (low >= high || !passes(low)) {
            rule = before;
            return false;
        }
    }
    while (!is_found && (uint64_t)high - low > 1) {
        number middle = low + (number)(((uint64_t)high - low) / 2);
        (passes(middle) ? low : high) = middle;
        rule.cap = low;
    }
    rule.is_bound = !known->sites[id].is_text || rule.cap >= 10; // Short texts pass by luck.
    return true;
}

// Ends the input before the test that failed. A limit on the sum of all tests may be checked only
// after the last, and then the most that fit are found by halving.
inline bool cut_short(const Outcome &failure) {
    number tests = failure.tests + (has_tests() && failure.trails[1].visits > failure.tests);
    if (tests < 2)
        return false;
    number &most = has_tests() ? plan.rules[0].cap : plan.rounds;
    bool failed_in_last = has_tests() ? tests == failure.trails[0].value : tests == plan.rounds;
    most = tests - 1;
    plan.rules[0].is_bound = has_tests() && setting.scale == UNLIMITED;
    if (!failed_in_last || failure.failed_check == TOO_LONG)
        return true;
    number low = 0, high = tests;
    for (most = 1; high - low > 1 + low / 10; most = low + (high - low) / 2) {
        bool is_legal = attempt();
        if (is_legal)
            keep_if_best();
        (is_legal ? low : high) = most;
    }
    most = std::max(low, 1LL);
    return true;
}

// Ends a list of edges or cells where there are no more.
inline bool cut_pairs(const Outcome &failure) {
    for (int id = 0; id < known->site_count; id++)
        for (int size = id - 1; size >= 0 && failure.trails[id].is_exhausted; size--)
            if (known->sites[size].is_size && !known->sites[size].sets_limits) {
                plan.rules[size] = {TOP, ANY_LETTERS, 0, failure.trails[id].index, true};
                return true;
            }
    return false;
}

inline Way any_way(const Site &site) {
    static const Way for_sizes[] = {TOP, EQUAL, ONE_LESS}, most_useful[] = {SHUFFLED, EDGE, RISING};
    if (site.is_size)
        return for_sizes[search_dice.below(3)];
    if (site.is_heading || site.is_text)
        return (Way)search_dice.below(EDGE);
    return search_dice.below(4) ? (Way)search_dice.below(REPAIRING_WAYS)
                                : most_useful[search_dice.below(3)];
}

inline void change_rule(const Outcome &failure) {
    int id = suspect(failure);
    const Site &site = known->sites[id];
    Rule &rule = plan.rules[id];
    if (site.is_text && search_dice.below(3)) {
        rule.spelling = (Spelling)search_dice.below(REPAIRING_SPELLINGS);
        for (int later = search_dice.below(3) ? MOST_SITES : id; later < MOST_SITES; later++)
            plan.rules[later].spelling = rule.spelling; // What suits one text often suits the rest.
    } else if (search_dice.below(2) || !lower(id, failure)) {
        rule.way = any_way(site);
        rule.other = search_dice.below(2) ? search_dice.below(id) : std::max(id - 1, 0);
        rule.cap = UNLIMITED;
        rule.is_bound = false;
    }
}

// Keeps the values of lists from repeating. Returns whether any could.
inline bool shuffle_values() {
    bool has_any = false;
    for (int id = 0; id < known->site_count; id++)
        if (plan.rules[id].way == recipe.values && !known->sites[id].is_text &&
            !known->sites[id].is_heading)
            plan.rules[id].way = SHUFFLED, has_any = true;
    return has_any;
}

// Spells all texts in one way. Returns whether there were any.
inline bool respell(Spelling spelling) {
    bool has_any = false;
    for (int id = 0; id < known->site_count; id++)
        if (known->sites[id].is_text && plan.rules[id].spelling != EXAMPLE_WORD)
            plan.rules[id].spelling = spelling, has_any = true;
    return has_any;
}

// The likeliest cures come first. `tries` counts the changes since this check began to fail.
inline void change_plan(const Outcome &failure, int tries) {
    bool is_small = setting.scale == SMALL_SCALE;
    if ((failure.failed_check == TOO_LONG || (!is_small && tries % 4 == 1 && failure.tests > 1)) &&
        cut_short(failure))
        return;
    if (tries == 1 && cut_pairs(failure))
        return;
    if (tries == 1 && lower(read_before(failure, UNLIMITED), failure))
        return;
    if (tries == 2 && is_small && shuffle_values())
        return;
    static const Spelling spellings[] = {EXAMPLE_LETTERS, EXAMPLE_PADDED, BY_PLACE, IN_TURN,
                                         EXAMPLE_REPEATED};
    if (tries >= 3 && tries < 8 && is_small && respell(spellings[tries - 3]))
        return;
    do
        change_rule(failure);
    while (search_dice.below(4) == 0);
}

inline std::pair<int, number> progress(const Outcome &outcome) {
    return {outcome.checks_passed, outcome.failed_at};
}

// Changes the plan until it writes a legal input that fills the scale, or the time is up.
inline bool climb(number scale, double deadline) {
    setting.scale = scale;
    clear_salts();
    Plan start = plan, current = plan;
    Outcome failure = {};
    for (int step = 0, stale = 0; step == 0 || seconds_used() < deadline; step++, stale++) {
        bool is_fresh = step % 80 == 0, is_small = scale == SMALL_SCALE;
        // A failure that comes late is a rare one, which choosing again may cure.
        bool is_mending =
            !is_fresh &&
            (scale <= MIDDLE_SCALE ? stale == 40 : stale == 2 && failure.failed_at > 100);
        plan = is_fresh ? start : current;
        if (is_fresh) {
            plan.seed += step;
        } else if (!is_mending) {
            change_plan(failure, stale);
        }
        bool is_legal = is_mending ? mend(deadline) : attempt();
        const Outcome &outcome = shared->outcome;
        bool is_good = is_full(outcome, is_small && step < 160);
        if (is_legal)
            keep_if_best();
        if (is_legal && is_good)
            return true;
        if (is_mending)
            clear_salts();
        if (is_fresh || (is_good && progress(outcome) >= progress(failure))) {
            stale = is_fresh || outcome.failed_check != failure.failed_check ? 0 : stale;
            current = plan;
            failure = outcome;
        }
    }
    plan = current;
    return false;
}

// Takes back each change that the plan can do without.
inline void simplify(double deadline) {
    for (int id = 0; id < known->site_count && seconds_used() < deadline; id++) {
        Rule changed = plan.rules[id], first = plan.rules[id] = first_rule(id);
        bool differs = changed.way != first.way || changed.spelling != first.spelling ||
                       changed.cap != first.cap;
        if (differs && attempt() && is_full(shared->outcome))
            keep_if_best();
        else
            plan.rules[id] = changed;
    }
}

// A cap that was found at one scale says nothing of the next.
inline bool climb_from(const Plan &start, number scale, double deadline) {
    plan = start;
    plan.rounds = UNLIMITED;
    if (has_tests())
        plan.rules[0].cap = UNLIMITED;
    for (Rule &rule : plan.rules)
        if (rule.cap >= setting.scale / 3)
            rule.cap = UNLIMITED, rule.is_bound = false;
    return climb(scale, deadline);
}

inline void begin_search(uint64_t seed) {
    style = recipe.is_long_path ? RISING : recipe.values;
    plan.seed = search_dice.state = mix(seed);
    plan.rounds = UNLIMITED;
    use_first_rules();
}

inline void search() {
    if (!climb(SMALL_SCALE, 0.4) && !climb(SMALL_SCALE, 0.8))
        return;
    double deadline = seconds_used() + 0.3;
    if (!best.is_at_limits && climb_from(Plan(plan), MIDDLE_SCALE, deadline))
        simplify(deadline);
    Plan proven = plan;
    if (best.is_at_limits || climb_from(proven, UNLIMITED, most_seconds))
        return;
    most_seconds = seconds_used() + 0.4;
    climb_from(proven, 20000, most_seconds);
}

} // namespace backwards

#endif
