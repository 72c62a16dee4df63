#include "steps/replay/operators.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "steps/trace/describing.h"

static const value unknown = {VALUE_UNKNOWN, .number = 0};

static bool read_real(span text, double *real) {
    char digits[64], *end;
    snprintf(digits, sizeof digits, "%.*s", (int)span_length(text), text.at);
    *real = strtod(digits, &end);
    return end > digits && (size_t)(end - digits) == span_length(text);
}

static value number_literal(span text) {
    char digits[32], *end;
    snprintf(digits, sizeof digits, "%.*s", (int)span_length(text), text.at);
    errno = 0;
    value read = value_integer(strtoll(digits, &end, 0));
    // In C, 0xFFFFFFFF is unsigned.
    read.is_unsigned = strpbrk(end, "uU") || (*digits == '0' && read.number > INT32_MAX);
    if (!errno && strspn(end, "uUlL") == strlen(end) && span_length(text) < sizeof digits)
        return read;
    double real;
    return read_real(text, &real) && strpbrk(digits, ".eE") ? (value){VALUE_REAL, .text = text}
                                                            : unknown;
}

static value string_literal(const grammar *grammar, span text) {
    size_t length = span_length(text);
    if (length < 2 || (*text.at != '"' && *text.at != '\'') || text.end[-1] != *text.at)
        return unknown;
    span inside = {text.at + 1, text.end - 1};
    const char *escape =
        length == 4 && *inside.at == '\\' && inside.at[1] ? strchr("0nt", inside.at[1]) : NULL;
    bool is_character = grammar->has_types == (*text.at == '\'') || !grammar->has_types;
    if (escape && is_character)
        return (value){VALUE_CHARACTER, .number = *escape == 'n'   ? '\n'
                                                  : *escape == 't' ? '\t'
                                                                   : 0};
    if (grammar->has_types && *text.at == '\'')
        return length == 3 ? (value){VALUE_CHARACTER, .number = *inside.at} : unknown;
    for (const char *at = inside.at; at < inside.end; at++)
        if (*at == '\\' || *at == '%' || *at == *text.at)
            return unknown;
    return (value){VALUE_STRING, .text = inside};
}

value literal_value(const grammar *grammar, const source_token *literal) {
    if (literal->kind == TOKEN_NUMBER)
        return number_literal(literal->word);
    if (literal->kind == TOKEN_STRING)
        return string_literal(grammar, literal->word);
    return literal->keyword == KEYWORD_NULL ? (value){VALUE_NULL, .text = literal->word}
                                            : value_boolean(literal->keyword == KEYWORD_TRUE);
}

bool is_integral(const grammar *grammar, value value) {
    return value.kind == VALUE_INTEGER || value.kind == VALUE_BOOLEAN ||
           (value.kind == VALUE_CHARACTER && grammar->has_types);
}

static bool fits(const grammar *grammar, int64_t number) {
    return grammar->integer_bits == 64 || (INT32_MIN <= number && number <= INT32_MAX);
}

static bool divide(const grammar *grammar, span operator, int64_t a, int64_t b, int64_t *result) {
    if (b == 0 || (a == INT64_MIN && b == -1))
        return false;
    bool adjusts = grammar->rounds_down && a % b != 0 && (a < 0) != (b < 0);
    *result = *operator.at == '%' ? a % b + (adjusts ? b : 0) : a / b - adjusts;
    // Python's 4 / 2 is 2.0, and JavaScript's is 2.
    return !is_among(operator, "/") || !grammar->divides_exactly ||
           (a % b == 0 && !grammar->rounds_down);
}

static bool calculate(const grammar *grammar, span operator, int64_t a, int64_t b,
                      int64_t *result) {
    if (is_among(operator, "+ - *"))
        return !(*operator.at == '+'    ? __builtin_add_overflow(a, b, result)
                 : * operator.at == '-' ? __builtin_sub_overflow(a, b, result)
                                        : __builtin_mul_overflow(a, b, result));
    if (is_among(operator, "/ // %"))
        return divide(grammar, operator, a, b, result);
    if (is_among(operator, "& | ^")) {
        *result = *operator.at == '&' ? a & b : * operator.at == '|' ? a | b : a ^ b;
        return true;
    }
    if (a < 0 || b < 0 || b > 30 || !is_among(operator, "<< >>"))
        return false;
    *result = a >> b;
    return *operator.at == '>' || !__builtin_mul_overflow(a, (int64_t)1 << b, result);
}

value apply_binary(const grammar *grammar, span operator, value left, value right) {
    value result = {VALUE_INTEGER, .is_unsigned = left.is_unsigned || right.is_unsigned};
    if (!is_integral(grammar, left) || !is_integral(grammar, right) ||
        !calculate(grammar, operator, left.number, right.number, &result.number))
        return unknown;
    // An operand past 32 bits shows that a typed language works with 64 here.
    bool is_wide = !fits(grammar, left.number) || !fits(grammar, right.number);
    if (is_wide ? !grammar->has_types || left.is_unsigned || right.is_unsigned
                : !fits(grammar, result.number))
        return unknown;
    if (result.is_unsigned && (left.number < 0 || right.number < 0 || result.number < 0))
        return unknown;
    bool are_truths = left.kind == VALUE_BOOLEAN && right.kind == VALUE_BOOLEAN;
    return are_truths && is_among(operator, "& | ^") ? unknown : result;
}

