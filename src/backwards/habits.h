// Watches for the habits of the examples. While learning, it gathers the evidence for each, and
// drops those that an example breaks. Afterwards, to break one is to be in doubt.
#ifndef BACKWARDS_HABITS_H
#define BACKWARDS_HABITS_H

#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>
#include <vector>

#include "doubt.h"

namespace backwards {

constexpr double COIN_TOSS = 0.69; // The evidence in something that happens half the time.

// The values that a site has read since its loop began.
struct List {
    uint64_t serial;
    number count, previous, lowest, highest, symbol_count;
    uint32_t symbols_met;
    number vertices;
    std::vector<std::pair<int, int>> edges;
};

static List lists[MOST_SITES];

inline bool has_habit(int id, int habit) {
    return known->sites[id].habits >> habit & 1;
}

inline DoubtKind doubt_of(int habit) {
    static const DoubtKind kinds[HAS_SYMBOL] = {
        DOUBT_REPEAT,  DOUBT_ORDER,    DOUBT_ORDER,    DOUBT_EQUAL,    DOUBT_SWAPPED,
        DOUBT_SWAPPED, DOUBT_REPEAT,   DOUBT_REPEAT,   DOUBT_EQUAL,    DOUBT_DISCONNECTED,
        DOUBT_CYCLE,   DOUBT_SPELLING, DOUBT_SPELLING, DOUBT_SPELLING, DOUBT_SPELLING};
    return habit < HAS_SYMBOL ? kinds[habit] : DOUBT_MISSING;
}

// `evidence` is about how likely a random value was to break the habit here.
inline void observe(int id, int habit, bool holds, double evidence) {
    Site &site = known->sites[id];
    if (!has_habit(id, habit))
        return;
    if (setting.mode == LEARNING) {
        site.evidence[habit] += (float)std::min(evidence, 1.0);
        site.habits &= ~((uint32_t)!holds << habit);
    } else if (!holds) {
        Doubt doubt = {doubt_of(habit), site.line, "", "", 0, 0, 0};
        name_site(doubt.name, id);
        if (habit >= HAS_SYMBOL) {
            char symbol = site.symbols[habit - HAS_SYMBOL];
            snprintf(doubt.other, sizeof doubt.other, site.is_text ? "'%c'" : "%d",
                     site.is_text ? symbol : symbol - '0');
        } else if (habit >= UNLIKE_PARTNER && habit <= ACYCLIC) {
            name_site(doubt.other, id - (habit == DISTINCT_ENDS ? 2 : 1));
        }
        raise_doubt(doubt);
    }
}

inline void observe_new(int id, Habit habit, uint64_t value, double evidence) {
    static auto &met = *new std::unordered_set<uint64_t>; // Freeing it would only take time.
    if (has_habit(id, habit))
        observe(id, habit, met.insert(mix(lists[id].serial + habit) + mix(mix(value))).second,
                evidence);
}

inline bool is_connected(const List &graph) {
    std::vector<int> parents(graph.vertices);
    std::iota(parents.begin(), parents.end(), 0);
    auto root = [&](int vertex) {
        while (parents[vertex] != vertex)
            vertex = parents[vertex] = parents[parents[vertex]];
        return vertex;
    };
    number parts = graph.vertices;
    for (auto edge : graph.edges) {
        int from = root(edge.first), to = root(edge.second);
        parts -= from != to;
        parents[from] = to;
    }
    return parts == 1;
}

// Takes away the vertices that no edge enters, for as long as there are any.
inline bool is_acyclic(const List &graph) {
    std::vector<std::vector<int>> targets(graph.vertices);
    std::vector<int> entering(graph.vertices), taken;
    for (auto edge : graph.edges) {
        targets[edge.first].push_back(edge.second);
        entering[edge.second]++;
    }
    for (int vertex = 0; vertex < graph.vertices; vertex++)
        if (!entering[vertex])
            taken.push_back(vertex);
    for (size_t i = 0; i < taken.size(); i++)
        for (int target : targets[taken[i]])
            if (--entering[target] == 0)
                taken.push_back(target);
    return (number)taken.size() == graph.vertices;
}

inline void end_graph(int id) {
    constexpr number MOST_VERTICES = 2000000;
    List &graph = lists[id];
    double vertices = (double)graph.vertices, edges = (double)graph.edges.size();
    if (graph.vertices > 1 && graph.vertices <= MOST_VERTICES) {
        // So many vertices of a random graph have no edge.
        double lonely = vertices < 4 ? 0 : vertices * std::pow(1 - 2 / vertices, edges);
        if (has_habit(id, CONNECTED))
            observe(id, CONNECTED, edges + 1 >= vertices && is_connected(graph), lonely / 2);
        if (has_habit(id, ACYCLIC))
            observe(id, ACYCLIC, is_acyclic(graph), edges >= vertices ? COIN_TOSS : 0);
    }
    graph.edges.clear();
    graph.vertices = 0;
}

inline void end_list(int id) {
    static uint64_t serials;
    const Site &site = known->sites[id];
    List &list = lists[id];
    double total = 0;
    for (const char *symbol = site.symbols; *symbol; symbol++)
        total += site.letter_counts[(unsigned char)*symbol];
    for (int i = 0; site.symbols[i] && list.symbol_count; i++) {
        double share = site.letter_counts[(unsigned char)site.symbols[i]] / total;
        observe(id, HAS_SYMBOL + i, list.symbols_met >> i & 1,
                std::pow(1 - share, (double)list.symbol_count));
    }
    list.serial = ++serials * HABITS;
    list.count = list.symbol_count = list.symbols_met = 0;
}

inline void meet_symbol(int id, char symbol) {
    const char *symbols = known->sites[id].symbols, *found = strchr(symbols, symbol);
    lists[id].symbol_count++;
    if (found)
        lists[id].symbols_met |= 1U << (found - symbols);
}

inline bool follows_on_its_line(int id) {
    const Trail *trails = shared->outcome.trails;
    return id > 0 && trails[id - 1].read_at + 1 == trails[id].read_at &&
           trails[id - 1].line == trails[id].line;
}

inline bool has_partner(int id) {
    return follows_on_its_line(id) && !known->sites[id - 1].is_text &&
           !known->sites[id - 1].is_inexact;
}

// Whether the site's range is its partner's, as with the ends of an edge or of an interval.
inline bool is_like_partner(int id) {
    const Trail &own = shared->outcome.trails[id], &partner = shared->outcome.trails[id - 1];
    return own.limit == partner.limit && own.low == partner.low;
}

// A generator may use little of a site's range, so this goes by how large the values are.
inline double likely_span(int id) {
    const Trail &trail = shared->outcome.trails[id];
    double largest = std::max(std::fabs((double)lists[id].lowest), (double)lists[id].highest);
    return std::min((double)trail.limit - (double)trail.low + 1, 2 * largest + 2);
}

inline void watch_pair(int id, number first, number second) {
    const Trail *trails = shared->outcome.trails;
    List &list = lists[id];
    double span = std::max(likely_span(id), likely_span(id - 1));
    double collisions = (double)list.count / (span * span);
    if (trails[id - 1].index == trails[id].index)
        observe_new(id, DISTINCT_PAIRS, mix(first) + second, collisions);
    if (id >= 3 && trails[id - 2].read_at + 2 == trails[id].read_at &&
        trails[id - 2].limit == trails[id].limit && trails[id - 3].limit == trails[id - 1].limit)
        observe(id, DISTINCT_ENDS, first != trails[id - 3].value || second != trails[id - 2].value,
                1 / (span * span));
    if (!is_like_partner(id))
        return;
    observe(id, UNLIKE_PARTNER, first != second, 1 / span);
    observe(id, NEVER_UNDER_PARTNER, second >= first, first != second ? COIN_TOSS : 0);
    observe(id, NEVER_OVER_PARTNER, second <= first, first != second ? COIN_TOSS : 0);
    observe_new(id, DISTINCT_EDGES, mix(std::min(first, second)) + std::max(first, second),
                collisions);
    number from = first - trails[id].low, to = second - trails[id].low;
    if (std::min(from, to) >= 0 && std::max(from, to) < list.vertices)
        list.edges.emplace_back((int)from, (int)to);
}

inline void watch_number(int id, number value) {
    const Site &site = known->sites[id];
    List &list = lists[id];
    for (int later = id + 1; site.is_heading && later < known->site_count; later++)
        if (known->sites[later].vertex_count_site == id + 1) {
            end_graph(later);
            lists[later].vertices = value;
        }
    if (shared->outcome.trails[id].index == 0)
        end_list(id);
    list.lowest = list.count ? std::min(list.lowest, value) : value;
    list.highest = list.count ? std::max(list.highest, value) : value;
    if (site.habits && !site.is_size) {
        observe_new(id, DISTINCT, value, (double)list.count / likely_span(id));
        if (list.count && value != list.previous) {
            observe(id, NEVER_FALLS, value > list.previous, COIN_TOSS);
            observe(id, NEVER_RISES, value < list.previous, COIN_TOSS);
        }
        if (*site.symbols)
            meet_symbol(id, value >= -1 && value <= 9 ? (char)('0' + value) : '?');
    }
    if (site.habits && has_partner(id))
        watch_pair(id, shared->outcome.trails[id - 1].value, value);
    list.previous = value;
    list.count++;
}

// Whether the examples have this letter here, or several others of its class.
inline bool is_usual(const Site &site, unsigned char letter) {
    unsigned char first = islower(letter) ? 'a' : isupper(letter) ? 'A' : '0';
    int kinds = 0;
    for (int other = first; !site.letter_counts[letter] && isalnum(other); other++)
        kinds += site.letter_counts[other] > 0;
    return site.letter_counts[letter] || (isalnum(letter) && kinds > MOST_SYMBOLS);
}

// Two names on a line, as the ends of an edge. Only a name that has come before might have been the
// other one by chance.
inline void watch_names(int id, uint64_t first, uint64_t second) {
    static auto &met = *new std::unordered_set<uint64_t>;
    bool is_new = met.insert(mix(lists[id].serial + second)).second;
    met.insert(mix(lists[id].serial + first));
    observe(id, UNLIKE_PARTNER, first != second, is_new ? 0 : 1.0 / (double)(lists[id].count + 2));
}

inline void watch_text(int id, const std::string &text, const Pattern &pattern) {
    static uint64_t last_hash;
    const Site &site = known->sites[id];
    uint64_t hash = std::hash<std::string>()(text), hash_before = std::exchange(last_hash, hash);
    if (!site.habits)
        return;
    if (shared->outcome.trails[id].index == 0 || site.is_size)
        end_list(id);
    bool is_met[256] = {}, is_number = text.size() > 1;
    int kinds = 0;
    for (unsigned char letter : text)
        is_met[letter] = true;
    for (int letter = 0; letter < 256; letter++) {
        kinds += site.letter_counts[letter] > 0;
        if (!is_met[letter])
            continue;
        is_number &= isdigit(letter) != 0;
        observe(id, USUAL_LETTERS, !pattern.is_wide || is_usual(site, letter), 0);
    }
    for (size_t i = 0; *site.symbols && i < text.size(); i++)
        meet_symbol(id, text[i]);
    observe(id, NEVER_EMPTY, !text.empty(), 0);
    observe(id, PLAIN_SPACES,
            !is_met[' '] || (text[0] != ' ' && text.back() != ' ' && text.find("  ") == text.npos),
            0);
    observe(id, NO_LEADING_ZERO, !is_number || text[0] != '0', is_number ? 1.0 / kinds : 0);
    if (has_habit(id, UNLIKE_PARTNER) && follows_on_its_line(id) && known->sites[id - 1].is_text &&
        is_like_partner(id))
        watch_names(id, hash_before, hash);
    observe_new(id, DISTINCT, hash,
                (double)lists[id].count++ / std::pow(kinds + 1, (double)text.size()));
}

inline void end_all_lists() {
    for (int id = 0; id < known->site_count; id++) {
        end_graph(id);
        end_list(id);
    }
}

} // namespace backwards

#endif
