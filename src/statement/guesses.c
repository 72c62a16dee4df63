#include "statement/guesses.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "rules/check.h"
#include "rules/inputs.h"

static void find_bounds(rule_set *set) {
    contradiction impossible; // the examples obey the rules, so it is only of empty arrays' items
    rules_find_bounds(set, &impossible);
}

static bool has_gap(const made_input *failure) {
    return failure->gap.lacks_low || failure->gap.lacks_high;
}

static bool is_said_already(const statement_reading *reading, span clauses) {
    for (size_t i = 0; i < reading->line_count; i++)
        if (span_holds(span_of(&reading->lines[i].notation), clauses) && reading->lines[i].notation.bytes + reading->lines[i].notation.length != clauses.end)
            return true;
    return false;
}

static void guess(phrase_reader *in, const char *meaning, const captures *names) {
    rule_set *set = &in->reading->rules;
    buffer *notation = &in->reading->lines[in->line].notation;
    size_t length = notation->length;
    rule_mark mark = rules_mark(set);
    if (!phrases_read_meaning(in, meaning, names))
        return;
    span added = span_of(notation);
    added.at += length > 0 ? length + strlen("; ") : 0;
    if (is_said_already(in->reading, added)) {
        rules_return_to(set, mark);
        notation->length = length;
    }
}

void guess_of_arguments(phrase_reader *in, const char *meaning) {
    const signature *signature = &in->reading->rules.signature;
    bool is_of_pairs = strstr(meaning, "$m");
    for (size_t n = 0; n < signature->count; n++) {
        for (size_t m = 0; m < (is_of_pairs ? signature->count : 1); m++) {
            captures names = {0};
            names.of['m' - 'a'] = span_of_text(signature->parameters[m].name);
            names.of['n' - 'a'] = span_of_text(signature->parameters[n].name);
            if (!is_of_pairs || m != n)
                guess(in, meaning, &names);
        }
    }
}

// How many rows in all the examples follow another.
static size_t count_further_rows(const statement_reading *reading, unsigned argument) {
    size_t count = 0;
    for (size_t i = 0; i < reading->example_count; i++)
        count += larger(reading->examples[i].cells.arguments[argument].count, 1) - 1;
    return count;
}

// A guess must not leave us without inputs.
static void guess_if_possible(phrase_reader *in, const char *meaning, const captures *names) {
    rule_set *set = &in->reading->rules;
    buffer *notation = &in->reading->lines[in->line].notation;
    size_t length = notation->length;
    rule_mark mark = rules_mark(set);
    guess(in, meaning, names);
    made_input failure;
    find_bounds(set);
    if (set->rule_count > mark.rules && !inputs_try(set, &failure)) {
        rules_return_to(set, mark);
        notation->length = length;
        find_bounds(set);
    }
}

static void guess_of_pair(phrase_reader *in, unsigned first, unsigned second, const captures *names) {
    const rule_set *set = &in->reading->rules;
    unsigned levels = rules_levels(set, first) + rules_levels(set, second);
    if (levels == 0) {
        guess_if_possible(in, first < second ? "$m != $n" : "", names);
        guess_if_possible(in, "$m <= $n", names);
    } else if (rules_levels(set, first) == 0) {
        guess_if_possible(in, "$m == $n.length", names);
        guess_if_possible(in, "$m in $n", names);
    } else if (rules_levels(set, second) > 0 && first < second) {
        guess_if_possible(in, "$m.length == $n.length", names);
    }
}

void guess_what_is_shared(phrase_reader *in) {
    enum { TELLING_ROWS = 4 }; // of strings, which are often equally long by chance
    static const char *const traits[] = {"distinct($n[*])", "distinct($n[])", "sorted($n)",
                                         "$n.length == $n[i].length", "$n[i][0] != $n[i][1]",
                                         "$n[i][0] <= $n[i][1]", "simple($n)", "tree($n)",
                                         "connected($n)", "distinct($n[i][1])"};
    statement_reading *reading = in->reading;
    const signature *signature = &reading->rules.signature;
    bool is_complete = reading_is_complete(reading);
    in->line = reading_add_line(reading, LINE_SHARED, span_of_text(""));
    in->is_guess = true;
    for (unsigned n = 0; n < signature->count; n++) {
        captures names = {0};
        names.of['n' - 'a'] = span_of_text(signature->parameters[n].name);
        value_type type = signature->parameters[n].type;
        size_t rows = type.depth > 0 ? count_further_rows(reading, n) : 0;
        if (rows >= (type.depth > 1 ? 1 : TELLING_ROWS) && type.base < TYPE_LIST_NODE)
            guess_if_possible(in, "$n[i].length == $n[0].length", &names);
        for (size_t i = 0; !is_complete && rules_levels(&reading->rules, n) > 0 && i < COUNT_OF(traits); i++)
            guess_if_possible(in, traits[i], &names);
        for (unsigned m = 0; !is_complete && reading->example_count > 1 && m < signature->count; m++) {
            names.of['m' - 'a'] = span_of_text(signature->parameters[m].name);
            if (m != n)
                guess_of_pair(in, m, n, &names);
        }
    }
}

