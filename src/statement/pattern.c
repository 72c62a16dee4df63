#include "statement/pattern.h"

#include <string.h>

#include "statement/plain.h"

enum { USUAL_STEPS = 2000000 };

static bool is_boundary(span text, const char *at) {
    return at == text.at || at == text.end ||
           (((unsigned char)*at & 0xC0) != 0x80 && !(is_word_byte(at[-1]) && is_word_byte(*at)));
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static char lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

// From within braces: the next | of theirs if that will do, or else their end.
static const char *skip_choice(const char *pattern, bool stops_at_bar) {
    for (int depth = 0; depth > 0 || (*pattern != '}' && (*pattern != '|' || !stops_at_bar));
         pattern++)
        depth += (*pattern == '{') - (*pattern == '}');
    return pattern;
}

// The last end that a capture of a name or a number can have; `at` if there is none.
static const char *end_of_word(char kind, const char *at, const char *limit) {
    const char *end = at;
    while (end < limit && is_word_byte(*end))
        end++;
    if (end == at || kind == 'd' || kind == 'v')
        return end > at && (is_digit(*at) || (kind == 'v' && end - at <= 2)) ? end : at;
    for (const char *close; end < limit; end = close + 1) {
        span rest = {end, limit};
        close = *end == '['                   ? memchr(end, ']', span_length(rest))
                : span_skip(&rest, ".length") ? rest.at - 1
                                              : NULL;
        if (!close)
            break;
    }
    return end;
}

static bool match(const char *pattern, const pattern_search *search, const char *at,
                  captures *found);

// A name tries the longest end first, and any other text the shortest.
static const char *next_end(char kind, span taken, const char *limit) {
    if (!strchr("mnwvd", kind))
        return taken.end < limit ? taken.end + 1 : taken.at;
    if (taken.end == taken.at)
        return end_of_word(kind, taken.at, limit);
    const char *shorter = end_of_word(kind, taken.at, taken.end - 1);
    return is_word_byte(*shorter) ? taken.at : shorter;
}

static bool match_capture(char kind, const char *pattern, const pattern_search *search,
                          const char *at, captures *found) {
    span text = search->text, kept = found->of[kind - 'a'], taken = {at, at};
    while (is_boundary(text, at) && *search->steps_left >= 0 &&
           (taken.end = next_end(kind, taken, text.end)) > at) {
        found->of[kind - 'a'] = taken;
        if (is_boundary(text, taken.end) && match(pattern, search, taken.end, found))
            return true;
    }
    found->of[kind - 'a'] = kept;
    return false;
}

static bool match_choices(const char *pattern, const pattern_search *search, const char *at,
                          captures *found) {
    for (; *pattern != '}'; pattern = skip_choice(pattern + 1, true))
        if (match(pattern + 1, search, at, found))
            return true;
    return false;
}

static bool match_gap(const char *pattern, const pattern_search *search, const char *at,
                      captures *found) {
    for (; *search->steps_left >= 0; at++) {
        if (is_boundary(search->text, at) && match(pattern, search, at, found))
            return true;
        if (at == search->text.end)
            break;
    }
    return false;
}

static bool match(const char *pattern, const pattern_search *search, const char *at,
                  captures *found) {
    span text = search->text;
    if (--*search->steps_left < 0)
        return false;
    for (; *pattern; pattern++) {
        if (*pattern == '{')
            return match_choices(pattern, search, at, found);
        if (*pattern == '$')
            return match_capture(pattern[1], pattern + 2, search, at, found);
        if (*pattern == '~')
            return match_gap(pattern + 1, search, at, found);
        if (*pattern == '|') {
            pattern = skip_choice(pattern, false);
        } else if (*pattern == ' ') {
            if (!is_boundary(text, at))
                return false;
            while (at < text.end && is_blank(*at))
                at++;
        } else if (*pattern != '}') {
            pattern += *pattern == '\\';
            if (at == text.end || lower(*at++) != lower(*pattern))
                return false;
        }
    }
    found->end = at;
    return (search->is_whole ? at == text.end : is_boundary(text, at)) &&
           (!search->take || search->take(search->context, found));
}

bool pattern_match_at(const char *pattern, const pattern_search *search, const char *from,
                      captures *found) {
    return is_boundary(search->text, from) && match(pattern, search, from, found);
}

bool pattern_find(const char *pattern, const pattern_search *search, captures *found) {
    *found = (captures){0};
    return match_gap(pattern, search, search->text.at, found);
}

bool pattern_matches(const char *pattern, span text, captures *found) {
    captures own = {0};
    int64_t steps = USUAL_STEPS;
    bool matches =
        match(pattern, &(pattern_search){text, true, .steps_left = &steps}, text.at, &own);
    if (found)
        *found = own;
    return matches;
}

bool pattern_is_in(const char *pattern, span text) {
    captures found;
    int64_t steps = USUAL_STEPS;
    return pattern_find(pattern, &(pattern_search){text, .steps_left = &steps}, &found);
}
