#include "puzzles/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/blanks.h"
#include "base/token.h"

size_t format_value_count(const puzzle_format *format, size_t size) {
    if (format->letters)
        return strlen(format->letters);
    return format->within_size ? 2 * size : (size_t)(format->most - format->least) + 1;
}

int32_t format_value(const puzzle_format *format, size_t number) {
    if (format->letters)
        return format->letters[number];
    int32_t distance = (int32_t)(number / 2 + 1); // 1, -1, 2, -2, ...
    return !format->within_size ? format->least + (int32_t)number
           : number % 2         ? -distance
                                : distance;
}

size_t format_value_number(const puzzle_format *format, int64_t value) {
    if (format->letters) {
        const char *found = value > 0 && value <= '~' ? strchr(format->letters, (int)value) : NULL;
        return found ? (size_t)(found - format->letters) : SIZE_MAX;
    }
    int64_t number =
        format->within_size ? 2 * llabs(value) - 1 - (value > 0) : value - format->least;
    return number < 0 ? SIZE_MAX : smaller((uint64_t)number, SIZE_MAX);
}

bool format_is_within(const puzzle_format *format, const puzzle_limits *limits,
                      const instance *instance) {
    bool within = instance->size >= limits->min_size && instance->size <= limits->max_size;
    for (size_t i = 0; within && i < instance->size; i++)
        within = format_allows(format, instance->values[i], instance->size);
    return within;
}

void format_write_count(const puzzle_format *format, uint64_t count, buffer *out) {
    if (format->counts_instances)
        buffer_printf(out, "%llu\n", (unsigned long long)count);
}

void format_write_size(const puzzle_format *format, uint64_t size, buffer *out) {
    if (format->after_size) {
        buffer_add_integer(out, (int64_t)size);
        buffer_add_text(out, format->after_size);
    }
}

void format_write_value(const puzzle_format *format, uint64_t index, int32_t value, buffer *out) {
    if (format->letters) {
        buffer_add_char(out, (char)value);
        return;
    }
    if (index > 0)
        buffer_add_char(out, ' ');
    buffer_add_integer(out, value);
}

void format_write(const puzzle_format *format, const instance *instances, size_t count,
                  buffer *out) {
    format_write_count(format, count, out);
    for (size_t i = 0; i < count; i++) {
        format_write_size(format, instances[i].size, out);
        for (size_t at = 0; at < instances[i].size; at++)
            format_write_value(format, at, instances[i].values[at], out);
        buffer_add_char(out, '\n');
    }
}

void format_write_bare(const puzzle_format *format, const instance *instance, buffer *out) {
    for (size_t at = 0; at < instance->size; at++) {
        if (at > 0)
            buffer_add_text(out, format->bare_separator);
        format_write_value(format, 0, instance->values[at], out);
    }
}

static bool read_count(scanner *in, uint64_t most, uint64_t *count) {
    token found = token_next(in);
    *count = found.magnitude;
    return token_in_range(&found, 1, most) ||
           token_reject(in, &found, N_("expected a count, 1 or more"));
}

static bool read_value(const puzzle_format *format, scanner *in, instance *instance) {
    bool letter = format->letters && skip_blanks(in, SKIP_HEADINGS) != SCAN_END;
    token found = letter ? token_take_character(in) : token_next(in);
    int64_t value = letter ? found.text[0] : (int64_t)smaller(found.magnitude, UINT32_MAX);
    value = found.negative ? -value : value;
    if ((letter || found.kind == TOKEN_WHOLE) && format_allows(format, value, INT32_MAX)) {
        instance_push(instance, (int32_t)value);
        return true;
    }
    char expected[256];
    snprintf(expected, sizeof expected, tr(in->locale, "expected %s"),
             tr(in->locale, format->value_rule));
    return token_reject(in, &found, expected);
}

// Without a size, an instance ends with its line.
static bool read_instance(const puzzle_format *format, scanner *in, instance *instance) {
    uint64_t size = 0;
    bool good = true;
    if (format->after_size && in->layout != INPUT_BARE)
        good = read_count(in, format->largest_size, &size);
    while (good &&
           (size ? instance->size < size : !instance->size || !is_line_end(skip_spaces(in))))
        good = read_value(format, in, instance);
    return good;
}

bool format_read_plain(const puzzle_format *format, scanner *in, instance_list *list) {
    uint64_t count = 1;
    if (format->counts_instances && in->layout == INPUT_WHOLE &&
        !read_count(in, UINT64_MAX, &count))
        return false;
    bool to_the_end = format->many_instances && !format->counts_instances;
    for (uint64_t i = 0; i < count || (to_the_end && skip_blanks(in, 0) != SCAN_END); i++)
        if (!read_instance(format, in, instance_list_add(list)))
            return false;
    token found = token_next(in);
    return found.kind == TOKEN_END ? in->state == SCAN_OK
                                   : token_reject(in, &found, N_("expected nothing more"));
}

bool format_read(const puzzle_format *format, scanner *in, instance_list *list) {
    return format->tuned_read ? format->tuned_read(in, list) : format_read_plain(format, in, list);
}

static bool read_as(const puzzle_format *format, const char *text, input_layout layout,
                    instance_list *list) {
    scanner in;
    scanner_open_text(&in, text, strlen(text), LOCALE_EN);
    in.layout = layout;
    bool good = format_read(format, &in, list);
    scanner_close(&in);
    return good;
}

bool format_read_text(const puzzle_format *format, const char *text, instance_list *list) {
    return read_as(format, text, INPUT_WHOLE, list);
}

bool format_is_bare_instance(const puzzle_format *format, const char *text) {
    instance_list list = {0};
    bool good = read_as(format, text, INPUT_BARE, &list);
    instance_list_free(&list);
    return good;
}
