// The job "learn": gathers all that the validator's source and the examples show.
#ifndef BACKWARDS_LEARN_H
#define BACKWARDS_LEARN_H

#include "remarks.h"
#include "search.h"

namespace backwards {

using Inputs = std::vector<std::string>;

constexpr float CONVINCING = 5; // Evidence. Chance gives as much about once in 150 times.

inline std::string last_line_of(const std::string &input) {
    return input.size() < 2 ? input : input.substr(input.rfind('\n', input.size() - 2) + 1);
}

// Puts first the short example that shows the most, and finds the line that ends an input, if any.
inline void choose_example(Inputs &inputs) {
    constexpr size_t MOST_TRIED = 12, SHORT = 4000;
    std::pair<int, number> most = {};
    size_t chosen = 0;
    bool ends_at_first_site = true, is_repeated = false, is_same_line = true, rounds_vary = false;
    bool may_end_anywhere = false;
    number rounds = 0;
    for (size_t i = 0, tried = 0; i < inputs.size() && tried < MOST_TRIED; i++) {
        if ((inputs[i].size() > SHORT && tried) || !read_forwards(inputs[i], READING))
            continue;
        const Outcome &outcome = shared->outcome;
        const Trail &first = outcome.trails[0];
        std::pair<int, number> shown = {0, std::min(outcome.reads, 20LL)};
        for (const Trail &trail : outcome.trails)
            shown.first += trail.visits > 0;
        ends_at_first_site &= first.line + 1 == outcome.lines;
        may_end_anywhere |= outcome.has_asked_for_end;
        is_repeated |= first.visits > 1 && first.line > 0;
        rounds_vary |= tried++ && first.visits != rounds;
        rounds = first.visits;
        is_same_line &= tried == 1 || last_line_of(inputs[i]) == last_line_of(inputs[chosen]);
        if (shown > most)
            most = shown, chosen = i;
    }
    if (inputs.empty())
        return;
    std::rotate(inputs.begin(), inputs.begin() + chosen, inputs.begin() + chosen + 1);
    if (ends_at_first_site && is_repeated &&
        (may_end_anywhere ? is_same_line && rounds_vary : is_same_line || rounds_vary))
        known->last_line = add_to_pool(last_line_of(inputs[0]));
}

// Supposes every habit that a site could have. The examples then break most of them.
inline void suppose_habits(Site &site) {
    if (!site.seen || site.is_letter || (site.is_inexact && !site.is_text))
        return;
    site.habits = site.is_text ? 1U << DISTINCT | 1U << UNLIKE_PARTNER |
                                     ((1U << HAS_SYMBOL) - (1U << NO_LEADING_ZERO))
                               : (1U << NO_LEADING_ZERO) - 1;
    if (!site.vertex_count_site)
        site.habits &= ~(1U << CONNECTED | 1U << ACYCLIC);
    // How a generator numbers the vertices says nothing of the problem.
    if (site.vertex_count_site ||
        (&site + 1 < std::end(known->sites) && (&site + 1)->vertex_count_site))
        site.habits &= ~(1U << DISTINCT | 1U << NEVER_FALLS | 1U << NEVER_RISES);
    std::string symbols;
    for (int letter = 1; letter < 256; letter++)
        if (site.letter_counts[letter])
            symbols += (char)letter;
    if (symbols.size() <= MOST_SYMBOLS &&
        (site.is_text || (site.is_list && !holds(symbols, "?")))) {
        symbols.copy(site.symbols, MOST_SYMBOLS);
        site.habits |= ((1U << symbols.size()) - 1) << HAS_SYMBOL;
    }
}

// Keeps the habits that chance does not explain, and those that the validator admits to overlook.
inline void keep_convincing_habits(Site &site, uint32_t admitted) {
    for (int habit = 0; habit < HABITS; habit++) {
        bool is_manners = habit == NEVER_EMPTY || habit == PLAIN_SPACES || habit == USUAL_LETTERS;
        bool is_admitted = admitted >> doubt_of(habit) & 1 && site.evidence[habit] > 0;
        if (!is_manners && !is_admitted && site.evidence[habit] < CONVINCING)
            site.habits &= ~(1U << habit);
    }
}

// Whether the validator of an open-ended input refuses to go on for long, and so has a real limit.
inline bool limits_the_tests(const std::string &example) {
    constexpr size_t MANY_TESTS = 20001, MANY_BYTES = 500000;
    std::string tests = example.substr(0, example.size() - known->last_line.length), input;
    for (size_t i = 0; i < MANY_TESTS && input.size() < MANY_BYTES; i++)
        input += tests;
    const Outcome &outcome = shared->outcome;
    return !read_forwards(input + text_of(known->last_line), READING) && outcome.failed_check > 0 &&
           outcome.tests >= known->most_tests && outcome.bytes > 2 * (number)tests.size();
}

inline void learn(const std::string &source, Inputs inputs) {
    most_seconds = 1;
    choose_example(inputs);
    Inputs examples;
    Outcome first = {};
    for (const std::string &input : inputs) {
        if (!read_forwards(input, SAMPLING))
            continue;
        if (examples.empty())
            first = shared->outcome;
        examples.push_back(input);
    }
    known->example_reads = first.reads;
    most_seconds = seconds_used() + 0.5;
    survey(first);

    for (Site &site : known->sites)
        suppose_habits(site);
    most_seconds = seconds_used() + 1.5;
    known->fewest_tests = examples.empty() ? 0 : UNLIMITED;
    const std::string *shortest = nullptr;
    for (const std::string &example : examples) {
        if (!read_forwards(example, LEARNING))
            continue;
        const Outcome &outcome = shared->outcome;
        known->fewest_tests = std::min(known->fewest_tests, outcome.tests);
        known->most_tests = std::max(known->most_tests, outcome.tests);
        known->latest_start = std::max(known->latest_start, outcome.last_start);
        if (outcome.tests && (!shortest || example.size() < shortest->size()))
            shortest = &example;
    }
    if (!shortest)
        known->fewest_tests = 0;
    uint32_t admitted = read_remarks(source);
    for (Site &site : known->sites)
        keep_convincing_habits(site, admitted);
    most_seconds = seconds_used() + 0.3;
    if (shortest && !has_tests() && !known->amount_guess && !limits_the_tests(*shortest))
        known->amount_guess = known->sites[0].line;
    most_seconds = seconds_used() + 0.4;
    begin_search(1);
    known->is_hard = !climb(SMALL_SCALE, most_seconds);
}

} // namespace backwards

#endif
