#include "rules/formula.h"

#include "base/array.h"
#include "rules/check.h"

enum { MOST_OPERANDS = 24 };

typedef enum {
    IS_EQUAL,
    IS_AT_MOST,
    IS_LESS,
    IS_AT_LEAST,
    IS_MORE,
    IS_UNEQUAL,
    NO_RELATION
} relation;

static relation take_relation(formula_reader *in) {
    static const struct {
        const char *sign;
        relation relation;
    } signs[] = {{"<=", IS_AT_MOST}, {">=", IS_AT_LEAST}, {"==", IS_EQUAL}, {"!=", IS_UNEQUAL},
                 {"<", IS_LESS},     {">", IS_MORE},      {"=", IS_EQUAL}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (reader_take(in, signs[i].sign))
            return signs[i].relation;
    return NO_RELATION;
}

// What a is to c, if it is `first` to b, and b is `second` to c.
static relation follow(relation first, relation second) {
    if (first >= IS_UNEQUAL || second >= IS_UNEQUAL)
        return NO_RELATION;
    if (first != IS_EQUAL && second != IS_EQUAL &&
        (first >= IS_AT_LEAST) != (second >= IS_AT_LEAST))
        return NO_RELATION;
    return first > second ? first : second;
}

static term_id compare(formula_reader *in, term_id a, relation relation, term_id b) {
    static const term_kind kinds[] = {TERM_EQUAL,   TERM_AT_MOST, TERM_LESS,
                                      TERM_AT_MOST, TERM_LESS,    TERM_UNEQUAL};
    bool has_string = in->set->terms[a].kind == TERM_KEY || in->set->terms[b].kind == TERM_KEY;
    in->failed |= has_string && relation != IS_EQUAL && relation != IS_UNEQUAL;
    bool is_turned = relation == IS_AT_LEAST || relation == IS_MORE;
    return rules_add_operation(in->set, kinds[relation], is_turned ? b : a, is_turned ? a : b);
}

// Lists of operands, with a relation after each list but the last: 1 <= a, b < n.
typedef struct {
    term_id operands[MOST_OPERANDS];
    size_t list_of[MOST_OPERANDS], count;
    relation relations[MOST_OPERANDS];
} chain;

// A number in a list means that the comma ends the chain, as in "a < 5, 1 < b".
static void read_list(formula_reader *in, chain *chain, size_t list) {
    size_t first = chain->count;
    bool has_number = false;
    do {
        term_id operand = as_number(in, read_expression(in));
        has_number |= in->set->terms[operand].kind == TERM_NUMBER;
        in->failed |= chain->count == MOST_OPERANDS;
        if (!in->failed) {
            chain->list_of[chain->count] = list;
            chain->operands[chain->count++] = operand;
        }
    } while (reader_take(in, ","));
    in->failed |= has_number && chain->count > first + 1;
}

// It compares each operand with all that follow it, so that whichever of them is decided first
// leaves room for the rest.
static term_id read_chain(formula_reader *in) {
    chain chain = {0};
    size_t lists = 0;
    do
        read_list(in, &chain, lists);
    while (!in->failed && (chain.relations[lists++] = take_relation(in)) != NO_RELATION);
    if (in->failed || lists < 2)
        return reader_fail(in);
    term_id all = 0;
    for (size_t a = 0, count = 0; a < chain.count; a++) {
        for (size_t b = a + 1; b < chain.count; b++) {
            size_t from = chain.list_of[a], to = chain.list_of[b];
            relation between = from == to ? NO_RELATION : chain.relations[from];
            while (++from < to)
                between = follow(between, chain.relations[from]);
            if (between == NO_RELATION)
                continue;
            term_id one = compare(in, chain.operands[a], between, chain.operands[b]);
            // In 0 <= p[i] <= i, the 0 says nothing of i.
            if (to > chain.list_of[a] + 1 && !formula_is_closed(in->set, one))
                continue;
            all = count++ == 0 ? one : rules_add_operation(in->set, TERM_AND, all, one);
        }
    }
    return all;
}

static term_id read_conjunction(formula_reader *in) {
    term_id all = read_chain(in);
    while (reader_take(in, "and") || reader_take(in, "&&"))
        all = rules_add_operation(in->set, TERM_AND, all, read_chain(in));
    return all;
}

static term_id read_condition(formula_reader *in) {
    term_id any = read_conjunction(in);
    while (reader_take(in, "or"))
        any = rules_add_operation(in->set, TERM_OR, any, read_conjunction(in));
    return any;
}

// n == grid[i].length makes n the first row's length, and then holds the other rows to it.
static term_id first_of_lengths(rule_set *set, term_id id) {
    term found = set->terms[id];
    if (found.kind != TERM_PLACE || !found.place.is_length)
        return id;
    for (unsigned i = 0; i < found.place.depth; i++)
        if (set->terms[found.place.steps[i]].kind == TERM_INDEX)
            found.place.steps[i] = rules_add_number(set, 0);
    return rules_add_place(set, found.place);
}

// Defines the unknown name so that `side`, which holds it, comes to `known`.
static bool solve(formula_reader *in, term_id side, term_id known) {
    rule_set *set = in->set;
    const term whole = set->terms[side];
    if (whole.kind == TERM_UNKNOWN) {
        rules_add_alias(set, in->unknown, known);
        return true;
    }
    if (whole.kind < TERM_ADD || whole.kind > TERM_MULTIPLY)
        return false;
    bool is_left = term_has(set, whole.left, TERM_UNKNOWN);
    term_id inner = is_left ? whole.left : whole.right, other = is_left ? whole.right : whole.left;
    if (term_has(set, other, TERM_UNKNOWN) || (whole.kind == TERM_SUBTRACT && !is_left))
        return false;
    static const term_kind inverses[] = {TERM_SUBTRACT, TERM_ADD, TERM_DIVIDE};
    known = rules_add_operation(set, inverses[whole.kind - TERM_ADD], known, other);
    return solve(in, inner,
                 whole.kind == TERM_MULTIPLY ? rules_add_operation(set, TERM_FLOOR, known, known)
                                             : known);
}

static bool define_unknown(formula_reader *in, term_id id) {
    const term whole = in->set->terms[id];
    if (whole.kind == TERM_AND)
        return define_unknown(in, whole.left) || define_unknown(in, whole.right);
    if (whole.kind != TERM_EQUAL)
        return false;
    bool is_left = term_has(in->set, whole.left, TERM_UNKNOWN);
    term_id known = is_left ? whole.right : whole.left;
    return !term_has(in->set, known, TERM_UNKNOWN) && term_has(in->set, known, TERM_PLACE) &&
           solve(in, is_left ? whole.left : whole.right, first_of_lengths(in->set, known));
}

static void add_formulas(formula_reader *in, term_id id, const term_id *condition) {
    const term whole = in->set->terms[id];
    if (whole.kind == TERM_AND) {
        add_formulas(in, whole.left, condition);
        add_formulas(in, whole.right, condition);
        return;
    }
    // A part without the condition's index, such as 0 < n of 0 <= p[i] < n for i > 0, always holds.
    term_id conditional = condition ? rules_add_operation(in->set, TERM_IF, *condition, id) : id;
    if (term_has(in->set, id, TERM_PLACE) && formula_is_closed(in->set, conditional))
        id = conditional;
    in->failed |= !formula_is_closed(in->set, id);
    rules_add(in->set, (rule){RULE_FORMULA, .term = id});
}

bool read_formulas(formula_reader *in) {
    term_id formula = read_condition(in);
    bool has_condition = reader_take(in, "for");
    term_id condition = has_condition ? read_condition(in) : formula;
    in->failed |= !reader_is_at_end(in) || in->set->terms[formula].size >= MOST_TERMS;
    if (in->failed)
        return false;
    if (in->unknown.at) {
        in->failed = !define_unknown(in, formula);
        return !in->failed;
    }
    add_formulas(in, formula, has_condition ? &condition : NULL);
    return false;
}
