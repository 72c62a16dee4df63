#include "rules/expression.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"

enum { MOST_NESTING = 20, MOST_SIZE = 400 };

static bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool has_digit_at(const formula_reader *in, size_t offset) {
    return offset < span_length(in->rest) && isdigit((unsigned char)in->rest.at[offset]);
}

bool reader_is_at_end(formula_reader *in) {
    while (in->rest.at < in->rest.end && is_blank(*in->rest.at))
        in->rest.at++;
    return in->rest.at == in->rest.end;
}

bool reader_take(formula_reader *in, const char *text) {
    size_t length = strlen(text);
    if (in->failed || reader_is_at_end(in) || span_length(in->rest) < length ||
        memcmp(in->rest.at, text, length) != 0)
        return false;
    const char *after = in->rest.at + length;
    if (is_name_byte(after[-1]) && after < in->rest.end && is_name_byte(*after))
        return false;
    in->rest.at = after;
    return true;
}

bool reader_take_name(formula_reader *in, span *name) {
    if (in->failed || reader_is_at_end(in) || has_digit_at(in, 0))
        return false;
    name->at = in->rest.at;
    while (in->rest.at < in->rest.end && is_name_byte(*in->rest.at))
        in->rest.at++;
    name->end = in->rest.at;
    return name->end > name->at;
}

bool reader_take_quoted(formula_reader *in, span *text) {
    if (in->failed || reader_is_at_end(in) || (*in->rest.at != '"' && *in->rest.at != '\''))
        return false;
    const char *end = memchr(in->rest.at + 1, *in->rest.at, span_length(in->rest) - 1);
    if (!end)
        return false;
    *text = (span){in->rest.at + 1, end};
    in->rest.at = end + 1;
    return true;
}

term_id reader_fail(formula_reader *in) {
    in->failed = true;
    return rules_add_number(in->set, 0);
}

void reader_expect(formula_reader *in, const char *text) {
    in->failed |= !reader_take(in, text);
}

void rules_add_alias(rule_set *set, span name, term_id term) {
    set->aliases =
        array_grow(set->aliases, &set->alias_capacity, set->alias_count + 1, sizeof(alias));
    alias *added = &set->aliases[set->alias_count++];
    snprintf(added->name, sizeof added->name, "%.*s", (int)span_length(name), name.at);
    added->term = term;
}

term_id place_descend(rule_set *set, term_id id, unsigned depth) {
    place deeper = set->terms[id].place;
    if (deeper.is_length || deeper.depth >= depth)
        return id;
    for (; deeper.depth < depth; deeper.depth++)
        deeper.steps[deeper.depth] = rules_add_index(set, NAMED_INDICES + deeper.depth);
    return rules_add_place(set, deeper);
}

unsigned depth_of_values(const rule_set *set, unsigned argument) {
    return rules_levels(set, argument) - (rules_type(set, argument).base == TYPE_STRING);
}

term_id as_number(formula_reader *in, term_id id) {
    const term found = in->set->terms[id];
    if (found.size > MOST_SIZE)
        return reader_fail(in);
    if (found.kind != TERM_PLACE || found.place.is_length)
        return id;
    unsigned levels = rules_levels(in->set, found.place.argument);
    if (found.place.depth == levels ||
        rules_type(in->set, found.place.argument).base != TYPE_STRING)
        return place_descend(in->set, id, levels);
    id = place_descend(in->set, id, levels - 1);
    return rules_add_term(in->set, (term){TERM_KEY, .left = id});
}

static term_id operate(formula_reader *in, term_kind kind, term_id left, term_id right) {
    left = as_number(in, left);
    right = as_number(in, right);
    in->failed |= in->set->terms[left].kind == TERM_KEY || in->set->terms[right].kind == TERM_KEY;
    return rules_add_operation(in->set, kind, left, right);
}

static quantity read_digits(formula_reader *in, quantity number) {
    while (has_digit_at(in, 0))
        number = fminl(number * 10 + (*in->rest.at++ - '0'), UNBOUNDED);
    return number;
}

