#include "puzzles/strict.h"

#include <string.h>

#include "base/text.h"

enum {
    WINDOW = 16 << 10,
    LONGEST_CHARACTER = 4,
    MOST_DIGITS = 18, // so that every number fits 64 bits
};

typedef struct {
    const puzzle_format *format;
    const puzzle_limits *limits;
    scanner_source source;
    void *context;
    locale_id locale;
    strict_fault *fault;

    char window[WINDOW];
    size_t at, end;
    bool source_ended, read_failed;
    text_place place; // of window[at]; all before it is ASCII, so a byte is a column
} strict_reader;

// The next byte, or SCAN_END. The whole character that it starts is then in the window.
static int peek(strict_reader *in) {
    while (in->end - in->at < LONGEST_CHARACTER && !in->source_ended) {
        memmove(in->window, in->window + in->at, in->end - in->at);
        in->end -= in->at;
        in->at = 0;
        ptrdiff_t length = in->source(in->context, in->window + in->end, WINDOW - in->end);
        in->end += length > 0 ? (size_t)length : 0;
        in->source_ended = length <= 0;
        in->read_failed = length < 0;
    }
    return in->at < in->end ? (uint8_t)in->window[in->at] : SCAN_END;
}

// Steps over the next byte if it is the wanted one.
static bool take(strict_reader *in, int wanted) {
    if (peek(in) != wanted)
        return false;
    in->at++;
    in->place.column++;
    if (wanted == '\n')
        in->place = (text_place){in->place.line + 1, 1};
    return true;
}

static bool at_digit(strict_reader *in) {
    return peek(in) >= '0' && peek(in) <= '9';
}

static bool at_line_end(strict_reader *in) {
    return peek(in) == '\n' || peek(in) == SCAN_END;
}

// Adds to the fault's message. Returns false, as do all the functions that report a fault.
__attribute__((format(printf, 3, 4))) static bool fail(strict_reader *in, text_place place,
                                                       const char *format, ...) {
    in->fault->place = place;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&in->fault->message, format, arguments);
    va_end(arguments);
    return false;
}

