#include "rules/clause.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "rules/cells.h"
#include "rules/formula.h"

enum { MOST_CHOICES = 400 };

// It is part of an argument, and its steps are indices or numbers.
static term_id read_plain_place(formula_reader *in) {
    term_id id = read_expression(in);
    const term *found = &in->set->terms[id];
    in->failed |= found->kind != TERM_PLACE || found->place.is_length ||
                  found->place.argument == in->set->signature.count;
    for (unsigned i = 0; !in->failed && i < found->place.depth; i++)
        in->failed = in->set->terms[found->place.steps[i]].kind > TERM_INDEX;
    return id;
}

static place place_of(const formula_reader *in, term_id id) {
    return in->set->terms[id].place;
}

static bool take_column_name(formula_reader *in, span *name) {
    if (in->failed || reader_is_at_end(in) || !is_korean_byte(*in->rest.at))
        return reader_take_name(in, name);
    name->at = in->rest.at;
    while (in->rest.at < in->rest.end && *in->rest.at != ',' && *in->rest.at != ']')
        in->rest.at++;
    name->end = in->rest.at;
    return span_length(*name) < IDENTIFIER_ROOM;
}

// edges[i] = [u, v]
static void read_columns(formula_reader *in) {
    rule_set *set = in->set;
    place row = place_of(in, read_plain_place(in));
    in->failed |= !reader_take(in, "==") && !reader_take(in, "=");
    reader_expect(in, "[");
    if (in->failed || row.depth >= rules_type(set, row.argument).depth) {
        in->failed = true;
        return;
    }
    size_t count = 0;
    do {
        span name;
        place column = row;
        column.steps[column.depth++] = rules_add_number(set, (quantity)count++);
        in->failed |= !take_column_name(in, &name) || count > MOST_COLUMNS;
        bool is_new = !in->failed;
        for (size_t i = 0; is_new && i < set->alias_count; i++)
            is_new = !span_equal(name, span_of_text(set->aliases[i].name)) ||
                     place_of(in, set->aliases[i].term).argument != row.argument;
        if (is_new)
            rules_add_alias(set, name, rules_add_place(set, column));
    } while (reader_take(in, ","));
    reader_expect(in, "]");
    row.is_length = true;
    term_id length = rules_add_place(set, row), wanted = rules_add_number(set, (quantity)count);
    rules_add(set,
              (rule){RULE_FORMULA, .term = rules_add_operation(set, TERM_EQUAL, length, wanted)});
}

static void add_run(value *runs, int64_t first, int64_t last) {
    value run = value_array();
    for (int64_t each = first; each <= last && run.count <= MOST_CHOICES; each++)
        value_append(&run, value_integer(each));
    value_append(runs, run);
}

static bool take_class(formula_reader *in, value *runs) {
    static const struct {
        const char *name, *ends;
    } classes[] = {{"lowercase", "az"}, {"uppercase", "AZ"}, {"letters", "azAZ"},
                   {"digits", "09"},    {"space", "  "},     {"printable", "az  09AZ!/:@[`{~"}};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        if (!reader_take(in, classes[i].name))
            continue;
        for (const char *ends = classes[i].ends; *ends; ends += 2)
            add_run(runs, ends[0], ends[1]);
        return true;
    }
    return false;
}

// A digit stands for its character in a text.
static int64_t read_choice_end(formula_reader *in, bool is_text) {
    term_id id = reader_take(in, "true")    ? rules_add_number(in->set, 1)
                 : reader_take(in, "false") ? rules_add_number(in->set, 0)
                                            : read_expression(in);
    const term *found = &in->set->terms[id];
    quantity number = found->bounds.low;
    in->failed |= found->kind != TERM_NUMBER || fabsl(number) > 4e18L || number != floorl(number) ||
                  (is_text && (number < 0 || number > LAST_LETTER));
    return in->failed ? 0 : (int64_t)number + (is_text && number <= 9 ? '0' : 0);
}

// Adds a class, a range, a value, or the letters of a quoted text; or that text as a whole string.
static void read_choice(formula_reader *in, bool is_text, bool is_string, value *runs) {
    formula_reader ahead = *in;
    span text;
    if (is_text && take_class(in, runs))
        return;
    if (is_text && reader_take_quoted(&ahead, &text) && !reader_take(&ahead, "..")) {
        *in = ahead;
        value string = value_string(text),
              run = cells_of(&string, (value_type){.base = TYPE_STRING});
        value_free(&string);
        for (size_t i = 0; i < run.count; i++)
            in->failed |= run.items[i].integer < FIRST_LETTER;
        value_append(runs, is_string ? value_array() : run);
        if (is_string)
            value_append(&runs->items[runs->count - 1], run);
        return;
    }
    int64_t first = read_choice_end(in, is_text);
    add_run(runs, first, reader_take(in, "..") ? read_choice_end(in, is_text) : first);
}

