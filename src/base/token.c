#include "base/token.h"

#include <string.h>

#include "base/blanks.h"
#include "base/text.h"

static bool is_minus(int32_t character) {
    return character == '-' || character == 0x2212 || character == 0x2013;
}

static bool is_bracket(int32_t character) {
    return character == '[' || character == ']';
}

static bool ends_token(int32_t character) {
    return is_line_end(character) || is_space(character) || is_bracket(character) ||
           character == ',' || character == ';';
}

static void take_character(scanner *in, token *found) {
    int32_t character = scanner_peek(in);
    if (character < ' ' || character == 0x7F)
        found->kind = TOKEN_BINARY;
    if (found->length < TOKEN_SHOWN && character == UTF8_INVALID)
        found->text[found->length++] = *in->at;
    else if (found->length < TOKEN_SHOWN)
        found->length += utf8_encode((uint32_t)character, found->text + found->length);
    else if (memcmp(found->text + found->length - 3, "...", 3) != 0)
        for (int dot = 0; dot < 3; dot++)
            found->text[found->length++] = '.';
    scanner_advance(in);
}

token token_take_character(scanner *in) {
    token found = {.kind = TOKEN_TEXT, .place = scanner_place(in)};
    take_character(in, &found);
    return found;
}

static void take_digits(scanner *in, token *found) {
    for (int32_t next; (next = scanner_peek(in)) >= '0' && next <= '9'; found->digits++) {
        if (found->kind == TOKEN_HUGE && found->length > TOKEN_SHOWN)
            return;
        if (__builtin_mul_overflow(found->magnitude, 10, &found->magnitude) ||
            __builtin_add_overflow(found->magnitude, next - '0', &found->magnitude))
            found->kind = TOKEN_HUGE;
        take_character(in, found);
    }
}

token token_take(scanner *in) {
    int32_t first = scanner_peek(in);
    if (is_bracket(first))
        return token_take_character(in);
    token found = {.kind = TOKEN_WHOLE, .place = scanner_place(in), .negative = is_minus(first)};
    if (found.negative || first == '+')
        take_character(in, &found);
    take_digits(in, &found);

    int32_t next = scanner_peek(in);
    if (found.digits == 0)
        found.kind = at_output_heading(in) ? TOKEN_OUTPUT : TOKEN_TEXT;
    else if (found.kind == TOKEN_WHOLE && !ends_token(next))
        found.kind = next == '.' || next == 'e' || next == 'E' ? TOKEN_FRACTION : TOKEN_TEXT;
    for (size_t taken = found.length; taken <= TOKEN_SHOWN && !ends_token(scanner_peek(in));
         taken++)
        take_character(in, &found);
    return found;
}

token token_next(scanner *in) {
    text_place before = scanner_place(in);
    bool first = before.line == 1 && before.column == 1;
    if (skip_blanks(in, SKIP_COMMAS | (first ? SKIP_HEADINGS : 0)) == SCAN_END)
        return (token){.kind = TOKEN_END, .place = before};
    token found = token_take(in);
    found.starts_line = first || found.place.line != before.line;
    return found;
}

bool token_is(const token *found, char character) {
    return found->length == 1 && found->text[0] == character;
}

bool token_in_range(const token *found, uint64_t least, uint64_t most) {
    return found->kind == TOKEN_WHOLE && !found->negative && found->magnitude >= least &&
           found->magnitude <= most;
}

static const char *complaint_about(const token *found, locale_id locale) {
    switch (found->kind) {
    case TOKEN_END:
        return found->place.line == 1 && found->place.column == 1
                   ? tr(locale, "the input is empty")
                   : tr(locale, "the input ends too soon");
    case TOKEN_HUGE:
        return tr(locale, "%s is out of range");
    case TOKEN_FRACTION:
        return tr(locale, "'%s' is not a plain whole number");
    case TOKEN_BINARY:
        return tr(locale, "'%s' is not text (a binary file, or an unknown encoding)");
    default:
        return tr(locale, "'%s' cannot stand here");
    }
}

bool token_reject(scanner *in, const token *found, const char *expected) {
    if (found->kind == TOKEN_OUTPUT)
        return scanner_fail(
            in, found->place, "%s",
            tr(in->locale, "the example's output starts here; expected its input alone"));
    buffer shown = {0}, complaint = {0};
    text_escape(&shown, found->text, found->length);
    buffer_printf(&complaint, complaint_about(found, in->locale), buffer_text(&shown));
    scanner_fail(in, found->place, tr(in->locale, "%s; %s"), buffer_text(&complaint),
                 tr(in->locale, expected));
    buffer_free(&shown);
    buffer_free(&complaint);
    return false;
}