// Whether some rule tells one column at that depth from another.
static bool has_columns(const rule_set *set, const rule_gap *gap) {
    for (const term *each = set->terms; gap->depth > 0 && each < set->terms + set->term_count; each++) {
        const place *place = &each->place;
        if (each->kind == TERM_PLACE && place->argument == gap->argument && place->depth == gap->depth && !place->is_length &&
            set->terms[place->steps[gap->depth - 1]].kind == TERM_NUMBER && set->terms[place->steps[gap->depth - 1]].bounds.low > 0)
            return !gap->is_length && !rules_is_text(set, gap->argument);
    }
    return false;
}

static void name_gap(const rule_set *set, const rule_gap *gap, buffer *name) {
    static const char *const steps[MOST_STEPS] = {"[i]", "[j]", "[]", "[]", "[]"};
    buffer_add_text(name, set->signature.parameters[gap->argument].name);
    for (unsigned i = 0; i < gap->depth; i++) {
        if (i + 1 == gap->depth && has_columns(set, gap))
            buffer_printf(name, "[%u]", gap->column);
        else
            buffer_add_text(name, steps[i]);
    }
    buffer_add_text(name, gap->is_length ? ".length" : "");
}

static void gather_examples(const statement_reading *reading, const rule_gap *gap, bool has_column,
                            const value *from, unsigned depth, value *found) {
    if (depth == gap->depth)
        value_append(found, gap->is_length ? value_integer(from->count) : *from);
    for (size_t i = 0; depth < gap->depth && i < from->count; i++)
        if (!has_column || depth + 1 < gap->depth || i == gap->column)
            gather_examples(reading, gap, has_column, &from->items[i], depth + 1, found);
}

static int by_value(const void *a, const void *b) {
    return value_compare(a, b);
}

static void write_letters(const value *codes, buffer *out) {
    for (size_t i = 0; i < codes->count; i++) {
        int64_t code = codes->items[i].integer;
        if (i == 0 || code != codes->items[i - 1].integer)
            buffer_printf(out, code == '\'' || code < ' ' || code > '~' ? "%s%d" : "%s'%c'", i > 0 ? ", " : "", (int)code);
    }
}

static void write_bound(const value *cell, buffer *out) {
    if (cell->kind == VALUE_FLOAT)
        buffer_printf(out, "%.17g", cell->real);
    else
        buffer_add_integer(out, cell->integer);
}

// A length whose least is not stated is taken to start from 1.
static void write_guess(const rule_set *set, const rule_gap *gap, span name, const value *seen, buffer *out) {
    bool is_letter = rules_is_text(set, gap->argument) && !gap->is_length;
    if (gap->lacks_low && !is_letter) {
        bool starts_at_one = gap->is_length && !gap->lacks_high && seen->items->integer > 1;
        write_bound(starts_at_one ? &(value){VALUE_INTEGER, .integer = 1} : seen->items, out);
        buffer_add_text(out, " <= ");
    }
    buffer_add(out, name.at, span_length(name));
    if (is_letter) {
        buffer_add_text(out, " in ");
        write_letters(seen, out);
    } else if (gap->lacks_high) {
        buffer_add_text(out, " <= ");
        write_bound(&seen->items[seen->count - 1], out);
    }
}

static bool fill_gap(phrase_reader *in, const rule_gap *gap) {
    statement_reading *reading = in->reading;
    value seen = value_array();
    for (size_t i = 0; i < reading->example_count; i++)
        gather_examples(reading, gap, has_columns(&reading->rules, gap), &reading->examples[i].cells.arguments[gap->argument], 0, &seen);
    buffer name = {0}, clause = {0};
    name_gap(&reading->rules, gap, &name);
    in->line = reading_add_line(reading, LINE_GAP, span_of(&name));
    in->is_guess = true;
    reading->lines[in->line].is_in_doubt = gap->lacks_low && gap->lacks_high && !gap->is_length;
    reading->states_limits &= !gap->lacks_high || gap->depth > 0;
    if (seen.count > 0) {
        qsort(seen.items, seen.count, sizeof *seen.items, by_value);
        write_guess(&reading->rules, gap, span_of(&name), &seen, &clause);
    }
    captures found = {.of = {span_of(&clause)}};
    bool good = seen.count > 0 && phrases_read_meaning(in, "$a", &found);
    buffer_free(&name);
    buffer_free(&clause);
    value_free(&seen);
    return good;
}

bool guess_missing_bounds(phrase_reader *in, made_input *failure) {
    enum { MOST_GAPS = 40 };
    for (size_t i = 0; i < MOST_GAPS; i++) {
        find_bounds(&in->reading->rules);
        if (inputs_try(&in->reading->rules, failure))
            return true;
        if (!has_gap(failure) || !fill_gap(in, &failure->gap))
            break;
    }
    return false;
}