// 1000, 1,000, 0.5 or 1e3.
static term_id read_number(formula_reader *in) {
    quantity number = read_digits(in, 0);
    while (has_digit_at(in, 1) && has_digit_at(in, 2) && has_digit_at(in, 3) &&
           !has_digit_at(in, 4) && (*in->rest.at == ',' || *in->rest.at == '\'')) {
        in->rest.at++;
        number = read_digits(in, number);
    }
    if (has_digit_at(in, 1) && *in->rest.at == '.') {
        const char *fraction = ++in->rest.at;
        number = read_digits(in, number);
        number = (double)(number / powl(10, fminl((quantity)(in->rest.at - fraction), 100)));
    }
    if (has_digit_at(in, 1) && *in->rest.at == 'e') {
        in->rest.at++;
        number = fminl(number * powl(10, fminl(read_digits(in, 0), 100)), UNBOUNDED);
    }
    in->failed |= in->rest.at < in->rest.end && is_name_byte(*in->rest.at);
    return rules_add_number(in->set, number);
}

typedef enum { MATCH_EXACT, MATCH_WITHOUT_SUBSCRIPT, MATCH_ANY_CASE, MATCH_KINDS } name_match;

static span without_subscript(span name) {
    if (span_length(name) > 2 && name.end[-2] == '_' && strchr("ijk", name.end[-1]))
        name.end -= 2;
    return name;
}

static bool names_match(span name, const char *known, name_match match) {
    span other = span_of_text(known);
    if (match == MATCH_ANY_CASE)
        return span_length(name) == span_length(other) &&
               strncasecmp(name.at, known, span_length(name)) == 0;
    return match == MATCH_EXACT ? span_equal(name, other)
                                : span_equal(without_subscript(name), without_subscript(other));
}

static bool find_name(formula_reader *in, span name, name_match match, term_id *found) {
    rule_set *set = in->set;
    unsigned meanings = 0;
    for (unsigned i = 0; i <= set->signature.count; i++) {
        const char *known = i < set->signature.count ? set->signature.parameters[i].name : "answer";
        if (match != MATCH_WITHOUT_SUBSCRIPT && names_match(name, known, match)) {
            *found = rules_add_place(set, (place){.argument = i});
            return true;
        }
    }
    for (size_t i = 0; i < set->alias_count; i++)
        if (names_match(name, set->aliases[i].name, match) && meanings++ <= in->meaning)
            *found = set->aliases[i].term;
    in->has_further_meaning |= meanings > in->meaning + 1;
    // par_i is par[i].
    for (unsigned i = 0;
         meanings == 0 && match == MATCH_WITHOUT_SUBSCRIPT && i < set->signature.count; i++) {
        if (rules_levels(set, i) > 0 &&
            names_match(name, set->signature.parameters[i].name, match)) {
            *found = rules_add_place(set, (place){i, 1, .steps = {rules_add_index(set, 0)}});
            return true;
        }
    }
    return meanings > 0;
}

// Statements slip between edge[i] and edges[i], or mat[i] and matrix[i].
static bool find_misspelt_array(formula_reader *in, span name, term_id *found) {
    enum { SHARED_LETTERS = 3 };
    size_t count = 0;
    bool has_step = in->rest.at < in->rest.end && *in->rest.at == '[';
    for (unsigned i = 0; has_step && i < in->set->signature.count; i++) {
        const char *known = in->set->signature.parameters[i].name;
        size_t shared = smaller(strlen(known), span_length(name));
        if (shared >= SHARED_LETTERS && memcmp(known, name.at, shared) == 0 && count++ == 0)
            *found = rules_add_place(in->set, (place){.argument = i});
    }
    return count == 1;
}

static term_id read_name(formula_reader *in, span name) {
    term_id found = 0;
    for (name_match match = 0; match < MATCH_KINDS; match++)
        if (find_name(in, name, match, &found))
            return found;
    if (find_misspelt_array(in, name, &found))
        return found;
    if (span_length(name) == 1 && (*name.at == 'i' || *name.at == 'j'))
        return rules_add_index(in->set, (unsigned)(*name.at - 'i'));
    if (!in->unknown.at)
        in->unknown = name;
    return span_equal(in->unknown, name) ? rules_add_term(in->set, (term){.kind = TERM_UNKNOWN})
                                         : reader_fail(in);
}

