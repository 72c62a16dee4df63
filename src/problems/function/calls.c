#include "problems/function/calls.h"

#include "base/array.h"
#include "rules/check.h"
#include "statement/description.h"
#include "values/notation.h"
#include "values/varying.h"

static const rule *find_broken(const function_problem *function, const value *arguments,
                               const value *answer, bool with_guesses) {
    call_cells cells = call_cells_of(function_signature(function), arguments, answer);
    const rule *broken = rules_find_broken(&function->reading.rules, &cells, with_guesses);
    call_cells_free(&cells);
    return broken;
}

bool call_admit(const function_problem *function, bool with_guesses, buffer *input,
                locale_id locale, buffer *why) {
    const signature *called = function_signature(function);
    value arguments[MOST_PARAMETERS];
    notation_error error = {.locale = locale};
    if (!arguments_read(span_of(input), called, arguments, &error)) {
        buffer_append(why, &error.message);
        buffer_free(&error.message);
        return false;
    }
    const rule *broken = find_broken(function, arguments, NULL, with_guesses);
    if (broken) {
        buffer_add_text(why, tr(locale, "the statement says: "));
        reading_write_line(why, &function->reading.lines[broken->line], locale);
    }
    input->length = 0;
    arguments_write_lines(input, called, arguments);
    values_free(arguments, called->count);
    return !broken;
}

static bool obeys_rules(const function_problem *function, span input, const value *answer,
                        bool with_guesses) {
    value arguments[MOST_PARAMETERS];
    if (!arguments_read(input, function_signature(function), arguments, NULL))
        return false;
    bool obeys = !find_broken(function, arguments, answer, with_guesses);
    values_free(arguments, function_signature(function)->count);
    return obeys;
}

bool call_breaks_a_guess(const function_problem *function, span input) {
    return !obeys_rules(function, input, NULL, true);
}

bool call_may_return(const function_problem *function, span input, span answer, bool is_wide) {
    value_type type = signature_answer_type(function_signature(function));
    type.base = is_wide && type.base == TYPE_INT ? TYPE_LONG : type.base;
    value read;
    if (!value_read(&answer, type, &read, NULL))
        return false;
    bool may = !function->bounds_answer || obeys_rules(function, input, &read, true);
    value_free(&read);
    return may;
}

bool call_is_degenerate(const function_problem *function, span input) {
    enum { MOST_BYTES = 200 };
    const signature *called = function_signature(function);
    value arguments[MOST_PARAMETERS];
    if (span_length(input) > MOST_BYTES || !arguments_read(input, called, arguments, NULL))
        return false;
    bool has_length = false, is_short = true;
    for (const value *each = arguments; each < arguments + called->count; each++)
        for (const value *part = each; part && part->kind >= VALUE_STRING;
             part = part->kind == VALUE_ARRAY && part->count > 0 ? part->items : NULL) {
            has_length = true;
            is_short &= part->count <= 1;
        }
    values_free(arguments, called->count);
    return has_length && is_short;
}

void call_name_arguments(const function_problem *function, buffer *input) {
    const signature *called = function_signature(function);
    value arguments[MOST_PARAMETERS];
    if (!arguments_read(span_of(input), called, arguments, NULL))
        return;
    input->length = 0;
    arguments_write(input, called, arguments);
    buffer_add_char(input, '\n');
    values_free(arguments, called->count);
}

bool call_make_large(const function_problem *function, size_t number, written_input *out) {
    static const size_t sizes[MIDDLING_CALLS] = {100, 1000};
    bool is_middling = number < MIDDLING_CALLS;
    bool made = inputs_write_one(
        &function->reading.rules, INPUTS_LARGE, is_middling ? sizes[number] : MOST_MADE_LENGTH,
        is_middling ? LARGE_INPUTS + number : number - MIDDLING_CALLS, out);
    out->at_limits &= function->reading.states_limits;
    return made;
}

bool call_make_random(const function_problem *function, size_t size, uint64_t seed,
                      written_input *out) {
    enum { LEAST_SIZE = 3, SIZES = 20 };
    const rule_set *rules = &function->reading.rules;
    return size > 0
               ? inputs_write_one(rules, INPUTS_LARGE, smaller(size, MOST_MADE_LENGTH), seed, out)
               : inputs_write_one(rules, INPUTS_RANDOM, LEAST_SIZE + seed % SIZES, seed, out);
}

void call_write_near_miss(const function_problem *function, span input, random_source *random,
                          buffer *out) {
    enum { MOST_CHANGES = 3 };
    const signature *called = function_signature(function);
    value arguments[MOST_PARAMETERS];
    if (!arguments_read(input, called, arguments, NULL))
        return;
    for (uint64_t left = 1 + random_below(random, MOST_CHANGES); left > 0; left--)
        value_vary(&arguments[random_below(random, called->count)], random);
    arguments_write_lines(out, called, arguments);
    values_free(arguments, called->count);
}
