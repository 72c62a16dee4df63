// What a job and its attempts share. An attempt is one run of the validator, in a child process;
// the job changes the plan between attempts, and reads the outcome after each.
#ifndef BACKWARDS_STATE_H
#define BACKWARDS_STATE_H

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <unistd.h>

#include "knowledge.h"

namespace backwards {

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
    BORROWED, // Any of the examples'.
    PADDED,   // The first example's in order, and then the commonest.
    EQUAL,    // These four compare with the latest value of another site.
    ONE_LESS,
    UNDER,
    OVER,
    SCATTERED, // After a SHUFFLED partner, makes a pair that has not come before.
    EDGE,      // These six choose the next number on the line too.
    REVERSED_EDGE,
    SCRAMBLED_EDGE,
    PARALLEL_EDGE, // Always between the same two vertices, there and back.
    INTERVAL,
    CELL,
    REPAIRING_WAYS, // The search tries those above. The rest only make corners.
    ABOVE_BOTTOM,
    BELOW_TOP,
    MIDDLE,
    ZERO,
    AROUND_ZERO,
    NEGATIVE,
    NEAR_TOP,
    EXTREMES,
    CONSTANT, // One random value throughout.
    ANY_MAGNITUDE,
    ROUND,       // A power of 2 or 10 or a square, or a neighbour of one.
    CORRIDOR_UP, // Rises along a corridor that winds through a grid, between low walls.
    CORRIDOR_DOWN,
};

enum Spelling {
    ANY_LETTERS,
    ONE_LETTER,
    EXAMPLE_LETTERS,
    FIRST_LETTER,
    LAST_LETTER,
    TWO_LETTERS,
    IN_TURN,      // As in "abab".
    BY_PLACE,     // The k-th text of one list is that of another.
    EXAMPLE_WORD, // From here on, the pattern is not looked at.
    EXAMPLE_REPEATED,
    EXAMPLE_PADDED,
    EXAMPLE_STRETCHED,
    REPAIRING_SPELLINGS, // As with the ways.
    CORRIDOR,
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

// What one attempt did at a site.
struct Trail {
    number visits;
    number index;             // Visits since the enclosing loop began.
    number read_at, line;     // The counts of all reads and lines at the last visit.
    number row, column;       // Lines since that loop began, and visits on this one.
    number width;             // Visits on the line before.
    number value, low, limit; // At the last visit.
    number high;              // The limit, or less at a small scale.
    number child, round;      // The last EDGE.
    bool is_exhausted;        // Whether every edge or pair has been used.
    bool is_full;             // Whether a value came within a tenth of `high`.
    bool is_at_limit;         // Whether one came within a tenth of the limit.
    bool is_above_least;      // Whether one was more than `low`.
};

// In the order of doubt_kind, in problems/backwards.h.
enum DoubtKind {
    NO_DOUBT,
    DOUBT_VALUE,
    DOUBT_LENGTH,
    DOUBT_AMOUNT,
    DOUBT_NO_TEST,
    DOUBT_UNCHECKED,
    DOUBT_UNREAD,
    DOUBT_REPEAT,
    DOUBT_ORDER,
    DOUBT_EQUAL,
    DOUBT_SWAPPED,
    DOUBT_DISCONNECTED,
    DOUBT_CYCLE,
    DOUBT_SPELLING,
    DOUBT_MISSING,
};

struct Doubt {
    DoubtKind kind;
    int line;
    char name[NAME_ROOM], other[NAME_ROOM];
    number value, low, high;
};

struct Outcome {
    Trail trails[MOST_SITES];
    number reads, letters, failures;
    number size;              // Its numbers and letters.
    number tests, last_start; // How many tests began, and after how many bytes the last did.
    number failed_at;         // The count of reads at the first failure.
    int failed_check;         // Its line in the validator, or one of those below.
    int checks_passed, bytes, lines;
    bool is_complete, was_scaled, has_asked_for_end;
    Doubt doubt; // The first.
};

constexpr int TOO_LONG = -1, CRASHED = -2, TOO_SLOW = -3, LEFT_OVER = -4;

struct Shared {
    Outcome outcome;
    int salted_lines;                  // All salts from here on are 0.
    unsigned char salts[SALTED_LINES]; // Raising one makes that line choose afresh.
};

enum Mode {
    SAMPLING, // These three read `given`. They note its values, then its habits, or nothing.
    LEARNING,
    READING,
    PLANNED, // These two write: by the plan, or by a path of choices.
    LISTED,
};

// How the next attempt runs.
struct Setting {
    Mode mode = PLANNED;
    bool is_tolerant = false; // It carries on past a failed check.
    bool stays_sure = false;  // A doubt counts as a failed check.
    number scale = UNLIMITED; // No heading is higher, so that a plan can be tried cheaply.
    bool scales_only_sizes = false;
    bool is_dense = false; // A size that sets no limits, such as a count of edges, is scaled less.
    number most_reads = UNLIMITED;
    int most_bytes = MOST_BYTES;
};

static Shared *shared;
static char *output;
static std::string given;
static Plan plan;
static Setting setting;

inline bool is_forwards() {
    return setting.mode < PLANNED;
}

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
    template <class Item, int count> Item among(const Item (&items)[count]) {
        return items[below(count)];
    }
};

inline bool is_near(number value, number limit) {
    return value >= limit - limit / 10;
}

static number line_read_at; // The count of reads when the current line began.

// Notes that the validator refuses the input, and ends the attempt unless it is tolerant.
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
    shared->salted_lines = std::max(shared->salted_lines, line % SALTED_LINES + 1);
    salted = line;
}

} // namespace backwards

#endif