static term_id read_aggregate(formula_reader *in, term_kind kind, term_id items) {
    const term found = in->set->terms[items];
    // sum(grid[i]) would be one for each row.
    if (found.kind != TERM_PLACE ||
        (!found.place.is_length && term_has(in->set, items, TERM_INDEX) &&
         found.place.depth < rules_levels(in->set, found.place.argument)))
        return reader_fail(in);
    items = place_descend(in->set, items, rules_levels(in->set, found.place.argument));
    const place *place = &in->set->terms[items].place;
    in->failed |= place->depth == 0;
    for (unsigned i = 0; i < place->depth; i++)
        in->failed |= in->set->terms[place->steps[i]].kind > TERM_INDEX;
    term_id sought = items;
    if (kind == TERM_COUNT) {
        reader_expect(in, ",");
        sought = as_number(in, read_expression(in));
    }
    return rules_add_term(in->set, (term){kind, items, .right = sought});
}

static term_id length_of(formula_reader *in, term_id id) {
    term found = in->set->terms[id];
    if (found.kind != TERM_PLACE || found.place.is_length ||
        found.place.depth >= rules_levels(in->set, found.place.argument))
        return reader_fail(in);
    found.place.is_length = true;
    return rules_add_place(in->set, found.place);
}

static term_id read_call(formula_reader *in, span name) {
    term_id first = read_expression(in);
    const term found = in->set->terms[first];
    bool is_min = span_equal(name, span_of_text("min"));
    if (is_min || span_equal(name, span_of_text("max"))) {
        if (!reader_take(in, ","))
            return read_aggregate(in, is_min ? TERM_LEAST : TERM_GREATEST, first);
        do
            first = operate(in, is_min ? TERM_MIN : TERM_MAX, first, read_expression(in));
        while (reader_take(in, ","));
        return first;
    }
    if (span_equal(name, span_of_text("sum")))
        return read_aggregate(in, TERM_SUM, first);
    if (span_equal(name, span_of_text("count")))
        return read_aggregate(in, TERM_COUNT, first);
    if (span_equal(name, span_of_text("abs")))
        return operate(in, TERM_ABSOLUTE, first, first);
    if (span_equal(name, span_of_text("floor")))
        return operate(in, TERM_FLOOR, first, first);
    if (span_equal(name, span_of_text("len")))
        return length_of(in, first);
    if (span_equal(name, span_of_text("letters")) && found.kind == TERM_PLACE)
        return place_descend(in->set, first, rules_levels(in->set, found.place.argument));
    return reader_fail(in);
}

// Any name by itself that means nothing else is an index, as in grid[row][col]. So are i and j.
static term_id read_step(formula_reader *in, unsigned depth) {
    formula_reader ahead = *in;
    span name;
    if (reader_take_name(&ahead, &name) && reader_take(&ahead, "]")) {
        ahead.unknown = (span){0};
        bool is_named = span_length(name) == 1 && (*name.at == 'i' || *name.at == 'j');
        term_id id = is_named ? rules_add_index(in->set, (unsigned)(*name.at - 'i'))
                              : read_name(&ahead, name);
        in->rest = ahead.rest;
        return ahead.unknown.at ? rules_add_index(in->set, NAMED_INDICES + depth)
                                : as_number(in, id);
    }
    term_id step = as_number(in, read_expression(in));
    reader_expect(in, "]");
    return step;
}

