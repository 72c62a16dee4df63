// The validator's calls that look at single letters, and at the ends of lines and of the input.
#ifndef BACKWARDS_LETTERS_H
#define BACKWARDS_LETTERS_H

#include "reads.h"

namespace backwards {

// Goes round the letters that the first example has here, from its start to the end of a word.
inline char choose_letter(const Site &site, number visits) {
    if (!site.first_samples)
        return 'a';
    auto letter = [&](number index) { return known->pool[site.samples[index].start]; };
    if (setting.mode == LISTED) {
        std::vector<std::string> letters = words_of(site);
        return letters[pick_freely((number)letters.size())][0];
    }
    bool has_words = false, has_gaps = false;
    for (int i = 0; i < site.first_samples && !(has_words && has_gaps); i++)
        (isalnum(letter(i)) ? has_words : has_gaps) = true;
    if (!has_words || !has_gaps)
        return letter(dice.below(site.sample_count));
    int count = site.first_samples;
    while (isalnum(letter(count - 1)))
        count--;
    return letter(visits % count);
}

char peek_letter(const Name &name) {
    int id = find_site(name);
    Site &site = known->sites[id];
    Trail &trail = shared->outcome.trails[id];
    site.is_letter = site.is_text = site.is_list = true;
    if (!is_reading() && !peeked_letter)
        peeked_letter = (unsigned char)choose_letter(site, trail.visits);
    trail.visits++;
    if (is_reading() && position >= given.size())
        return (char)EOF;
    char letter = is_reading() ? given[position] : (char)peeked_letter;
    if (setting.mode == SAMPLING)
        sample_text_read(id, std::string(1, letter));
    return letter;
}

char read_letter(const Name &name) {
    Outcome &outcome = shared->outcome;
    char letter = peek_letter(name);
    read_separator(letter);
    letter_end = outcome.bytes;
    outcome.letters++;
    outcome.size += !isspace((unsigned char)letter);
    return letter;
}

void unread_letter() {
    Outcome &outcome = shared->outcome;
    if (outcome.bytes == 0)
        return;
    position -= is_reading();
    peeked_letter = (unsigned char)output[--outcome.bytes];
    outcome.lines -= peeked_letter == '\n';
    outcome.size -= !isspace(peeked_letter);
}

// Backwards, it writes the blank that the examples have here, unless one was just written.
void skip_blanks(int line) {
    char &usual = known->lines[line % MOST_LINES].letter;
    int bytes = shared->outcome.bytes;
    if (setting.mode == LISTED)
        pick_freely(1);
    if (!is_reading() && usual && bytes > 0 && !isspace((unsigned char)output[bytes - 1]))
        read_separator(usual);
    while (is_reading() && position < given.size() && isspace((unsigned char)given[position])) {
        if (setting.mode == SAMPLING && !usual)
            usual = given[position];
        read_separator(given[position]);
    }
}

bool take_line_end() {
    bool is_there = is_reading()             ? position < given.size() && given[position] == '\n'
                    : setting.mode == LISTED ? pick(SHAPE, 2, shared->outcome.size) == 0
                                             : dice.below(4) == 0;
    if (is_there)
        read_separator('\n');
    return is_there;
}

// Where the examples always get the same answer, the validator only makes sure of it.
bool is_at_end(int line) {
    static int asked_at = -1;
    static bool has_ended;
    LineUse &use = known->lines[line % MOST_LINES];
    bool is_decided = asked_at == shared->outcome.bytes;
    bool is_choice = use.was_at_end == use.was_before_end && !known->last_line.length;
    if (is_forwards()) {
        has_ended = position >= given.size();
        shared->outcome.has_asked_for_end |= !has_ended;
        if (setting.mode == SAMPLING)
            (has_ended ? use.was_at_end : use.was_before_end) = true;
    } else if (!has_ended && !is_decided && !peeked_letter) {
        if (setting.mode == LISTED && !is_choice)
            pick_freely(1);
        has_ended = is_choice ? chooses_to_end() : use.was_at_end && !use.was_before_end;
    }
    if (!has_ended && !is_decided && is_choice)
        begin_test();
    if (is_choice)
        asked_at = shared->outcome.bytes;
    return has_ended;
}

} // namespace backwards

#endif
