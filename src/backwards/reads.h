// What the validator's calls do: forwards they read the given input, and backwards they choose.
// Either way they write the output, and let doubt.h and habits.h watch.
#ifndef BACKWARDS_READS_H
#define BACKWARDS_READS_H

#include "listing.h"
#include "sampling.h"
#include "spell.h"

namespace backwards {

constexpr int ENOUGH_BYTES = 4 << 20; // No further test begins after so many.
constexpr number ENOUGH_READS = 1000000;

static size_t position;   // In the given input, or in the last line.
static bool is_ending;    // Whether the examples' last line is being read or copied.
static int letter_end;    // The count of bytes just after the last letter that was read alone.
static int peeked_letter; // One that the validator has seen and not yet read, or 0.

inline bool is_reading() {
    return is_forwards() || is_ending;
}

// A check that the examples pass with one letter only, such as the ']' after a list, gets that one.
void check(bool holds, int line) {
    static bool has_held[MOST_LINES];
    Outcome &outcome = shared->outcome;
    LineUse &use = known->lines[line % MOST_LINES];
    if (letter_end && letter_end == outcome.bytes) {
        char &letter = output[letter_end - 1];
        if (setting.mode == SAMPLING) {
            use.has_other_letters |= use.letter && use.letter != letter;
            use.letter = letter;
        } else if (setting.mode == PLANNED && !holds && use.letter && !use.has_other_letters) {
            holds = letter != use.letter;
            letter = use.letter;
        }
    }
    if (!holds)
        return fail(line);
    outcome.checks_passed += !has_held[line % MOST_LINES] && !outcome.failures;
    has_held[line % MOST_LINES] = true;
}

void refuse(int line) {
    fail(line);
    _exit(1);
}

inline void put(const char *text, size_t length) {
    int &bytes = shared->outcome.bytes;
    if (bytes + length > (size_t)setting.most_bytes)
        fail(TOO_LONG);
    memcpy(output + bytes, text, length);
    bytes += (int)length;
    peeked_letter = 0;
}

void read_separator(char separator) {
    Outcome &outcome = shared->outcome;
    position += is_reading();
    put(&separator, 1);
    if (separator != '\n')
        return;
    outcome.lines++;
    line_read_at = outcome.reads;
    has_next_number = is_ending = false;
    dice.state = mix(plan.seed + ((uint64_t)outcome.lines << 32)) +
                 ((uint64_t)shared->salts[outcome.lines % SALTED_LINES] << 40);
}

inline void begin_test() {
    shared->outcome.tests++;
    shared->outcome.last_start = shared->outcome.bytes;
}

inline bool has_enough() {
    return shared->outcome.bytes > ENOUGH_BYTES || shared->outcome.reads > ENOUGH_READS ||
           (setting.stays_sure && has_sure_amount());
}

// Decides whether an open-ended input ends here.
inline bool chooses_to_end() {
    Outcome &outcome = shared->outcome;
    if (setting.mode == LISTED)
        return pick(SHAPE, 2, outcome.size) == 0;
    outcome.was_scaled |= outcome.tests >= setting.scale;
    return outcome.tests >= std::min(plan.rounds, setting.scale) || has_enough();
}

// At the first site of an input that a last line ends.
inline void begin_test_or_end() {
    if (is_forwards()) {
        is_ending = given.find('\n', position) + 1 == given.size();
    } else if (chooses_to_end()) {
        is_ending = true;
        given = text_of(known->last_line);
        position = 0;
    }
    if (!is_ending)
        begin_test();
}

inline int find_site(const Name &name) {
    int key = name.line << 8 | (unsigned char)name.text[0];
    for (int id = 0; id < known->site_count; id++)
        if (known->sites[id].key == key)
            return id;
    if (known->site_count == MOST_SITES)
        return MOST_SITES - 1;
    Site &site = known->sites[known->site_count];
    site.key = key;
    site.line = name.line;
    if (strlen(name.text) < sizeof site.name)
        strcpy(site.name, name.text);
    return known->site_count++;
}

void expect_list(const Name &name) {
    known->sites[find_site(name)].is_list = true;
}

void expect_no_bounds(const Name &name) {
    known->sites[find_site(name)].has_no_bounds = true;
}

// Notes a read, and returns its site. A later site is in a loop of its own, which now begins
// again, if this one is a size or if that one was read twice since this one was last read.
inline int visit(const Name &name, bool is_text) {
    static int since[MOST_SITES][MOST_SITES];
    int id = find_site(name);
    Site &site = known->sites[id];
    Outcome &outcome = shared->outcome;
    Trail &trail = outcome.trails[id];
    site.is_text = is_text;
    if (outcome.reads >= setting.most_reads)
        _exit(1);
    for (int later = id + 1; later < known->site_count; later++) {
        Trail &inner = outcome.trails[later];
        if (trail.visits && (inner.visits - since[id][later] > 1 || (site.is_size && !is_text)))
            inner.index = -1;
        since[id][later] = (int)inner.visits;
    }
    if (id == 0 && known->last_line.length && line_read_at == outcome.reads) {
        begin_test_or_end();
    } else if (id == 1 && has_tests()) {
        if (setting.mode == PLANNED && trail.visits && has_enough()) {
            trail.visits++;
            fail(TOO_LONG);
        }
        begin_test();
    }
    trail.index = trail.visits++ ? trail.index + 1 : 0;
    if (trail.index == 0)
        trail.row = trail.column = trail.width = 0;
    else if (trail.line == outcome.lines)
        trail.column++;
    else
        trail.row++, trail.width = std::exchange(trail.column, 0) + 1;
    trail.read_at = ++outcome.reads;
    trail.line = outcome.lines;
    return id;
}

// Reads from the given input, up to one of `ends`.
inline std::string take(const char *ends) {
    size_t start = std::min(position, given.size());
    position = start + strcspn(given.c_str() + start, ends);
    return given.substr(start, position - start);
}

// Records a number, or the length of a text.
inline void note_value(int id, number value, number low, number limit) {
    Trail &trail = shared->outcome.trails[id];
    trail.value = value;
    trail.low = low;
    trail.limit = limit;
    trail.is_at_limit |= is_near(value, limit);
    trail.is_above_least |= value > low;
}

inline Range range_to_choose_from(int id, Range range) {
    return setting.stays_sure ? sure_range(id, range) : range;
}

std::string read_text(const char *source, const Name &name, bool is_token) {
    int id = visit(name, true);
    const Pattern &pattern = pattern_for(id, source);
    number shortest = std::max<number>(pattern.shortest, is_token);
    Range range = {(long double)shortest, (long double)pattern.longest};
    Range chosen = range_to_choose_from(id, range);
    std::string text = is_reading() ? take(is_token ? " \r\n" : "\r\n")
                       : setting.mode == LISTED
                           ? list_text(known->sites[id], pattern, is_token)
                           : choose_text(id, (number)chosen.low, (number)chosen.high, is_token);
    number length = (number)text.size();
    if (is_token && length == 0)
        fail(name.line);
    put(text.data(), length);
    shared->outcome.letters += length;
    shared->outcome.size += length;
    note_value(id, length, shortest, pattern.longest);
    if (is_ending)
        return text;
    if (setting.mode == SAMPLING)
        sample_text_read(id, text);
    watch_bounds(id, length, range);
    watch_text(id, text, pattern);
    return text;
}

// The number is written with its last `decimals` digits after a point.
inline void put_number(number value, int decimals) {
    char digits[48], *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : value;
    for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
        if (place && place == decimals)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
    }
    if (value < 0)
        *--start = '-';
    put(start, end - start);
}

