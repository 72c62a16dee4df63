// Chooses one text, by the plan's rule for its site.
#ifndef BACKWARDS_SPELL_H
#define BACKWARDS_SPELL_H

#include "choose.h"

namespace backwards {

static Pattern patterns[MOST_SITES]; // The latest of each site.

inline const Pattern &pattern_for(int id, const char *source) {
    static std::string sources[MOST_SITES];
    if (sources[id] != source || patterns[id].choices.empty()) {
        sources[id] = source;
        bool is_endless = strpbrk(source, "+*");
        patterns[id] = parse_pattern(source);
        known->sites[id].is_wide = patterns[id].is_wide;
        known->sites[id].is_open = is_endless && patterns[id].longest >= LONGEST_TEXT;
    }
    return patterns[id];
}

// What a site's texts are made from, worked out once in an attempt.
struct Material {
    std::string letters; // A spread of the first example's, as often as they occur there.
    std::string usual;
    char commonest, next_commonest;
};

inline const Material &material_for(int id) {
    static Material materials[MOST_SITES];
    const Site &site = known->sites[id];
    Material &material = materials[id];
    if (!material.letters.empty())
        return material;
    std::string all;
    for (int i = 0; i < site.first_samples; i++)
        all += sample_text(site, i);
    if (all.empty())
        all = "a";
    int counts[256] = {};
    for (size_t i = 0; i < all.size(); i++)
        if (!counts[(unsigned char)all[i]]++ || i % (all.size() / 16 + 1) == 0)
            material.letters += all[i];
    material.commonest = (char)(std::max_element(counts, counts + 256) - counts);
    counts[(unsigned char)material.commonest] = 0;
    material.next_commonest = (char)(std::max_element(counts, counts + 256) - counts);
    for (char letter = '~'; letter >= ' '; letter--)
        if (is_usual(site, letter))
            material.usual += letter;
    return material;
}

// A space at either end of a line, or after another, is rarely legal.
inline void tidy_spaces(std::string &text, char instead) {
    for (size_t i = 0; i < text.size(); i++)
        if (text[i] == ' ' && (i == 0 || i + 1 == text.size() || text[i - 1] == ' '))
            text[i] = instead;
}

// Either of the two commonest letters may be the wall.
inline std::string spell_corridor(const Material &material, number row, number width) {
    std::string text;
    for (number column = 0; column < width; column++)
        text += (place_in_corridor(row, column, width) < 0) == (style == CORRIDOR_UP)
                    ? material.next_commonest
                    : material.commonest;
    return text;
}

inline std::string choose_text(int id, number shortest, number longest, bool is_token) {
    const Site &site = known->sites[id];
    const Material &material = material_for(id);
    const Pattern &pattern = patterns[id];
    Trail &trail = shared->outcome.trails[id];
    Spelling spelling = plan.rules[id].spelling;
    bool was_full = trail.is_full;
    if (spelling == BY_PLACE)
        dice.state = mix(plan.seed + ((uint64_t)trail.index << 32));
    size_t length = choose_number(id, shortest, longest);
    if (spelling == CORRIDOR && material.next_commonest)
        return spell_corridor(material, trail.row, (number)length);
    if (spelling < EXAMPLE_WORD || site.sample_count == 0) {
        Speller speller{dice,        std::max((number)length - pattern.shortest, 0LL),
                        "",          material.usual,
                        spelling,    is_token,
                        trail.index, ""};
        if (spelling == ONE_LETTER || spelling == EXAMPLE_LETTERS)
            speller.preferred =
                spelling == ONE_LETTER ? std::string(1, material.commonest) : material.letters;
        speller.write(pattern);
        if (has_habit(id, PLAIN_SPACES) && !material.usual.empty())
            tidy_spaces(speller.text, material.usual[0]);
        return speller.text;
    }
    std::string word = sample_text(site, dice.below(site.sample_count)), text;
    if (spelling == EXAMPLE_WORD || word.empty()) {
        trail.is_full = was_full || is_near(word.size(), trail.high);
        return word;
    }
    if (spelling == EXAMPLE_PADDED) {
        text = trail.index < site.first_samples ? sample_text(site, trail.index) : "";
        text.resize(length, material.commonest);
    } else if (spelling == EXAMPLE_REPEATED) {
        while (text.size() < length)
            text += word;
        bool is_exact = plan.rules[id].way == EQUAL || word.size() > length;
        text.resize(is_exact ? length : length - length % word.size());
    } else {
        for (size_t i = 0; i < length; i++)
            text += word[i * word.size() / length];
    }
    return text;
}

} // namespace backwards

#endif
