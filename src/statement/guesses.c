#include "statement/guesses.h"

#include "base/array.h"
#include "rules/inputs.h"

static captures name_pair(const signature *signature, unsigned m, unsigned n) {
    captures names = {0};
    names.of['m' - 'a'] = span_of_text(signature->parameters[m].name);
    names.of['n' - 'a'] = span_of_text(signature->parameters[n].name);
    return names;
}

bool guess_of_arguments(phrase_reader *in, span meaning, unsigned arguments) {
    const signature *signature = &in->reading->rules.signature;
    bool is_of_pairs = span_holds(meaning, span_of_text("$m")), has_held = false;
    for (unsigned n = 0; n < signature->count; n++) {
        for (unsigned m = 0; m < signature->count; m++) {
            captures names = name_pair(signature, m, n);
            if ((arguments >> m & arguments >> n & 1) && (m != n) == is_of_pairs)
                has_held |= phrases_read_meaning(in, meaning, &names);
        }
    }
    return has_held;
}

// How many rows in all the examples follow another.
static size_t count_further_rows(const statement_reading *reading, unsigned argument) {
    size_t count = 0;
    for (size_t i = 0; i < reading->example_count; i++)
        count += larger(reading->examples[i].cells.arguments[argument].count, 1) - 1;
    return count;
}

// A guess must not leave us without inputs.
static void guess_if_possible(phrase_reader *in, const char *meaning, unsigned m, unsigned n) {
    enum { ATTEMPTS = 10 };
    rule_set *set = &in->reading->rules;
    reading_mark mark = phrases_mark(in);
    captures names = name_pair(&set->signature, m, n);
    phrases_read_meaning(in, span_of_text(meaning), &names);
    made_input failure;
    if (set->rule_count > mark.rules.rules && !inputs_try(set, ATTEMPTS, &failure))
        phrases_return_to(in, mark);
}

static void guess_of_pair(phrase_reader *in, unsigned m, unsigned n) {
    const rule_set *set = &in->reading->rules;
    bool is_number = rules_levels(set, m) == 0;
    if (is_number && rules_levels(set, n) > 0) {
        guess_if_possible(in, "$m == $n.length", m, n);
        guess_if_possible(in, "$m < $n.length", m, n);
        guess_if_possible(in, "$m <= $n.length", m, n);
    } else if (rules_levels(set, n) > 0) {
        guess_if_possible(in, "$m.length == $n.length", m, n);
    } else if (is_number) {
        guess_if_possible(in, "$m != $n", m, n);
        guess_if_possible(in, "$m <= $n", m, n);
    }
    if (rules_type(set, n).depth == 1)
        guess_if_possible(in, "$m in $n", m, n);
}

static void guess_in_doubt(phrase_reader *in, unsigned n) {
    static const char *const of_arrays[] = {"distinct($n[*])", "distinct($n[])", "sorted($n)",
                                            "$n.length == $n[i].length"};
    static const char *const of_edges[] = {
        "$n[i][0] != $n[i][1]", "$n[i][0] <= $n[i][1]", "simple($n)",        "tree($n)",
        "connected($n)",        "distinct($n[i][0])",   "distinct($n[i][1])"};
    const rule_set *set = &in->reading->rules;
    for (size_t i = 0; i < COUNT_OF(of_arrays); i++)
        guess_if_possible(in, of_arrays[i], n, n);
    for (size_t i = 0; rules_have_columns(set, n) && i < COUNT_OF(of_edges); i++)
        guess_if_possible(in, of_edges[i], n, n);
    for (unsigned m = 0; in->reading->example_count > 1 && m < set->signature.count; m++)
        if (m != n)
            guess_of_pair(in, m, n);
}

void guess_what_is_shared(phrase_reader *in) {
    enum { TELLING_ROWS = 4 }; // of strings, which are often equally long by chance
    statement_reading *reading = in->reading;
    bool is_in_doubt = !reading_is_complete(reading);
    in->line = reading_add_line(reading, LINE_SHARED, span_of_text(""));
    in->is_guess = true;
    for (unsigned n = 0; n < reading->rules.signature.count; n++) {
        value_type type = rules_type(&reading->rules, n);
        size_t rows = type.depth > 0 ? count_further_rows(reading, n) : 0;
        if (rows >= (type.depth > 1 ? 1 : TELLING_ROWS) && type.base < TYPE_LIST_NODE)
            guess_if_possible(in, "$n[i].length == $n[0].length", n, n);
        if (is_in_doubt)
            guess_in_doubt(in, n);
    }
}