value apply_unary(const grammar *grammar, span operator, value operand) {
    if (is_among(operator, "+ -"))
        return apply_binary(grammar, operator, value_integer(0), operand);
    return is_among(operator, "~")
               ? apply_binary(grammar, span_of_text("-"), value_integer(-1), operand)
               : unknown;
}

static bool as_real(const grammar *grammar, value value, double *real) {
    *real = (double)value.number;
    if (value.kind == VALUE_REAL)
        return read_real(value.text, real) && *real == *real;
    return is_integral(grammar, value) && value.number > -(1LL << 53) && value.number < 1LL << 53;
}

static bool order_letters(const snapshot *snapshot, value left, value right, int *order) {
    buffer a = {0}, b = {0};
    bool known = describe_letters(snapshot, left, &a) && describe_letters(snapshot, right, &b);
    *order = strcmp(buffer_text(&a), buffer_text(&b));
    known = known && strlen(buffer_text(&a)) == a.length && strlen(buffer_text(&b)) == b.length;
    buffer_free(&a);
    buffer_free(&b);
    return known;
}

// Gives a number below, at or above 0, as strcmp does. False if that is not known.
static bool order_values(const snapshot *snapshot, value left, value right, unsigned depth,
                         int *order) {
    const grammar *grammar = snapshot->trace->outline->grammar;
    double a, b;
    if (is_integral(grammar, left) && is_integral(grammar, right)) {
        *order = (left.number > right.number) - (left.number < right.number);
        return !(left.is_unsigned || right.is_unsigned) || (left.number >= 0 && right.number >= 0);
    }
    if (as_real(grammar, left, &a) && as_real(grammar, right, &b)) {
        *order = (a > b) - (a < b);
        return true;
    }
    const object *first = snapshot_object(snapshot, left),
                 *second = snapshot_object(snapshot, right);
    if (!first || !second || first->kind != OBJECT_TUPLE || second->kind != OBJECT_TUPLE)
        return (!grammar->has_types ||
                (left.kind == VALUE_CHARACTER) == (right.kind == VALUE_CHARACTER)) &&
               order_letters(snapshot, left, right, order);
    *order = 0;
    for (size_t i = 0; !*order && i < first->count && i < second->count; i++)
        if (depth > 2 || !order_values(snapshot, value_of_token(first->items[i].value),
                                       value_of_token(second->items[i].value), depth + 1, order))
            return false;
    return *order || first->count == second->count;
}

truth values_equal(const snapshot *snapshot, value left, value right) {
    if (left.kind == VALUE_NULL && right.kind == VALUE_NULL) // but null is not quite undefined
        return is_among(left.text, "undefined") == is_among(right.text, "undefined")
                   ? TRUTH_TRUE
                   : TRUTH_UNKNOWN;
    if (left.kind == VALUE_NULL || right.kind == VALUE_NULL) {
        value_kind other = left.kind == VALUE_NULL ? right.kind : left.kind;
        return other == VALUE_OBJECT || other == VALUE_STRING ? TRUTH_FALSE : TRUTH_UNKNOWN;
    }
    int order;
    return order_values(snapshot, left, right, 0, &order) ? truth_from(order == 0) : TRUTH_UNKNOWN;
}

// Whether an operator sees only where the value is, as with two arrays of char in C.
static bool is_reference(const snapshot *snapshot, value value) {
    const grammar *grammar = snapshot->trace->outline->grammar;
    const object *text = snapshot_object(snapshot, value);
    if (grammar->compares_identity)
        return text || value.is_boxed || value.kind == VALUE_STRING;
    return grammar->has_pointers &&
           (value.kind == VALUE_STRING || (text && is_among(text->type, "array pointer")));
}

truth compare_values(const snapshot *snapshot, span operator, value left, value right) {
    bool equates = *operator.at == '=' || * operator.at == '!';
    if (is_reference(snapshot, left) && is_reference(snapshot, right) &&
        (equates || !left.is_boxed))
        return TRUTH_UNKNOWN;
    // JavaScript's true === 1 is false.
    if (span_length(operator) == 3 && (left.kind == VALUE_BOOLEAN) != (right.kind == VALUE_BOOLEAN))
        return TRUTH_UNKNOWN;
    if (equates)
        return *operator.at == '=' ? values_equal(snapshot, left, right)
                                   : truth_negated(values_equal(snapshot, left, right));
    int order;
    if (!order_values(snapshot, left, right, 0, &order))
        return TRUTH_UNKNOWN;
    return truth_from(order == 0 ? span_length(operator) == 2
                                 : (order < 0) == (*operator.at == '<'));
}

truth truth_of(const snapshot *snapshot, value value) {
    const grammar *grammar = snapshot->trace->outline->grammar;
    const object *container = snapshot_object(snapshot, value);
    if (is_integral(grammar, value))
        return truth_from(value.number != 0);
    if (value.kind == VALUE_NULL)
        return TRUTH_FALSE;
    if (value.kind == VALUE_STRING && !grammar->has_types)
        return truth_from(span_length(value.text) > 0);
    if (container && grammar->counts_from_end && container->kind > OBJECT_RECORD &&
        !is_among(container->type, "StringIO"))
        return truth_from(container->length > 0);
    return TRUTH_UNKNOWN;
}