// The runs take turns, so that the first few choices have one of each kind.
static value merge_runs(const value *runs, bool is_string) {
    value choices = value_array();
    for (size_t turn = 0; turn <= MOST_CHOICES; turn++) {
        for (const value *run = runs->items; run < runs->items + runs->count; run++) {
            if (turn >= run->count)
                continue;
            value choice = value_copy(&run->items[turn]);
            if (is_string && choice.kind != VALUE_ARRAY) {
                choice = value_array();
                value_append(&choice, run->items[turn]);
            }
            value_append(&choices, choice);
        }
    }
    return choices;
}

// x in 1, 2, 5..9      letters(s) in lowercase, '*'      target in nums
static void read_membership(formula_reader *in) {
    rule_set *set = in->set;
    term_id subject = read_plain_place(in);
    reader_expect(in, "in");
    if (in->failed)
        return;
    unsigned argument = place_of(in, subject).argument;
    subject = place_descend(set, subject, depth_of_values(set, argument));
    bool is_text = rules_is_text(set, argument);
    bool is_string = place_of(in, subject).depth < rules_levels(set, argument);
    formula_reader ahead = *in;
    term_id other = read_plain_place(&ahead);
    if (!ahead.failed && reader_is_at_end(&ahead)) {
        *in = ahead;
        unsigned source = place_of(in, other).argument;
        other = place_descend(set, other, rules_levels(set, source) - is_string);
        in->failed = source == argument || rules_is_text(set, source) != is_text ||
                     place_of(in, other).depth + is_string != rules_levels(set, source) ||
                     (!is_text && (rules_type(set, source).base == TYPE_FLOAT) !=
                                      (rules_type(set, argument).base == TYPE_FLOAT));
        rules_add(set, (rule){RULE_AMONG, subject, .other = other});
        return;
    }
    value runs = value_array();
    do
        read_choice(in, is_text, is_string, &runs);
    while (reader_take(in, ","));
    value choices = merge_runs(&runs, is_string);
    value_free(&runs);
    in->failed |= choices.count == 0 || choices.count > MOST_CHOICES ||
                  rules_type(set, argument).base == TYPE_FLOAT;
    rules_add(set, (rule){RULE_CHOICE, subject, .choices = choices});
}

// One past the last step that is an index, or 0.
static unsigned after_last_index(const rule_set *set, const place *place) {
    unsigned end = place->depth;
    while (end > 0 && set->terms[place->steps[end - 1]].kind != TERM_INDEX)
        end--;
    return end;
}

// distinct(u, v) is of the rows in which u and v are columns.
static void read_distinct(formula_reader *in) {
    rule_set *set = in->set;
    rule added = {RULE_DISTINCT, .term = read_plain_place(in)};
    place item = place_of(in, added.term);
    added.scope = in->first_open < MOST_STEPS ? in->first_open : 0;
    for (place column = item; !in->failed;) {
        bool goes_on = reader_take(in, ",");
        if (!goes_on && added.columns == 0)
            break;
        const term *last = &set->terms[column.steps[column.depth - (column.depth > 0)]];
        in->failed = column.depth < 2 || column.depth != item.depth ||
                     column.argument != item.argument || last->kind != TERM_NUMBER ||
                     last->bounds.low < 0 || last->bounds.low >= MOST_COLUMNS;
        added.columns |= in->failed ? 0 : 1u << (unsigned)last->bounds.low;
        if (!goes_on)
            break;
        column = place_of(in, read_plain_place(in));
    }
    if (in->failed)
        return;
    item.depth -= added.columns != 0;
    added.term = rules_add_place(set, item);
    if (after_last_index(set, &item) == 0) {
        in->failed = item.depth == rules_levels(set, item.argument);
        added.term = in->failed ? added.term : place_descend(set, added.term, item.depth + 1);
    }
    rules_add(set, added);
}

// Of an array's items; or, given a column, of the rows by that column.
static void read_order(formula_reader *in, rule_kind kind, bool is_strict) {
    term_id id = read_plain_place(in);
    place item = place_of(in, id);
    if (in->failed)
        return;
    if (in->first_open == MOST_STEPS && item.depth < rules_levels(in->set, item.argument))
        id = place_descend(in->set, id, item.depth + 1);
    item = place_of(in, id);
    unsigned end = after_last_index(in->set, &item);
    in->failed = end == 0;
    rules_add(in->set, (rule){kind, id, .scope = end - 1});
    if (is_strict)
        rules_add(in->set, (rule){RULE_DISTINCT, id, .scope = end - 1});
}

