#include "judge/inputs/number_token.h"

bool token_is_number(span token, int64_t *value) {
    bool negative = token.at < token.end && *token.at == '-';
    token.at += negative;
    *value = 0;
    if (span_length(token) == 0 || span_length(token) > 18)
        return false;
    for (; token.at < token.end && *token.at >= '0' && *token.at <= '9'; token.at++)
        *value = *value * 10 + (negative ? '0' - *token.at : *token.at - '0');
    return token.at == token.end;
}

static bool parts_items(char byte) {
    return is_blank(byte) || byte == ',' || byte == '[' || byte == ']';
}

span take_item_token(span *text) {
    while (text->at < text->end && parts_items(*text->at))
        text->at++;
    const char *start = text->at;
    while (text->at < text->end && !parts_items(*text->at))
        text->at++;
    return (span){start, text->at};
}
