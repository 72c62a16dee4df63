#include "steps/trace/value.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static span token_at(const char *token) {
    span text = {token, token};
    while (token && !is_blank(*text.end))
        text.end++;
    return text;
}

bool tokens_equal(const char *a, const char *b) {
    if (a == b || !a || !b)
        return a == b;
    while (*a == *b && !is_blank(*a)) {
        a++;
        b++;
    }
    return is_blank(*a) && is_blank(*b);
}

span name_of_token(const char *token) {
    span name = token_at(token);
    const char *tag = token ? memchr(name.at, '#', span_length(name)) : NULL;
    return (span){name.at, tag ? tag : name.end};
}

static value read_number(value_kind kind, span digits) {
    char *end = NULL;
    errno = 0;
    int64_t number = digits.at < digits.end ? strtoll(digits.at, &end, 10) : 0;
    if (end == digits.end && !errno)
        return (value){kind, .number = number, .text = digits};
    return (value){kind == VALUE_INTEGER ? VALUE_OTHER : VALUE_UNKNOWN, .text = digits};
}

value value_of_token(const char *token) {
    if (!token)
        return (value){VALUE_UNKNOWN, .number = 0};
    span text = token_at(token), rest = {text.at + 1, text.end};
    value read = {.text = rest};
    switch (*token) {
    case '?':
        return (value){VALUE_UNKNOWN, .number = 0};
    case '@':
        return read_number(VALUE_OBJECT, rest);
    case 'c':
        return read_number(VALUE_CHARACTER, rest);
    case 'u':
    case 'b':
        read = read_number(VALUE_INTEGER, rest);
        read.is_unsigned = *token == 'u';
        read.is_boxed = *token == 'b';
        return read;
    case 't':
    case 'f':
        return value_boolean(*token == 't');
    case '"':
    case '\'':
        return (value){VALUE_STRING, .is_cut = *token == '\'', .text = rest};
    case 'r':
    case 'n':
    case 'o':
        read.kind = *token == 'r' ? VALUE_REAL : *token == 'n' ? VALUE_NULL : VALUE_OTHER;
        return read;
    default:
        return read_number(VALUE_INTEGER, text);
    }
}

char take_text_byte(span *text) {
    char byte = *text->at++;
    if (byte != '%' || span_length(*text) < 2)
        return byte;
    text->at += 2;
    return (char)strtoul((char[]){text->at[-2], text->at[-1], '\0'}, NULL, 16);
}
