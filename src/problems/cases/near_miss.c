#include "problems/cases/near_miss.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "judge/inputs/reduce.h"

typedef enum { UNIT_TOKEN, UNIT_LINE, UNIT_LETTER } unit;

// One round of changing a text.
typedef struct {
    buffer *text;
    random_source *random;
} changing;

static size_t draw(const changing *at, size_t count) {
    return (size_t)(random_next(at->random) % larger(count, 1));
}

static span take_unit(span *rest, unit unit) {
    if (unit != UNIT_LETTER)
        return unit == UNIT_TOKEN ? take_token(rest) : take_filled_line(rest);
    while (rest->at < rest->end && is_blank(*rest->at))
        rest->at++;
    span letter = {rest->at, rest->at + (rest->at < rest->end)};
    rest->at = letter.end;
    return letter;
}

// The first token is usually a count, which few changes leave right. So it is rarely chosen.
static span choose(const changing *at, unit unit) {
    span rest = span_of(at->text), chosen = take_unit(&rest, unit);
    size_t seen = draw(at, 4) == 0;
    for (span next; span_length(next = take_unit(&rest, unit)) > 0;)
        chosen = draw(at, ++seen) == 0 ? next : chosen;
    return chosen;
}

static void replace(buffer *text, span old, span new) {
    buffer changed = {0};
    buffer_add(&changed, text->bytes, (size_t)(old.at - text->bytes));
    buffer_add(&changed, new.at, span_length(new));
    buffer_add(&changed, old.end, (size_t)(text->bytes + text->length - old.end));
    buffer_free(text);
    *text = changed;
}

static void replace_with_number(buffer *text, span old, int64_t value) {
    buffer number = {0};
    buffer_add_integer(&number, value);
    replace(text, old, span_of(&number));
    buffer_free(&number);
}

// After a unit at `offset` has come or gone, one of the numbers before it may be its count: the
// nearest that equals `count`, or else one on the first line.
static void mend_count(const changing *at, size_t offset, size_t count, int change) {
    span rest = {at->text->bytes, at->text->bytes + offset}, found = {0}, on_first_line = {0};
    const char *first_line_end = memchr(rest.at, '\n', offset);
    int64_t value;
    size_t seen = 0;
    for (span token; span_length(token = take_token(&rest)) > 0;) {
        if (!token_is_number(token, &value))
            continue;
        found = value == (int64_t)count ? token : found;
        if (token.at < first_line_end && draw(at, ++seen) == 0)
            on_first_line = token;
    }
    found = found.at ? found : on_first_line;
    if (found.at && draw(at, 4) > 0 && token_is_number(found, &value))
        replace_with_number(at->text, found, value + change);
}

// The token or line that a unit is a part of.
static span widen(span text, span part, unit unit) {
    while (part.at > text.at &&
           (unit == UNIT_LETTER ? !is_blank(part.at[-1]) : part.at[-1] != '\n'))
        part.at--;
    while (part.end < text.end && (unit == UNIT_LETTER ? !is_blank(*part.end) : *part.end != '\n'))
        part.end++;
    return part;
}

static void drop_or_repeat(const changing *at, unit unit) {
    span text = span_of(at->text), part = choose(at, unit), whole = widen(text, part, unit);
    size_t count = unit == UNIT_LINE    ? count_filled_lines(text) - 1
                   : unit == UNIT_TOKEN ? count_tokens(whole)
                                        : span_length(whole);
    size_t offset = (size_t)(whole.at - text.at);
    bool drops = draw(at, 2) == 0;
    buffer twice = {0};
    if (!drops)
        buffer_printf(&twice, "%.*s%s%.*s", (int)span_length(part), part.at,
                      unit == UNIT_LINE    ? "\n"
                      : unit == UNIT_TOKEN ? " "
                                           : "",
                      (int)span_length(part), part.at);
    else if (unit != UNIT_LETTER && part.at > whole.at)
        part.at--; // with the blank that parts it from the others
    else if (unit != UNIT_LETTER && part.end < text.end)
        part.end++;
    replace(at->text, part, span_of(&twice));
    buffer_free(&twice);
    mend_count(at, offset, count, drops ? -1 : 1);
}

// Or makes the one a copy of the other, which gives ties.
static void swap(const changing *at, unit unit) {
    span first = choose(at, unit), second = choose(at, unit);
    if (first.at > second.at) {
        span later = first;
        first = second;
        second = later;
    }
    size_t way = draw(at, 3);
    buffer both = {0};
    if (first.at < second.at) {
        span left = way == 0 ? first : second, right = way == 1 ? second : first;
        buffer_printf(&both, "%.*s%.*s%.*s", (int)span_length(left), left.at,
                      (int)(second.at - first.end), first.end, (int)span_length(right), right.at);
        replace(at->text, (span){first.at, second.end}, span_of(&both));
    }
    buffer_free(&both);
}

static void nudge(const changing *at) {
    span token = choose(at, UNIT_TOKEN);
    int64_t value;
    if (token_is_number(token, &value)) {
        const int64_t values[] = {value - 1, value + 1, value - 1, value + 1,
                                  0,         1,         -value,    2 * value};
        replace_with_number(at->text, token, values[draw(at, COUNT_OF(values))]);
    } else if (span_length(token) > 0) {
        char *letter =
            at->text->bytes + (token.at - at->text->bytes) + draw(at, span_length(token));
        if (isalnum((unsigned char)*letter))
            *letter = (char)(*letter + (draw(at, 2) ? 1 : -1));
    }
}

static void change_once(const changing *at) {
    size_t way = draw(at, 8);
    unit unit = (unsigned)draw(at, 3);
    if (way < 3)
        nudge(at);
    else if (way < 6)
        swap(at, unit);
    else
        drop_or_repeat(at, unit);
}

void near_miss_write(span text, random_source *random, buffer *out) {
    buffer changed = {0};
    changing at = {&changed, random};
    buffer_add(&changed, text.at, span_length(text));
    for (size_t left = 1 + (draw(&at, 3) == 0); left > 0 && count_tokens(span_of(&changed)) > 0;
         left--)
        change_once(&at);
    buffer_append(out, &changed);
    buffer_free(&changed);
}
