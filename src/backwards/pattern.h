// Writes text that matches one of testlib's patterns, such as "[A-Z][a-z]{0,99}" or "push|pop".
#ifndef BACKWARDS_PATTERN_H
#define BACKWARDS_PATTERN_H

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "state.h"

namespace backwards {

constexpr number LONGEST_TEXT = 1000000; // What "+" and "*" stand for.
constexpr size_t WIDE_SET = 80;          // Of the 95 printable letters.

// A set of letters or a choice of sequences, repeated.
struct Pattern {
    std::string letters;
    bool is_wide = false; // It has a set that takes in nearly every printable letter, or others.
    std::vector<std::vector<Pattern>> choices;
    number least = 1, most = 1;
    number shortest = 1, longest = 1; // Of one repetition.
};

inline void parse_set(const char *&at, Pattern &part) {
    bool is_negated = *at == '^', is_listed[256] = {};
    for (at += is_negated; *at && *at != ']'; at++) {
        if (*at == ' ') // testlib passes over a space that has no backslash.
            continue;
        at += *at == '\\' && at[1];
        unsigned char first = *at, last = first;
        if (at[1] == '-' && at[2] && at[2] != ']')
            last = *(at += 2);
        for (int letter = first; letter <= last; letter++)
            is_listed[letter] = true;
    }
    at += *at == ']';
    std::string letters;
    for (char letter = '~'; letter >= ' '; letter--)
        if (is_listed[(unsigned char)letter] != is_negated)
            letters += letter;
    part.letters = letters.empty() ? " " : letters;
    size_t listed = std::count(std::begin(is_listed), std::end(is_listed), true);
    part.is_wide = is_negated || listed > letters.size() || listed > WIDE_SET;
}

inline void parse_count(const char *&at, Pattern &part) {
    if (*at == '{') {
        char *end;
        part.least = part.most = strtoll(at + 1, &end, 10);
        if (*end == ',')
            part.most = end[1] == '}' ? (end++, LONGEST_TEXT) : strtoll(end + 1, &end, 10);
        at = end + (*end == '}');
    } else if (*at && strchr("?*+", *at)) {
        part.least = *at == '+';
        part.most = *at++ == '?' ? 1 : LONGEST_TEXT;
    }
}

inline Pattern parse_pattern(const char *&at) {
    Pattern whole;
    whole.shortest = UNLIMITED;
    whole.longest = 0;
    do {
        whole.choices.emplace_back();
        number shortest = 0, longest = 0;
        while (*at && *at != '|' && *at != ')') {
            Pattern part;
            char letter = *at++;
            if (letter == ' ')
                continue;
            if (letter == '(')
                part = parse_pattern(at);
            else if (letter == '[')
                parse_set(at, part);
            else
                part.letters = letter == '\\' && *at ? *at++ : letter;
            whole.is_wide |= part.is_wide;
            parse_count(at, part);
            shortest += part.least * part.shortest;
            longest += part.most * part.longest;
            whole.choices.back().push_back(part);
        }
        whole.shortest = std::min(whole.shortest, shortest);
        whole.longest = std::max(whole.longest, std::min<number>(longest, MOST_BYTES));
    } while (*at && *at++ == '|');
    return whole;
}

struct Speller {
    Dice &dice;
    number spare;          // Letters to write beyond the fewest that match.
    std::string preferred; // Letters to use where the pattern allows them.
    std::string usual;     // Those to use otherwise, where it allows nearly any.
    Spelling spelling;
    bool is_token;
    number turn; // For IN_TURN.
    std::string text;

    size_t choose(size_t count) {
        return count == 1 ? 0 : (spelling == IN_TURN ? turn++ : mix(++dice.state)) % count;
    }

    void write(const Pattern &part) {
        number extra = std::min(part.most - part.least, spare / std::max(part.shortest, 1LL));
        spare -= extra * part.shortest;
        if (part.choices.empty())
            return write_letters(part.is_wide ? usable(usual, part.letters) : part.letters,
                                 part.least + extra);
        for (number count = part.least + extra; count > 0; count--)
            for (const Pattern &inner : part.choices[choose(part.choices.size())])
                write(inner);
    }

    // Those of the wanted letters that are allowed, or else all that are.
    static std::string usable(const std::string &wanted, const std::string &allowed) {
        std::string letters;
        for (char letter : wanted)
            if (allowed.find(letter) != std::string::npos)
                letters += letter;
        return letters.empty() ? allowed : letters;
    }

    void write_letters(const std::string &allowed, number count) {
        std::string letters = usable(preferred, allowed);
        if (is_token && letters.size() > 1 && letters.back() == ' ')
            letters.pop_back();
        if (spelling == FIRST_LETTER || spelling == LAST_LETTER) {
            letters = spelling == FIRST_LETTER ? letters.back() : letters[0];
        } else if (spelling == TWO_LETTERS) { // One of them up to four times as common.
            Dice fixed = {mix(plan.seed)};
            char rare = letters[fixed.below(letters.size())];
            char common = letters[fixed.below(letters.size())];
            letters = std::string(1 + fixed.below(4), common) + rare;
        }
        while (count-- > 0)
            text += letters[letters.size() - 1 - choose(letters.size())];
    }
};

} // namespace backwards

#endif
