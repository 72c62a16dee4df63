#include "base/text.h"

#include <string.h>

#include "base/array.h"

size_t utf8_decode(const char *bytes, size_t length, int32_t *character) {
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)bytes[0];
    *character = first < 0x80 ? first : UTF8_INVALID;
    size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first >= 0xF8 || size > length)
        return 1;
    int32_t value = first & (0x7F >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 1;
    *character = value;
    return size;
}

size_t utf8_encode(uint32_t character, char *bytes) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[size] | character);
    return size;
}

typedef struct {
    int32_t first, last;
} character_range;

static bool is_within(int32_t character, const character_range *ranges, size_t count) {
    for (size_t i = 0; i < count && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

static size_t character_width(int32_t character) {
    // macOS spells Hangul file names in pieces, of which only the first (U+1100...) takes room.
    static const character_range combining[] = {
        {0x0300, 0x036F}, {0x1160, 0x11FF}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}};
    static const character_range wide[] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},  {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    if (is_within(character, combining, COUNT_OF(combining)))
        return 0;
    return is_within(character, wide, COUNT_OF(wide)) ? 2 : 1;
}

size_t text_width(const char *bytes, size_t length) {
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        int32_t character;
        at += utf8_decode(bytes + at, length - at, &character);
        width += character_width(character);
    }
    return width;
}

bool text_is_unsafe(int32_t character) {
    static const character_range unsafe[] = {
        {UTF8_INVALID, 0x1F}, {0x7F, 0x9F},     {0xAD, 0xAD},
        {0x061C, 0x061C},     {0x200B, 0x200F}, {0x2028, 0x202E},
        {0x2060, 0x206F},     {0xFEFF, 0xFEFF}, {0xFFFE, 0xFFFF}};
    return is_within(character, unsafe, COUNT_OF(unsafe));
}

size_t utf8_fitting(const char *bytes, size_t length, size_t most) {
    if (length <= most)
        return length;
    while (most > 0 && (bytes[most] & 0xC0) == 0x80)
        most--;
    return most;
}

bool text_is_one_line(const char *bytes, size_t length) {
    bool begun = false, ended = false;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == ' ' || bytes[i] == '\t')
            continue;
        if (bytes[i] == '\n' || bytes[i] == '\r')
            ended = begun;
        else if (ended)
            return false;
        else
            begun = true;
    }
    return true;
}

void text_escape(buffer *out, const char *bytes, size_t length) {
    for (size_t at = 0, size; at < length; at += size) {
        int32_t character;
        size = utf8_decode(bytes + at, length - at, &character);
        if (!text_is_unsafe(character))
            buffer_add(out, bytes + at, size);
        else if (character == '\n' || character == '\r' || character == '\t')
            buffer_add_text(out, character == '\n' ? "\\n" : character == '\r' ? "\\r" : "\\t");
        else if (size == 1)
            buffer_printf(out, "\\x%02X", (uint8_t)bytes[at]);
        else
            buffer_printf(out, "\\u%04X", (unsigned)character);
    }
}

// Takes the next character if it is one of `count` from `first` on, and returns which; or -1.
static int32_t take_letter(const char **text, int32_t first, int32_t count) {
    int32_t character = 0;
    size_t size = **text ? utf8_decode(*text, strnlen(*text, 4), &character) : 0;
    if (character < first || character >= first + count)
        return -1;
    *text += size;
    return character - first;
}

void text_compose_hangul(buffer *out, const char *text) {
    enum { INITIALS = 19, VOWELS = 21, FINALS = 27 };
    while (*text) {
        const char *rest = text;
        int32_t initial = take_letter(&rest, 0x1100, INITIALS);
        int32_t vowel = initial < 0 ? -1 : take_letter(&rest, 0x1161, VOWELS);
        if (vowel < 0) {
            buffer_add_char(out, *text++);
            continue;
        }
        int32_t final = take_letter(&rest, 0x11A8, FINALS) + 1; // 0 for none
        int32_t syllable = 0xAC00 + (initial * VOWELS + vowel) * (FINALS + 1) + final;
        char bytes[4];
        buffer_add(out, bytes, utf8_encode((uint32_t)syllable, bytes));
        text = rest;
    }
}

int text_compare_naturally(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    int tie = strcmp(a, b); // between 01 and 1
    while (*a && *b) {
        size_t length = 1;
        if (strchr(digits, *a) && strchr(digits, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, digits);
            if (length != strspn(b, digits))
                return length < strspn(b, digits) ? -1 : 1;
        }
        int order = memcmp(a, b, length);
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return *a ? 1 : *b ? -1 : tie;
}

void text_shell_quote(buffer *out, const char *text) {
    const char *plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,@";
    if (*text && text[strspn(text, plain)] == '\0') {
        buffer_add_text(out, text);
        return;
    }
    buffer_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '\'')
            buffer_add_text(out, "'\\''");
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '\'');
}

void text_wrap(buffer *out, const char *text, size_t indent, size_t width) {
    size_t column = indent;
    while (*text) {
        size_t spaces = strspn(text, " ");
        text += spaces;
        size_t length = strcspn(text, " \n");
        size_t needed = text_width(text, length);
        if (*text == '\n' || (column > indent && length > 0 && column + spaces + needed > width)) {
            text += *text == '\n';
            buffer_add_char(out, '\n');
            buffer_repeat(out, ' ', *text && *text != '\n' ? indent : 0);
            column = indent;
            continue;
        }
        buffer_repeat(out, ' ', spaces);
        buffer_add(out, text, length);
        column += spaces + needed;
        text += length;
    }
}

void text_add_plain(buffer *out, span text) {
    while (span_length(text) >= 3 && memcmp(text.at, "\xEF\xBB\xBF", 3) == 0)
        text.at += 3;
    for (const char *at = text.at; at < text.end; at++) {
        if (*at != '\r')
            buffer_add_char(out, *at);
        else if (at + 1 == text.end || at[1] != '\n')
            buffer_add_char(out, '\n');
    }
}

bool text_skip(const char **text, const char *prefix) {
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}
