#include "statement/gaps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/inputs.h"

// Some cells, strings or lengths of an argument.
typedef struct {
    rule_gap gap;
    bool is_column; // only those whose second step is the gap's
} open_place;

static void write_place(const rule_set *set, const open_place *open, buffer *out) {
    buffer_add_text(out, set->signature.parameters[open->gap.argument].name);
    for (unsigned i = 0; i < open->gap.depth; i++) {
        if (i == 1 && open->is_column)
            buffer_printf(out, "[%u]", open->gap.path[1]);
        else
            buffer_add_text(out, i == 0 ? "[i]" : i == 1 ? "[j]" : "[]");
    }
    buffer_add_text(out, open->gap.is_length ? ".length" : "");
}

static void gather(const open_place *open, const value *from, unsigned depth, value *found) {
    if (depth == open->gap.depth)
        value_append(found, open->gap.is_length ? value_integer(from->count) : value_copy(from));
    for (size_t i = 0; depth < open->gap.depth && i < from->count; i++)
        if (!open->is_column || depth != 1 || i == open->gap.path[1])
            gather(open, &from->items[i], depth + 1, found);
}

static int by_value(const void *a, const void *b) {
    return value_compare(a, b);
}

// What the examples have there: in order, and each once.
static value find_in_examples(const statement_reading *reading, const open_place *open) {
    value all = value_array(), seen = value_array();
    for (size_t i = 0; i < reading->example_count; i++)
        gather(open, &reading->examples[i].cells.arguments[open->gap.argument], 0, &all);
    if (all.count > 0)
        qsort(all.items, all.count, sizeof *all.items, by_value);
    for (size_t i = 0; i < all.count; i++)
        if (i == 0 || value_compare(&all.items[i - 1], &all.items[i]) != 0)
            value_append(&seen, value_copy(&all.items[i]));
    value_free(&all);
    return seen;
}

static void write_choice(const value *cell, buffer *out) {
    if (cell->kind == VALUE_ARRAY) {
        value string = cells_to_value(cell, (value_type){.base = TYPE_STRING}, NULL);
        buffer_printf(out, "\"%s\"", string.text);
        value_free(&string);
    } else {
        bool is_plain = cell->integer >= ' ' && cell->integer <= '~' && cell->integer != '\'';
        buffer_printf(out, is_plain ? "'%c'" : "%d", (int)cell->integer);
    }
}

static void write_bound(const value *cell, buffer *out) {
    if (cell->kind == VALUE_FLOAT)
        buffer_printf(out, "%.17g", cell->real);
    else
        buffer_add_integer(out, cell->integer);
}

// A length of which only the least is not stated is taken to start from 1.
static void write_guess(const rule_set *set, const open_place *open, const value *seen,
                        buffer *out) {
    const rule_gap *gap = &open->gap;
    bool is_text = rules_is_text(set, gap->argument) && !gap->is_length;
    if (gap->lacks_low && !is_text) {
        bool starts_at_one = gap->is_length && !gap->lacks_high && seen->items->integer > 1;
        write_bound(starts_at_one ? &(value){VALUE_INTEGER, .integer = 1} : seen->items, out);
        buffer_add_text(out, " <= ");
    }
    write_place(set, open, out);
    for (size_t i = 0; is_text && i < seen->count; i++) {
        buffer_add_text(out, i == 0 ? " in " : ", ");
        write_choice(&seen->items[i], out);
    }
    if (gap->lacks_high && !is_text) {
        buffer_add_text(out, " <= ");
        write_bound(&seen->items[seen->count - 1], out);
    }
}

static bool keep_to_examples(phrase_reader *in, const open_place *open) {
    value seen = find_in_examples(in->reading, open);
    buffer clause = {0};
    if (seen.count > 0)
        write_guess(&in->reading->rules, open, &seen, &clause);
    bool good = seen.count > 0 &&
                phrases_read_meaning(in, span_of_text("$a"), &(captures){.of = {span_of(&clause)}});
    buffer_free(&clause);
    value_free(&seen);
    return good;
}

// Whether a string is likely to be a time, a sum or a command, which random letters would not be.
static bool has_format(const statement_reading *reading, const open_place *open) {
    enum { FEW_LETTERS = 4, FEW_WORDS = 4 };
    value letters = find_in_examples(reading, open);
    size_t digits = 0, signs = 0, count = letters.count;
    for (size_t i = 0; i < count; i++) {
        int64_t code = letters.items[i].integer;
        digits += code >= '0' && code <= '9';
        signs += code == ' ' && open->gap.depth > 1; // it parts the fields of a record
        signs += code > ' ' && code <= '~' && !isalnum((int)code) && !strchr("!?,'", (int)code);
    }
    value_free(&letters);
    open_place strings = *open;
    strings.gap.depth--;
    value words = find_in_examples(reading, &strings);
    bool is_vocabulary = strings.gap.depth > 0 && words.count <= FEW_WORDS;
    value_free(&words);
    return count > FEW_LETTERS && (is_vocabulary || signs > 0 || (digits > 0 && digits < count));
}

static bool fill_gap(phrase_reader *in, const rule_gap *gap) {
    statement_reading *reading = in->reading;
    open_place open = {*gap, gap->depth > 1 && rules_have_columns(&reading->rules, gap->argument)};
    buffer name = {0};
    write_place(&reading->rules, &open, &name);
    in->line = reading_add_line(reading, LINE_GAP, span_of(&name));
    buffer_free(&name);
    reading->lines[in->line].is_in_doubt = gap->lacks_low && gap->lacks_high && !gap->is_length;
    reading->states_limits &= !gap->lacks_high || gap->depth > 0;
    if (rules_type(&reading->rules, gap->argument).base == TYPE_STRING && !gap->is_length &&
        has_format(reading, &open)) {
        open_place strings = open;
        strings.gap.depth--;
        if (keep_to_examples(in, &strings))
            return true;
    }
    return keep_to_examples(in, &open);
}

bool gaps_fill(phrase_reader *in) {
    enum { MOST_GAPS = 40, ATTEMPTS = 200 };
    in->is_guess = true;
    for (size_t i = 0; i < MOST_GAPS; i++) {
        made_input failure;
        size_t before = in->reading->rules.rule_count;
        if (inputs_try(&in->reading->rules, ATTEMPTS, &failure))
            return true;
        if (!gap_is_found(&failure.gap) || !fill_gap(in, &failure.gap) ||
            in->reading->rules.rule_count == before)
            break;
    }
    return false;
}
