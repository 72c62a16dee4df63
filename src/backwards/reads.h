// What the validator's calls do: forwards they read the example, and backwards they write the
// output.
#ifndef BACKWARDS_READS_H
#define BACKWARDS_READS_H

#include <cstdio>
#include <unistd.h>

#include "choose.h"

namespace backwards {

constexpr int ENOUGH_BYTES = 4 << 20; // No further test begins after so many.
constexpr number ENOUGH_READS = 500000;

// The statement's name for a value, and the line of the validator that reads it.
struct Name {
    const char *text;
    int line;

    Name(const char *text = "", int line = __builtin_LINE()) : text(text), line(line) {
    }
    Name(const std::string &text, int line = __builtin_LINE()) : text(text.c_str()), line(line) {
    }
};

static size_t position; // In the example.
static bool is_copying; // Whether the example's last line is being copied, to end the input.
static number line_read_at;

inline void fail(int check) {
    Outcome &outcome = shared->outcome;
    if (outcome.failures++ == 0) {
        outcome.failed_check = check;
        outcome.failed_at = outcome.reads;
    }
    // Past a failed check, a validator may loop for ever without reading.
    if (!setting.is_tolerant || check < 0 ||
        outcome.failures > 4 * (outcome.reads + outcome.letters) + 100)
        _exit(1);
    static int salted = -1;
    int line = outcome.lines - (outcome.lines > 0 && line_read_at == outcome.reads);
    shared->salts[line % SALTED_LINES] += line != salted;
    salted = line;
}

inline void check(bool holds, int line) {
    static bool has_held[4096];
    if (!holds)
        return fail(line);
    shared->outcome.checks_passed += !has_held[line % 4096] && !shared->outcome.failures;
    has_held[line % 4096] = true;
}

inline void put(const char *text, size_t length) {
    int &bytes = shared->outcome.bytes;
    if (bytes + length > MOST_BYTES)
        fail(TOO_LONG);
    memcpy(output + bytes, text, length);
    bytes += (int)length;
}

inline void separate(char separator) {
    Outcome &outcome = shared->outcome;
    position += setting.is_forwards || is_copying;
    put(&separator, 1);
    if (separator != '\n')
        return;
    outcome.lines++;
    line_read_at = outcome.reads;
    has_partner = is_copying = false;
    dice.state = mix(plan.seed + ((uint64_t)outcome.lines << 32)) +
                 ((uint64_t)shared->salts[outcome.lines % SALTED_LINES] << 40);
}

inline bool has_enough() {
    return shared->outcome.bytes > ENOUGH_BYTES || shared->outcome.reads > ENOUGH_READS;
}

inline bool is_last_round(number round) {
    shared->outcome.was_scaled |= round >= setting.scale;
    return round >= std::min(plan.rounds, setting.scale) || has_enough();
}

inline int find_site(const Name &name, bool is_text) {
    int key = name.line << 8 | (unsigned char)name.text[0];
    for (int id = 0; id < shared->site_count; id++)
        if (shared->sites[id].key == key)
            return id;
    if (shared->site_count == MOST_SITES)
        return MOST_SITES - 1;
    Site &site = shared->sites[shared->site_count];
    site.key = key;
    site.is_text = is_text;
    if (strlen(name.text) < sizeof site.name)
        strcpy(site.name, name.text);
    return shared->site_count++;
}

// Notes a read, and returns its site. A later site that was read twice since this one was last
// read is in a loop of its own, which now begins again.
inline int visit(const Name &name, bool is_text) {
    static int since[MOST_SITES][MOST_SITES];
    int id = find_site(name, is_text);
    Outcome &outcome = shared->outcome;
    Trail &trail = outcome.trails[id];
    if (outcome.reads >= setting.most_reads)
        _exit(1);
    for (int later = id + 1; later < shared->site_count; later++) {
        Trail &inner = outcome.trails[later];
        if (trail.visits && inner.visits - since[id][later] > 1)
            inner.index = -1;
        since[id][later] = (int)inner.visits;
    }
    if (setting.is_forwards && line_read_at == outcome.reads) {
        shared->last_line_site = trail.visits ? id : -1;
        shared->last_line_start = (int)position;
    } else if (id == 0 && shared->last_line_site == 0 && is_last_round(trail.visits)) {
        is_copying = true;
        position = shared->last_line_start;
    } else if (id == 1 && trail.visits && has_enough() && has_tests()) {
        trail.visits++;
        fail(TOO_LONG);
    }
    trail.index = trail.visits++ ? trail.index + 1 : 0;
    trail.read_at = ++outcome.reads;
    return id;
}

// Reads from the example, up to one of `ends`.
inline std::string take(int id, const char *ends) {
    Site &site = shared->sites[id];
    Trail *trails = shared->outcome.trails;
    position = std::min(position, example.size());
    Sample sample = {(int)position, (int)strcspn(example.c_str() + position, ends)};
    std::string text = example.substr(position, sample.length);
    position += sample.length;
    if (!setting.is_forwards)
        return text;
    trails[id].value = site.is_text ? sample.length : atoll(text.c_str());
    site.is_inexact |= site.sample_count == 0 && text != std::to_string(trails[id].value);
    site.longest_sample = std::max(site.longest_sample, sample.length);
    if (site.sample_count < MOST_SAMPLES)
        site.samples[site.sample_count++] = sample;
    for (int other = 0; other < id; other++)
        site.unlike_length |= (uint64_t)(trails[other].value != sample.length) << other;
    return text;
}

inline std::string read_text(const char *pattern, const Name &name, bool is_token) {
    int id = visit(name, true);
    std::string text = setting.is_forwards || is_copying ? take(id, is_token ? " \r\n" : "\r\n")
                                                         : choose_text(id, pattern, is_token);
    put(text.data(), text.size());
    shared->outcome.letters += (number)text.size();
    return text;
}

// The number is written with its last `decimals` digits after a point.
inline number read_number(number low, number high, const Name &name, int decimals = 0) {
    int id = visit(name, false);
    shared->sites[id].is_inexact |= decimals > 0;
    if (setting.is_forwards || is_copying) {
        std::string text = take(id, " \r\n");
        put(text.data(), text.size());
        long double real = strtold(text.c_str(), nullptr);
        for (int i = 0; i < decimals; i++)
            real *= 10;
        return decimals ? (number)(real + (real < 0 ? -0.5 : 0.5)) : atoll(text.c_str());
    }
    if (low > high)
        fail(name.line);
    if (id == 0 && shared->last_line_site == 0 && low <= 0 && low < high &&
        low == atoll(example.c_str() + shared->last_line_start))
        low++; // It would end the input.
    number value = choose_number(id, low, std::max(low, high));
    char digits[32], *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : value;
    for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
        if (place && place == decimals)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
    }
    if (value < 0)
        *--start = '-';
    put(start, end - start);
    return value;
}

inline bool is_at_end() {
    static number rounds;
    return setting.is_forwards ? position >= example.size() : is_last_round(rounds++);
}

// "N = 5, K = 2": the first numbers that were read once, and have a name with no subscript.
inline std::string named_values(const Outcome &outcome) {
    std::string line;
    for (int id = 0; id < shared->site_count && id < 4; id++) {
        const Site &site = shared->sites[id];
        if (outcome.trails[id].visits != 1 || site.is_text || site.is_list || site.is_inexact ||
            !site.name[0] || strpbrk(site.name, "[.") || strstr(site.name, "_i") ||
            strstr(site.name, "_1"))
            break;
        line += (id ? ", " : "") + (site.name + (" = " + std::to_string(outcome.trails[id].value)));
    }
    return line;
}

} // namespace backwards

#endif
