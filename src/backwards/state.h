// What the search and its attempts share. An attempt is one run of the validator, in a child
// process; the search changes the plan between attempts, and reads the outcome after each.
#ifndef BACKWARDS_STATE_H
#define BACKWARDS_STATE_H

#include <cstdint>
#include <string>

namespace backwards {

using number = long long;

constexpr int MOST_SITES = 48;
constexpr int MOST_SAMPLES = 64;
constexpr int MOST_BYTES = 30 << 20;
constexpr int SALTED_LINES = 1 << 20;
constexpr number UNLIMITED = INT64_MAX;

// How a site chooses its numbers, or the lengths of its texts.
enum Way {
    RANDOM,
    TOP,
    RISING,
    FALLING,
    SHUFFLED, // Every value once before any comes again.
    SMALL,
    BOTTOM,
    COUNTING,
    PARENT,   // The k-th value is one of the k lowest.
    BORROWED, // Any of the example's.
    PADDED,   // The example's in order, and then its commonest.
    EQUAL,    // These four compare with the latest value of another site.
    ONE_LESS,
    UNDER,
    OVER,
    EDGE, // These four choose the next number on the line too.
    REVERSED_EDGE,
    INTERVAL,
    CELL,
    WAYS
};

enum Spelling {
    ANY_LETTERS,
    ONE_LETTER,
    EXAMPLE_LETTERS,
    EXAMPLE_WORD,
    EXAMPLE_REPEATED,
    EXAMPLE_PADDED,
    EXAMPLE_STRETCHED,
    SPELLINGS
};

struct Rule {
    Way way;
    Spelling spelling;
    int other;     // The site that EQUAL and its like compare with.
    number cap;    // No value is higher.
    bool is_bound; // The validator allows nothing above the cap.
};

struct Plan {
    Rule rules[MOST_SITES];
    number rounds; // For an input that runs until a last line such as "0 0", or until its end.
    unsigned seed;
};

struct Sample {
    int start, length;
};

// A place where the validator reads. Sites are numbered as they are first met.
struct Site {
    int key;
    char name[24];
    bool is_text, is_list;
    bool is_inexact; // Its value is not quite what the input says: a fraction, or past 63 bits.
    bool is_open;    // Its pattern sets no limit on the length.
    bool is_heading; // It is read once, or once before each loop.
    bool is_size;    // The input's length depends on it.
    Sample samples[MOST_SAMPLES];
    int sample_count, longest_sample;
    uint64_t unlike_length; // The sites whose value differed from this text's length.
};

// What one attempt did at a site.
struct Trail {
    number visits;
    number index;             // Visits since the enclosing loop began.
    number read_at;           // The count of all reads at the last visit.
    number value, low, limit; // At the last visit.
    number high;              // The limit, or less at a small scale.
    number child, round;      // The last EDGE.
    bool is_full;             // Whether a value came within a tenth of the limit.
};

struct Outcome {
    Trail trails[MOST_SITES];
    number reads, letters, failures;
    number failed_at; // The count of reads at the first failure.
    int failed_check; // Its line in the validator, or one of the two below.
    int checks_passed, bytes, lines;
    bool is_complete, was_scaled;
};

constexpr int TOO_LONG = -1, CRASHED = -2;

struct Shared {
    Site sites[MOST_SITES];
    int site_count;
    int last_line_site, last_line_start; // Where the example's last line begins.
    Outcome outcome;
    unsigned char salts[SALTED_LINES]; // Raising one makes that line choose afresh.
};

// How the next attempt runs.
struct Setting {
    bool is_forwards;
    bool is_tolerant; // It carries on past a failed check.
    number scale;     // No heading is higher, so that a plan can be tried cheaply.
    number most_reads;
};

static Shared *shared;
static char *output;
static std::string example;
static Plan plan;
static Setting setting;
static int style;

inline uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15 + 1;
    bits = (bits ^ bits >> 29) * 0xd6e8feb86659fd93;
    return bits ^ bits >> 32;
}

struct Dice {
    uint64_t state;

    number between(number low, number high) {
        uint64_t count = (uint64_t)high - (uint64_t)low + 1, bits = mix(++state);
        return high <= low ? low : (number)((uint64_t)low + (count ? bits % count : bits));
    }
    int below(number count) {
        return (int)between(0, count - 1);
    }
};

inline std::string sample_text(const Site &site, number index) {
    const Sample &sample = site.samples[index];
    return example.substr(sample.start, sample.length);
}

// Whether the input begins with a count of tests, each with a size of its own.
inline bool has_tests() {
    const Site *sites = shared->sites;
    for (int id = 1; id < shared->site_count; id++)
        if (sites[id].is_size && sites[id].is_list)
            return sites[0].is_size && !sites[0].is_list;
    return false;
}

} // namespace backwards

#endif
