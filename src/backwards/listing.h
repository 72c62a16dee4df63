// Chooses by a path, which gives the number of the option to take at each choice. Past its end,
// the simplest is taken. Every choice is noted, so that tiny.h can come back for the others.
#ifndef BACKWARDS_LISTING_H
#define BACKWARDS_LISTING_H

#include "habits.h"

namespace backwards {

constexpr int MOST_CHOICES = 300, MOST_OPTIONS = 10000;

enum ChoiceKind {
    VALUE,  // Of a number or a letter.
    SYMBOL, // A letter of a small set. A search takes all of them together.
    SHAPE,  // A length, or a branch of a pattern, or whether to go on.
};

struct Choice {
    ChoiceKind kind;
    int taken, options;
    int size,
        growth; // With option i, the input has at least size + i * growth numbers and letters.
    int first_unlisted; // The place among all values of the first that is no option, or -1.
};

struct Path {
    int fixed, count; // The first `fixed` choices are given.
    Choice choices[MOST_CHOICES];
};

static Path *path;
static bool borrows_values; // Whether texts are the examples', and numbers no lower than theirs.

inline int pick(ChoiceKind kind, __int128 options, number size, number growth = 0,
                int first_unlisted = -1) {
    if (options <= 1 && first_unlisted < 0)
        return 0;
    if (path->count == MOST_CHOICES || size > MOST_CHOICES)
        fail(TOO_LONG);
    if (options > MOST_OPTIONS && first_unlisted < 0)
        first_unlisted = MOST_OPTIONS;
    Choice &choice = path->choices[path->count];
    int taken = path->count++ < path->fixed ? choice.taken : 0;
    choice = {kind,      taken,       (int)std::min<__int128>(options, MOST_OPTIONS),
              (int)size, (int)growth, first_unlisted};
    return taken;
}

// For a choice whose options are not the simplest values, so that nothing is claimed past it.
inline int pick_freely(number options) {
    return pick(SHAPE, options, shared->outcome.size, 0, 0);
}

// In the order 0, 1, -1, 2, -2, of those that are in range.
inline number list_number(number low, number high) {
    number place = pick(VALUE, (__int128)high - low + 1, shared->outcome.size + 1);
    if (low >= 0 || high <= 0)
        return low >= 0 ? low + place : high - place;
    number both_sides = std::min(high, -(low + 1) + 1);
    if (place / 2 < both_sides)
        return place % 2 ? place / 2 + 1 : -(place / 2);
    if (place == 2 * both_sides)
        return -both_sides;
    return high > both_sides ? place - both_sides : both_sides - place;
}

// Where nearly any letter matches, the checks that follow decide, so the examples' are taken.
inline char list_letter(const Site &site, const std::string &allowed, bool is_wide, bool is_token) {
    std::string letters;
    for (auto letter = allowed.rbegin(); letter != allowed.rend(); letter++)
        if (!(is_token && *letter == ' ') &&
            (!is_wide || site.letter_counts[(unsigned char)*letter]))
            letters += *letter;
    if (is_wide)
        std::stable_sort(letters.begin(), letters.end(), [&](unsigned char a, unsigned char b) {
            return site.letter_counts[a] > site.letter_counts[b];
        });
    if (letters.empty())
        letters = "a";
    int count = (int)letters.size();
    return letters[pick(count <= 4 ? SYMBOL : VALUE, count, shared->outcome.size, 0,
                        is_wide ? count : -1)];
}

inline void list_part(const Site &site, const Pattern &part, bool is_token, std::string &text) {
    number &size = shared->outcome.size;
    number count = part.least + pick(SHAPE, part.most - part.least + 1,
                                     size + part.least * part.shortest, part.shortest);
    if (part.choices.empty() && (size += count) > MOST_CHOICES)
        fail(TOO_LONG);
    while (count-- > 0) {
        if (part.choices.empty())
            text += list_letter(site, part.letters, part.is_wide, is_token);
        else
            for (const Pattern &inner : part.choices[pick(SHAPE, part.choices.size(), size)])
                list_part(site, inner, is_token, text);
    }
}

// The different texts of the examples, shortest first.
inline std::vector<std::string> words_of(const Site &site) {
    std::vector<std::string> words;
    for (int i = 0; i < site.sample_count; i++)
        if (std::find(words.begin(), words.end(), sample_text(site, i)) == words.end())
            words.push_back(sample_text(site, i));
    std::stable_sort(words.begin(), words.end(), [](const std::string &a, const std::string &b) {
        return a.size() < b.size();
    });
    return words;
}

// Whether the examples keep using the same few words here, as they do for commands.
inline bool has_few_words(const Site &site) {
    number count = (number)words_of(site).size();
    return count <= 20 && count * 2 < site.seen;
}

// Leaves the outcome's size as it was.
inline std::string list_text(const Site &site, const Pattern &pattern, bool is_token) {
    bool is_spelled_out = pattern.choices.size() > 1 || pattern.longest == 1;
    if (site.sample_count && (borrows_values || (!is_spelled_out && has_few_words(site) &&
                                                 site.highest > 1 && !site.is_size))) {
        std::vector<std::string> words = words_of(site);
        return words[pick_freely((number)words.size())];
    }
    std::string text;
    list_part(site, pattern, is_token, text);
    shared->outcome.size -= (number)text.size();
    return text;
}

} // namespace backwards

#endif