inline number write_number(int id, number low, number high, int decimals) {
    if (low > high)
        fail(known->sites[id].line);
    high = std::max(low, high);
    if (setting.mode == PLANNED && id == 0 && known->last_line.length && low <= 0 && low < high &&
        low == atoll(text_of(known->last_line).c_str()))
        low++; // It would end the input.
    if (setting.mode == LISTED && borrows_values && known->sites[id].lowest > 0 && !decimals)
        low = std::min(high, std::max(low, (number)known->sites[id].lowest + pick_freely(1)));
    number value = setting.mode == LISTED ? list_number(low, high) : choose_number(id, low, high);
    put_number(value, decimals);
    return value;
}

inline std::string copy_number(int id) {
    std::string text = take(" \r\n");
    if (text.empty())
        fail(known->sites[id].line);
    put(text.data(), text.size());
    return text;
}

number read_number(number low, number high, const Name &name) {
    int id = visit(name, false);
    Range range = {(long double)low, (long double)high};
    std::string text;
    number value;
    if (is_reading()) {
        text = copy_number(id);
        value = atoll(text.c_str());
        if (value < low || value > high)
            fail(name.line);
    } else if (known->sites[id].floor_guess || known->sites[id].ceiling_guess) {
        Range chosen = range_to_choose_from(id, range);
        value = write_number(id, (number)chosen.low, (number)chosen.high, 0);
    } else {
        value = write_number(id, low, high, 0);
    }
    shared->outcome.size++;
    note_value(id, value, low, high);
    if (is_ending)
        return value;
    if (setting.mode == SAMPLING)
        sample_number_read(id, text, value);
    watch_bounds(id, value, range);
    watch_number(id, value);
    return value;
}

double read_fraction(double low, double high, int fewest_decimals, int most_decimals,
                     const Name &name) {
    int id = visit(name, false);
    Site &site = known->sites[id];
    int decimals =
        std::max(fewest_decimals, std::min(most_decimals, site.seen ? site.decimals : 2));
    site.is_inexact = true;
    long double unit = std::pow(10.0L, decimals);
    auto in_units = [&](long double real) {
        return (number)std::max(-1e18L, std::min(real, 1e18L));
    };
    std::string text;
    double value;
    if (is_reading()) {
        text = copy_number(id);
        value = atof(text.c_str());
    } else {
        if (setting.mode == LISTED)
            pick_freely(1);
        Range chosen = range_to_choose_from(id, {low, high});
        number units = write_number(id, in_units(std::ceil(chosen.low * unit - 1e-6L)),
                                    in_units(std::floor(chosen.high * unit + 1e-6L)), decimals);
        value = (double)(units / unit);
    }
    shared->outcome.size++;
    note_value(id, in_units(std::round(value * unit)), in_units(low * unit), in_units(high * unit));
    if (setting.mode == SAMPLING && !is_ending)
        sample_number_read(id, text, value);
    if (!is_ending)
        watch_bounds(id, value, {low, high});
    return value;
}

} // namespace backwards

#endif
