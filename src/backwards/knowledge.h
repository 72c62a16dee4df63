// What is known of a validator from its source and from the folder's own inputs, the examples.
// It holds no pointer: the job "learn" prints these bytes, and the other jobs read them back.
#ifndef BACKWARDS_KNOWLEDGE_H
#define BACKWARDS_KNOWLEDGE_H

#include <cstdint>
#include <string>

#include "calls.h"

namespace backwards {

constexpr int MOST_SITES = 48;
constexpr int MOST_SAMPLES = 96;
constexpr int MOST_SYMBOLS = 8;
constexpr int MOST_LINES = 4096; // Of a validator. Later ones share the entries of earlier ones.
constexpr int NAME_ROOM = 24;

// A stretch of the pool.
struct Sample {
    int start, length;
};

// Something that all the examples may do, although the validator does not demand it. A site's
// partner is the one before it on the line.
enum Habit {
    DISTINCT,
    NEVER_FALLS,
    NEVER_RISES,
    UNLIKE_PARTNER,
    NEVER_UNDER_PARTNER,
    NEVER_OVER_PARTNER,
    DISTINCT_PAIRS,
    DISTINCT_EDGES, // Pairs, in either order.
    DISTINCT_ENDS,  // In "x1 y1 x2 y2", the two points differ.
    CONNECTED,
    ACYCLIC,
    NO_LEADING_ZERO,
    NEVER_EMPTY,
    PLAIN_SPACES,
    USUAL_LETTERS,
    HAS_SYMBOL, // And one more for each further symbol: every list holds it.
    HABITS = HAS_SYMBOL + MOST_SYMBOLS
};

// A place where the validator reads. Sites are numbered as they are first met.
struct Site {
    int key, line;
    char name[NAME_ROOM];
    bool is_text, is_list;
    bool is_letter;     // It reads one letter at a time.
    bool is_inexact;    // Its value is not quite what the input says: a fraction, or past 63 bits.
    bool is_open;       // Its pattern sets no limit on the length.
    bool is_wide;       // Its pattern takes nearly any letter.
    bool has_no_bounds; // The validator gave none.
    bool is_heading;    // It is read once, or once before each loop.
    bool is_size;       // The input's length depends on it.
    bool is_grid;       // It reads many rows of many cells.
    bool sets_limits;   // It is a heading that the limit of a later site depends on.

    // What the examples hold here. The value of a text is its length.
    number seen, least, limit; // The last two are its bounds at the latest read.
    bool limit_varies;
    long double lowest, highest;
    int decimals;
    Sample samples[MOST_SAMPLES];
    int sample_count, first_samples; // Those that come from the first example to get here.
    uint64_t unlike_length;          // The sites whose value differed from this text's length.
    uint32_t letter_counts[256];     // A number from -1 to 9 counts as '0' plus its value.
    char symbols[MOST_SYMBOLS + 1];  // All that occur, if they are so few.

    int floor_guess, ceiling_guess; // The line that makes a bound a guess, or 0.
    int vertex_count_site;          // For the second end of an edge, that site plus 1.
    uint32_t habits;                // A bit for each that holds.
    float evidence[HABITS];         // Minus the logarithm of the odds that it is chance.
};

// What the examples did at a line of the validator.
struct LineUse {
    char letter; // The only one after which its check passed, or the first blank that it skipped.
    bool has_other_letters, was_at_end, was_before_end;
};

struct Knowledge {
    int site_count;
    Sample last_line; // Such as "0 0", if that ends every example.
    number fewest_tests, most_tests, latest_start, example_reads;
    int amount_guess;    // The line that makes the number of tests a guess, or 0.
    int unchecked_line;  // The line that admits to a promise that is not checked, or 0.
    bool has_long_limit; // Whether the source names a number as high as LONGEST_TEXT.
    bool is_hard;        // Whether the search found no plan even for small inputs.
    LineUse lines[MOST_LINES];
    int pool_length;
    char pool[1 << 15];
    Site sites[MOST_SITES]; // Last, so that the unused ones need not be printed.
};

static Knowledge *known;

inline std::string text_of(const Sample &sample) {
    return std::string(known->pool + sample.start, sample.length);
}

inline std::string sample_text(const Site &site, number index) {
    return text_of(site.samples[index]);
}

// Whether an input is large only if this is.
inline bool is_extent(const Site &site) {
    return site.is_size || site.sets_limits;
}

// Whether the input begins with a count of tests, each with a size of its own.
inline bool has_tests() {
    const Site *sites = known->sites;
    for (int id = 1; id < known->site_count; id++)
        if (sites[id].is_size && sites[id].is_list)
            return sites[0].is_size && !sites[0].is_list;
    return false;
}

} // namespace backwards

#endif
