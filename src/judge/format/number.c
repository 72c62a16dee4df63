#include "judge/format/number.h"

#include <stdlib.h>

enum { MOST_DIGITS = 18, MOST_EXPONENT = 400 };

// Its value is `digits` times ten to the power of `exponent`. Digits past the 18th are dropped.
typedef struct {
    int64_t digits;
    int exponent;
    uint32_t low_bits; // of an integer of any length
    bool integer;      // it has no point and no exponent
} number;

static bool take_if(span *text, char byte) {
    bool there = text->at < text->end && *text->at == byte;
    text->at += there;
    return there;
}

static bool take_digits(span *text, bool fraction, number *read) {
    const char *start = text->at;
    for (; text->at < text->end && *text->at >= '0' && *text->at <= '9'; text->at++) {
        bool fits = read->digits < INT64_C(100000000000000000);
        if (fits)
            read->digits = read->digits * 10 + (*text->at - '0');
        read->exponent += !fits - fraction;
        read->low_bits = read->low_bits * 10 + (uint32_t)(*text->at - '0');
    }
    return text->at > start;
}

static bool read_number(span token, number *read) {
    *read = (number){0};
    bool negative = take_if(&token, '-');
    if (!take_digits(&token, false, read))
        return false;
    read->integer = token.at == token.end;
    if (take_if(&token, '.') && !take_digits(&token, true, read))
        return false;
    if (take_if(&token, 'e') || take_if(&token, 'E')) {
        number power = {0};
        bool down = !take_if(&token, '+') && take_if(&token, '-');
        if (!take_digits(&token, false, &power) || power.digits > MOST_EXPONENT)
            return false;
        read->exponent += (int)(down ? -power.digits : power.digits);
    }
    read->digits = negative ? -read->digits : read->digits;
    read->low_bits = negative ? 0 - read->low_bits : read->low_bits;
    return token.at == token.end;
}

bool tokens_differ_only_as(bool (*relates)(span right, span token), span expected, span actual) {
    for (;;) {
        span right = take_token(&expected), token = take_token(&actual);
        if (!span_equal(right, token) && !relates(right, token))
            return false;
        if (span_length(token) == 0)
            return true;
    }
}

bool number_is_rewritten(span right, span token) {
    number expected, actual;
    if (!read_number(right, &expected) || !read_number(token, &actual) ||
        (expected.integer && actual.integer))
        return false;
    number coarse = expected.exponent > actual.exponent ? expected : actual;
    number fine = expected.exponent > actual.exponent ? actual : expected;
    if (coarse.exponent - fine.exponent > MOST_DIGITS)
        return false;
    int64_t unit = 1;
    for (int place = fine.exponent; place < coarse.exponent; place++)
        unit *= 10;
    int64_t whole = fine.digits / unit, rest = fine.digits % unit;
    // 3 for 3.25 is no matter of format, but a division of integers.
    if (coarse.integer)
        return whole == coarse.digits && rest == 0;
    return (whole == coarse.digits && 2 * llabs(rest) <= unit) ||
           (whole + (rest < 0 ? -1 : 1) == coarse.digits && 2 * llabs(rest) >= unit);
}

static bool read_integer(span token, number *read) {
    return read_number(token, read) && read->integer;
}

bool number_is_off(span right, span token, int by) {
    number expected, actual;
    return read_integer(right, &expected) && read_integer(token, &actual) &&
           expected.exponent == 0 && actual.exponent == 0 && actual.digits - expected.digits == by;
}

bool number_is_wrapped(span right, span token) {
    number expected, actual;
    return read_integer(right, &expected) && read_integer(token, &actual) &&
           (expected.digits < INT32_MIN || expected.digits > INT32_MAX) &&
           actual.digits != expected.digits && actual.low_bits == expected.low_bits &&
           actual.digits >= INT32_MIN && actual.digits <= UINT32_MAX;
}
