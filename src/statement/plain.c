#include "statement/plain.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"

bool is_word_byte(char byte) {
    return (byte >= '0' && byte <= '9') || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z') ||
           byte == '_';
}

span span_trimmed(span text) {
    while (text.at < text.end && is_blank(*text.at))
        text.at++;
    while (text.at < text.end && is_blank(text.end[-1]))
        text.end--;
    return text;
}

span take_part(span *text, char separator) {
    const char *found = memchr(text->at, separator, span_length(*text));
    span part = {text->at, found ? found : text->end};
    text->at = found ? found + 1 : text->end;
    return span_trimmed(part);
}

bool span_skip(span *text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = span_length(*text) >= length && strncasecmp(text->at, prefix, length) == 0;
    text->at += found ? length : 0;
    return found;
}

const char *skip_quoted(span text, const char *at) {
    if (*at != '"' && (*at != '\'' || (at > text.at && is_word_byte(at[-1]))))
        return at;
    for (const char *end = at + 1; end < text.end; end++) {
        if (*end == *at)
            return end + 1;
        end += *end == '\\' && *at == '"' && end + 1 < text.end;
    }
    return at;
}

typedef struct {
    const char *from, *to;
} spelling;

static bool respell(span *rest, const spelling *table, size_t count, buffer *out) {
    for (size_t i = 0; i < count; i++) {
        if (*rest->at == *table[i].from && span_skip(rest, table[i].from)) {
            buffer_add_text(out, table[i].to);
            return true;
        }
    }
    return false;
}

static void add_visible(span line, buffer *out) {
    static const spelling hidden[] = {{"\u00A0", " "}, {"\u3000", " "}, {"\u2009", " "},
                                      {"\u200B", ""},  {"\u200C", ""},  {"\u2060", ""},
                                      {"\uFEFF", ""},  {"\r", ""}};
    while (line.at < line.end)
        if (!respell(&line, hidden, COUNT_OF(hidden), out))
            buffer_add_char(out, *line.at++);
}

static bool add_superscript(span *rest, buffer *out) {
    static const spelling raised[] = {{"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"},
                                      {"⁴", "4"}, {"⁵", "5"}, {"⁶", "6"}, {"⁷", "7"},
                                      {"⁸", "8"}, {"⁹", "9"}, {"⁻", "-"}, {"ⁿ", "n"}};
    size_t start = out->length;
    buffer_add_char(out, '^');
    while (rest->at < rest->end && respell(rest, raised, COUNT_OF(raised), out))
        continue;
    out->length -= out->length == start + 1;
    return out->length > start;
}

// TeX's 10^{5} and u_{i}.
static bool add_braced(span *rest, buffer *out) {
    if (span_length(*rest) < 3 || (*rest->at != '^' && *rest->at != '_') || rest->at[1] != '{')
        return false;
    const char *end = memchr(rest->at, '}', smaller(span_length(*rest), 20));
    if (end) {
        buffer_printf(out, *rest->at == '^' ? "^(%.*s)" : "_%.*s", (int)(end - rest->at - 2),
                      rest->at + 2);
        rest->at = end + 1;
    }
    return end;
}

static void add_inline(span line, buffer *out) {
    static const spelling signs[] = {
        {"≤", "<="},     {"≦", "<="},    {"≥", ">="},      {"≧", ">="},     {"≠", "!="},
        {"×", "*"},      {"·", "*"},     {"−", "-"},       {"–", "-"},      {"＜", "<"},
        {"～", "~"},     {"‘", "'"},     {"’", "'"},       {"“", "\""},     {"”", "\""},
        {"\\leq", "<="}, {"\\le", "<="}, {"\\geq", ">="},  {"\\ge", ">="},  {"\\neq", "!="},
        {"\\ne", "!="},  {"\\lt", "<"},  {"\\times", "*"}, {"\\cdot", "*"}, {"\\<", "<"},
        {"\\>", ">"},    {"\\[", "["},   {"\\]", "]"},     {"\\_", "_"},    {"\\*", "*"},
        {"`", ""},       {"$", ""},      {"**", ""}};
    for (span rest = line; rest.at < rest.end;) {
        const char *end = skip_quoted(line, rest.at);
        bool is_power = rest.at > line.at && isdigit((unsigned char)rest.at[-1]) &&
                        span_length(rest) > 2 && is_word_byte(rest.at[2]);
        if (end > rest.at) {
            buffer_add(out, rest.at, (size_t)(end - rest.at));
            rest.at = end;
        } else if (is_power && span_skip(&rest, "**")) {
            buffer_add_char(out, '^');
        } else if (is_word_byte(*rest.at)
                       ? !add_braced(&rest, out)
                       : !respell(&rest, signs, COUNT_OF(signs), out) &&
                             !add_superscript(&rest, out) && !add_braced(&rest, out)) {
            buffer_add_char(out, *rest.at++);
        }
    }
}