// x[] is each item of x, and x[*] each number or string in it. On a number, both change nothing.
static term_id read_steps(formula_reader *in, term_id id) {
    unsigned first_open = MOST_STEPS;
    while (!in->failed && in->set->terms[id].kind == TERM_PLACE) {
        place place = in->set->terms[id].place;
        unsigned levels = rules_levels(in->set, place.argument);
        bool goes_deep = reader_take(in, "[*]");
        if (goes_deep || reader_take(in, "[]")) {
            size_t depth =
                larger(place.depth + 1, goes_deep ? depth_of_values(in->set, place.argument) : 0);
            id = place_descend(in->set, id, (unsigned)smaller(depth, levels));
            first_open =
                place.depth < levels ? (unsigned)smaller(first_open, place.depth) : first_open;
        } else if (reader_take(in, ".length") || reader_take(in, ".size")) {
            reader_take(in, "()");
            id = length_of(in, id);
        } else if (reader_take(in, "[")) {
            if (place.is_length || place.depth == levels)
                return reader_fail(in);
            place.steps[place.depth] = read_step(in, place.depth);
            place.depth++;
            id = rules_add_place(in->set, place);
        } else {
            break;
        }
    }
    in->first_open = first_open;
    return id;
}

static term_id read_character(formula_reader *in, span text) {
    int32_t character = 0;
    if (text.at == text.end ||
        utf8_decode(text.at, span_length(text), &character) != span_length(text))
        return reader_fail(in);
    return rules_add_number(in->set, character);
}

// A Korean name may have spaces, so it ends where the longest that is defined does.
static bool take_korean_name(formula_reader *in, span *name) {
    *name = (span){in->rest.at, in->rest.at};
    for (size_t i = 0; i < in->set->alias_count; i++) {
        formula_reader ahead = *in;
        const char *known = in->set->aliases[i].name;
        if (is_korean_byte(*known) && reader_take(&ahead, known) && ahead.rest.at > name->end)
            *name = (span){ahead.rest.at - strlen(known), ahead.rest.at};
    }
    in->rest.at = name->end;
    return name->end > name->at;
}

static term_id read_operand(formula_reader *in) {
    span text;
    term_id id;
    if (reader_take(in, "(")) {
        id = read_expression(in);
        reader_expect(in, ")");
    } else if (reader_take(in, "|")) {
        id = read_expression(in);
        id = operate(in, TERM_ABSOLUTE, id, id);
        reader_expect(in, "|");
    } else if (reader_take_quoted(in, &text)) {
        id = read_character(in, text);
    } else if (!take_korean_name(in, &text) && !reader_take_name(in, &text)) {
        id = has_digit_at(in, 0) ? read_number(in) : reader_fail(in);
    } else if (in->rest.at < in->rest.end && *in->rest.at == '(') {
        in->rest.at++;
        id = read_call(in, text);
        reader_expect(in, ")");
    } else {
        id = read_steps(in, read_name(in, text));
    }
    return id;
}

static term_id read_power(formula_reader *in) {
    if (in->failed || in->nesting == MOST_NESTING || in->set->term_count > MOST_TERMS)
        return reader_fail(in);
    in->nesting++;
    term_id id;
    if (reader_take(in, "-")) {
        id = rules_add_number(in->set, 0);
        id = operate(in, TERM_SUBTRACT, id, read_power(in));
    } else {
        id = read_operand(in);
        if (reader_take(in, "^") || reader_take(in, "**"))
            id = operate(in, TERM_POWER, id, read_power(in));
    }
    in->nesting--;
    return id;
}

static term_id read_product(formula_reader *in) {
    for (term_id id = read_power(in);;) {
        if (reader_take(in, "*") || reader_take(in, "x"))
            id = operate(in, TERM_MULTIPLY, id, read_power(in));
        else if (reader_take(in, "/"))
            id = operate(in, TERM_DIVIDE, id, read_power(in));
        else if (reader_take(in, "%"))
            id = operate(in, TERM_REMAINDER, id, read_power(in));
        else
            return id;
    }
}

term_id read_expression(formula_reader *in) {
    for (term_id id = read_product(in);;) {
        if (reader_take(in, "+"))
            id = operate(in, TERM_ADD, id, read_product(in));
        else if (reader_take(in, "-"))
            id = operate(in, TERM_SUBTRACT, id, read_product(in));
        else
            return id;
    }
}