// The least that an edge's first end may be, or the most that its second may, by the rules so far.
static term_id find_last_vertex(formula_reader *in, place end, bool is_greatest) {
    rule_set *set = in->set;
    end.steps[end.depth++] = rules_add_number(set, is_greatest);
    term best = {.kind = TERM_UNKNOWN};
    for (size_t i = 0; i < set->rule_count; i++) {
        const term *formula = &set->terms[set->rules[i].term];
        if (formula->kind != TERM_LESS && formula->kind != TERM_AT_MOST)
            continue;
        const term *side = &set->terms[is_greatest ? formula->left : formula->right];
        term_id bound = is_greatest ? formula->right : formula->left;
        if (side->kind == TERM_PLACE && place_covers(set, &side->place, &end) &&
            !term_has(set, bound, TERM_INDEX) && term_has(set, bound, TERM_PLACE) == is_greatest)
            best = (term){formula->kind, .left = bound};
    }
    if (best.kind == TERM_UNKNOWN)
        return reader_fail(in);
    term_id margin = rules_add_number(set, best.kind == TERM_LESS);
    return rules_add_operation(set, is_greatest ? TERM_SUBTRACT : TERM_ADD, best.left, margin);
}

// A tree is a connected graph with one edge fewer than it has vertices.
static void read_graph(formula_reader *in, rule_kind kind, bool is_tree) {
    rule_set *set = in->set;
    place edges = place_of(in, read_plain_place(in));
    value_type type = rules_type(set, edges.argument);
    if (is_tree && type.base == TYPE_TREE_NODE)
        return;
    in->failed |= edges.depth > 0 || (type.base != TYPE_INT && type.base != TYPE_LONG) ||
                  (type.depth != 2 && !(is_tree && type.depth == 1));
    if (in->failed)
        return;
    rule added = {type.depth == 1 ? RULE_PARENTS : kind,
                  .term = place_descend(set, rules_add_place(set, edges), 1)};
    if (added.kind == RULE_CONNECTED) {
        added.other = find_last_vertex(in, place_of(in, added.term), false);
        added.last = find_last_vertex(in, place_of(in, added.term), true);
        edges.is_length = true;
        term_id least = rules_add_operation(set, TERM_SUBTRACT, added.last, added.other);
        term_id length = rules_add_place(set, edges);
        rules_add(set, (rule){RULE_FORMULA,
                              .term = rules_add_operation(set, is_tree ? TERM_EQUAL : TERM_AT_MOST,
                                                          least, length)});
    }
    rules_add(set, added);
}

static void read_property(formula_reader *in) {
    static const struct {
        const char *name;
        rule_kind kind;
        bool is_strict;
    } properties[] = {{"distinct", RULE_DISTINCT, false}, {"sorted", RULE_SORTED, false},
                      {"reversed", RULE_REVERSED, false}, {"increasing", RULE_SORTED, true},
                      {"simple", RULE_SIMPLE, false},     {"decreasing", RULE_REVERSED, true},
                      {"acyclic", RULE_ACYCLIC, false},   {"connected", RULE_CONNECTED, false},
                      {"tree", RULE_CONNECTED, true}};
    size_t i = 0;
    while (i < COUNT_OF(properties) && !reader_take(in, properties[i].name))
        i++;
    in->failed |= i == COUNT_OF(properties) || !reader_take(in, "(");
    if (in->failed)
        return;
    if (properties[i].kind == RULE_DISTINCT)
        read_distinct(in);
    else if (properties[i].kind < RULE_SIMPLE)
        read_order(in, properties[i].kind, properties[i].is_strict);
    else
        read_graph(in, properties[i].kind, properties[i].is_strict);
    reader_expect(in, ")");
}

static void read_formulas_and_definitions(formula_reader *in) {
    const formula_reader start = *in;
    if (read_formulas(in)) {
        *in = start;
        in->failed |= read_formulas(in);
    }
}

static bool read_as(rule_set *set, span text, void (*read)(formula_reader *in)) {
    rule_mark mark = rules_mark(set);
    formula_reader in = {.has_further_meaning = true};
    for (unsigned meaning = 0; !in.failed && in.has_further_meaning; meaning++) {
        in = (formula_reader){set, text, .meaning = meaning};
        read(&in);
        in.failed |= !reader_is_at_end(&in) || in.unknown.at || set->term_count > MOST_TERMS ||
                     meaning > MOST_PARAMETERS;
    }
    if (in.failed)
        rules_return_to(set, mark);
    return !in.failed;
}

bool rules_read_clause(rule_set *set, span text) {
    return read_as(set, text, read_property) || read_as(set, text, read_columns) ||
           read_as(set, text, read_membership) || read_as(set, text, read_formulas_and_definitions);
}