// A name for what comes next if the eye would miss it; otherwise NULL.
static const char *name_of_next(strict_reader *in) {
    int next = peek(in);
    const char *bytes = in->window + in->at;
    size_t length = in->end - in->at;
    if (length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        return N_("a byte order mark (BOM)");
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return N_("a UTF-16 byte order mark (BOM)");
    switch (next) {
    case SCAN_END:
        return N_("the end of the input");
    case '\n':
        return in->place.column == 1 ? N_("an empty line") : N_("the end of the line");
    case '\r':
        return N_("a carriage return (CR)");
    case '\t':
        return N_("a tab");
    case ' ':
        return N_("a space");
    default:
        return NULL;
    }
}

// Fails at the next character. `expected` is already translated.
static bool unexpected(strict_reader *in, const char *expected) {
    const char *name = name_of_next(in);
    buffer found = {0};
    if (name) {
        buffer_add_text(&found, tr(in->locale, name));
    } else {
        int32_t character;
        size_t length = utf8_decode(in->window + in->at, in->end - in->at, &character);
        buffer_add_char(&found, '\'');
        text_escape(&found, in->window + in->at, length);
        buffer_add_char(&found, '\'');
        if (length > 1) // it may look just like the ASCII character that belongs here
            buffer_printf(&found, " (U+%04X)", (unsigned)character);
    }
    fail(in, in->place, tr(in->locale, "found %s; expected %s"), buffer_text(&found), expected);
    buffer_free(&found);
    return false;
}

// Each number has one spelling: no plus sign, no leading zero, no -0.
static bool read_number(strict_reader *in, const char *expected, int64_t *number) {
    text_place start = in->place;
    bool negative = take(in, '-');
    if (!at_digit(in))
        return unexpected(in, expected);
    *number = 0;
    if (take(in, '0')) {
        if (at_digit(in))
            return fail(in, start, "%s",
                        tr(in->locale, "a number starts with 0; expected no leading zero"));
        return !negative ||
               fail(in, start, tr(in->locale, "found %s; expected %s"), "-0", expected);
    }
    for (int digits = 0; at_digit(in); digits++) {
        if (digits == MOST_DIGITS)
            return fail(in, start, tr(in->locale, "the number is too long; expected %s"), expected);
        *number = *number * 10 + (peek(in) - '0');
        take(in, peek(in));
    }
    *number = negative ? -*number : *number;
    return true;
}

static bool read_separator(strict_reader *in, char separator) {
    return take(in, separator) ||
           unexpected(in, separator == '\n' ? tr(in->locale, "the line to end here, with one LF")
                                            : tr(in->locale, "one space"));
}

static bool check_size(strict_reader *in, text_place place, int64_t size) {
    const puzzle_limits *limits = in->limits;
    return (size >= (int64_t)limits->min_size && size <= (int64_t)limits->max_size) ||
           fail(in, place, tr(in->locale, "the size is %lld; expected %zu to %zu"), (long long)size,
                limits->min_size, limits->max_size);
}

// `size` is what the input declares, or the largest allowed if it declares none.
static bool read_value(strict_reader *in, size_t index, size_t size) {
    const char *rule = tr(in->locale, in->format->value_rule);
    if (in->format->letters)
        return format_allows(in->format, peek(in), size) ? take(in, peek(in))
                                                         : unexpected(in, rule);
    if (index > 0 && !read_separator(in, ' '))
        return false;
    text_place start = in->place;
    int64_t value = 0;
    if (!read_number(in, rule, &value))
        return false;
    return format_allows(in->format, value, size) ||
           fail(in, start, tr(in->locale, "value %zu of %zu is %lld; expected %s"), index + 1, size,
                (long long)value, rule);
}

// A size, then that many values.
static bool read_sized_instance(strict_reader *in) {
    text_place start = in->place;
    int64_t declared = 0;
    if (!read_number(in, tr(in->locale, "the size"), &declared) || !check_size(in, start, declared))
        return false;
    for (const char *separator = in->format->after_size; *separator; separator++)
        if (!read_separator(in, *separator))
            return false;

    size_t size = (size_t)declared;
    for (size_t i = 0; i < size; i++) {
        if (i > 0 && at_line_end(in))
            return fail(in, in->place,
                        tr(in->locale, "the line ends after value %zu; expected %zu values"), i,
                        size);
        if (!read_value(in, i, size))
            return false;
    }
    text_place end = in->place;
    if (!take(in, ' '))
        return read_separator(in, '\n');
    if (at_digit(in) || peek(in) == '-')
        return fail(in, in->place,
                    tr(in->locale, "there are more values than the size says; expected %zu"), size);
    return fail(in, end, tr(in->locale, "found %s; expected %s"), tr(in->locale, "a space"),
                tr(in->locale, "the line to end here, with one LF"));
}

// Values up to the end of the line.
static bool read_unsized_instance(strict_reader *in) {
    size_t size = 0, most = in->limits->max_size;
    do {
        text_place start = in->place;
        if (!read_value(in, size, most))
            return false;
        if (++size > most)
            return fail(in, start, tr(in->locale, "the size passes %zu here; expected %zu to %zu"),
                        most, in->limits->min_size, most);
    } while (!at_line_end(in) && peek(in) != '\r');
    return check_size(in, in->place, (int64_t)size) && read_separator(in, '\n');
}

static bool read_instance(strict_reader *in) {
    return in->format->after_size ? read_sized_instance(in) : read_unsized_instance(in);
}

static bool read_counted_instances(strict_reader *in, int64_t most) {
    text_place start = in->place;
    int64_t count = 0;
    if (!read_number(in, tr(in->locale, "the number of cases"), &count))
        return false;
    if (count < 1)
        return fail(in, start, tr(in->locale, "the number of cases is %lld; expected 1 or more"),
                    (long long)count);
    if (count > most)
        return fail(in, start, tr(in->locale, "the number of cases is %lld; expected at most %lld"),
                    (long long)count, (long long)most);
    if (!read_separator(in, '\n'))
        return false;
    for (int64_t i = 0; i < count; i++) {
        if (peek(in) == SCAN_END)
            return fail(in, in->place,
                        tr(in->locale, "the input ends before case %lld; the first line says %lld"),
                        (long long)i + 1, (long long)count);
        if (!read_instance(in))
            return false;
    }
    return true;
}

static bool read_uncounted_instances(strict_reader *in, int64_t most) {
    for (int64_t i = 0; i == 0 || (i < most && peek(in) != SCAN_END); i++)
        if (!read_instance(in))
            return false;
    return true;
}

static bool read_input(strict_reader *in) {
    int64_t most = in->limits->any_instance_count ? INT64_MAX : (int64_t)in->limits->max_instances;
    bool good = in->format->counts_instances ? read_counted_instances(in, most)
                                             : read_uncounted_instances(in, most);
    return good && (peek(in) == SCAN_END || unexpected(in, tr(in->locale, "the end of the input")));
}

scan_state strict_check(const puzzle *puzzle, scanner_source source, void *context,
                        locale_id locale, strict_fault *fault) {
    strict_reader in = {.format = puzzle->format,
                        .limits = &puzzle->limits,
                        .source = source,
                        .context = context,
                        .locale = locale,
                        .fault = fault,
                        .place = {1, 1}};
    bool valid = read_input(&in);
    if (in.read_failed)
        return SCAN_READ_FAILED;
    if (valid)
        return SCAN_OK;
    buffer_text(&fault->message);
    return SCAN_BAD_INPUT;
}
