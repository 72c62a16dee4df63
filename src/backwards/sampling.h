// Notes what an example holds at each site.
#ifndef BACKWARDS_SAMPLING_H
#define BACKWARDS_SAMPLING_H

#include "state.h"

namespace backwards {

// Has no length if the pool is full.
inline Sample add_to_pool(const std::string &text) {
    if (text.size() > sizeof known->pool - known->pool_length)
        return {};
    Sample sample = {known->pool_length, (int)text.size()};
    known->pool_length += (int)text.copy(known->pool + sample.start, text.size());
    return sample;
}

// The last third of the room is kept for texts that are new, such as a rare command.
inline void keep_sample(int id, const std::string &text) {
    constexpr size_t LONGEST_FIRST = 1000, LONGEST_LATER = 40;
    static bool is_first_here[MOST_SITES];
    Site &site = known->sites[id];
    is_first_here[id] |= site.seen == 0;
    if (site.sample_count == MOST_SAMPLES || (!is_first_here[id] && text.size() > LONGEST_LATER))
        return;
    bool is_late = site.sample_count >= MOST_SAMPLES * 2 / 3;
    for (int i = 0; is_late && i < site.sample_count; i++)
        if (text.compare(0, text.npos, known->pool + site.samples[i].start,
                         site.samples[i].length) == 0)
            return;
    Sample sample = add_to_pool(text.substr(0, LONGEST_FIRST));
    if (sample.length == 0 && !text.empty())
        return;
    site.samples[site.sample_count++] = sample;
    site.first_samples += is_first_here[id] && !is_late;
}

inline void sample_value(int id, const std::string &text, long double value) {
    Site &site = known->sites[id];
    const Trail &trail = shared->outcome.trails[id];
    keep_sample(id, text);
    site.lowest = site.seen ? std::min(site.lowest, value) : value;
    site.highest = site.seen ? std::max(site.highest, value) : value;
    site.limit_varies |= site.seen && site.limit != trail.limit;
    site.least = trail.low;
    site.limit = trail.limit;
    site.is_list |= trail.visits > 1;
    site.seen++;
}

inline void sample_text_read(int id, const std::string &text) {
    Site &site = known->sites[id];
    sample_value(id, text, (long double)text.size());
    for (unsigned char letter : text)
        site.letter_counts[letter]++;
    for (int other = 0; other < id; other++)
        site.unlike_length |= (uint64_t)(shared->outcome.trails[other].value != (number)text.size())
                              << other;
}

// The second end of an edge is a site whose values always run over those of an earlier heading.
inline void find_vertex_count(int id) {
    const Trail *trails = shared->outcome.trails;
    Site &site = known->sites[id];
    auto counts_vertices = [&](int other) {
        return !known->sites[other].is_text && trails[id].low >= 0 && trails[id].low <= 1 &&
               trails[other].value - 1 == trails[id].limit - trails[id].low;
    };
    int &found = site.vertex_count_site;
    if (site.seen == 0)
        found = 1;
    while (found && !counts_vertices(found - 1))
        found = found + 1 < id ? found + 1 : 0;
    if (id < 2 || trails[id - 1].limit != trails[id].limit)
        found = 0;
}

inline void sample_number_read(int id, const std::string &text, long double value) {
    Site &site = known->sites[id];
    size_t point = text.find('.');
    if (point != text.npos)
        site.decimals = std::max(site.decimals, (int)(text.size() - point - 1));
    site.is_inexact |= text.size() > 18 && text != std::to_string(shared->outcome.trails[id].value);
    site.letter_counts[value >= -1 && value <= 9 ? '0' + (int)value : '?']++;
    find_vertex_count(id);
    sample_value(id, text, value);
}

} // namespace backwards

#endif