static void add_cells(span row, buffer *out) {
    for (const char *at = ++row.at; at < row.end;
         at = larger((size_t)(skip_quoted(row, at) - at), 1) + at) {
        if (*at == '|') {
            add_inline(span_trimmed((span){row.at, at}), out);
            buffer_add_char(out, '\t');
            row.at = at + 1;
        }
    }
}

static bool is_ruling(span line) {
    size_t length = span_length(line);
    while (line.at < line.end && *line.at != '\0' && strchr("-_=|:*` ", *line.at))
        line.at++;
    return length >= 3 && line.at == line.end;
}

// Returns whether the line is an item of a list.
static bool add_line(span raw, bool follows_item, buffer *out) {
    span line = span_trimmed(raw), fence = line;
    if (is_ruling(line) || span_skip(&fence, "```"))
        return false;
    bool is_indented = line.at > raw.at && line.at < line.end;
    while (span_skip(&line, "> ") ||
           (span_length(line) > 1 && (line.at[1] == '#' || line.at[1] == ' ') &&
            span_skip(&line, "#")))
        line = span_trimmed(line);
    bool is_item = span_skip(&line, "- ") || span_skip(&line, "* ") || span_skip(&line, "•");
    bool goes_on = follows_item && is_indented && !is_item;
    if (goes_on)
        out->bytes[out->length - 1] = ' ';
    buffer_add_text(out, is_item ? "- " : "");
    line = span_trimmed(line);
    if (span_length(line) > 1 && *line.at == '|' && line.end[-1] == '|')
        add_cells(line, out);
    else
        add_inline(line, out);
    bool is_second_blank =
        line.at == line.end && !is_item &&
        (out->length < 2 || memcmp(out->bytes + out->length - 2, "\n\n", 2) == 0);
    buffer_add(out, "\n", !is_second_blank);
    return is_item || goes_on;
}

void plain_add(span text, buffer *out) {
    buffer visible = {0};
    for (bool is_item = false; text.at < text.end;) {
        visible.length = 0;
        add_visible(take_line(&text), &visible);
        is_item = add_line(span_of(&visible), is_item, out);
    }
    buffer_free(&visible);
}

// How many of the number's digits are the base of a power. No statement has a limit of 105 itself.
static size_t base_length(span number) {
    static const char *const twos[] = {"230", "231", "232", "253", "263"};
    for (size_t i = 0; i < COUNT_OF(twos); i++)
        if (span_equal(number, span_of_text(twos[i])))
            return 1;
    if (!span_skip(&number, "10") || number.at == number.end)
        return 0;
    bool is_power = span_length(number) == 1
                        ? *number.at >= '2' && *number.at <= '9'
                        : span_length(number) == 2 && *number.at == '1' && number.at[1] <= '8';
    return is_power ? 2 : 0;
}

void plain_add_with_powers(span line, buffer *out) {
    for (const char *at = line.at, *end; at < line.end; at = end) {
        end = skip_quoted(line, at);
        while (*at != '"' && *at != '\'' && end < line.end && is_word_byte(*end))
            end++;
        end += end == at;
        size_t base = at - line.at >= 2 && at[-1] == ',' && is_word_byte(at[-2])
                          ? 0
                          : base_length((span){at, end});
        buffer_add(out, at, base);
        buffer_add(out, "^", base > 0);
        buffer_add(out, at + base, (size_t)(end - at) - base);
    }
}
