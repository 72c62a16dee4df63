// Matches a sentence against a stock phrase. A regular expression would give one match, but a
// phrase must offer every way to cut the sentence, since only the rules' reader can tell the right
// one. Letter case does not matter. In a pattern:
//
//     a space        any white space; between two words, at least some
//     {this|that|}   one of these
//     ~              any text, or none
//     $a $b $c       any text; so are the other letters, to which wording.h gives a meaning
//     $m $n $w           a name or a number, with what is attached to it: words[i].length
//     $v             a name of one or two letters, or a number
//     $d             a number
//
// None of them starts or ends within a word. A backslash makes the next character a plain one.
#pragma once

#include "base/span.h"

typedef struct {
    span of['z' - 'a' + 1];
    const char *end; // of the match
} captures;

static inline span captured(const captures *found, char name) {
    return found->of[name - 'a'];
}

typedef struct {
    span text;
    bool is_whole; // the match must reach the text's end
    // Hears of each match, until it returns true. NULL takes the first.
    bool (*take)(void *context, const captures *found);
    void *context;
    int64_t *steps_left; // nothing matches once they are used up
} pattern_search;

// For a match that starts at `from`.
bool pattern_match_at(const char *pattern, const pattern_search *search, const char *from,
                      captures *found);

// For one that starts anywhere.
bool pattern_find(const char *pattern, const pattern_search *search, captures *found);

// Whether all of the text matches. `found` may be NULL.
bool pattern_matches(const char *pattern, span text, captures *found);

// Whether any part of it does.
bool pattern_is_in(const char *pattern, span text);
