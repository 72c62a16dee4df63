#include "judge/compare.h"

#include <string.h>

span span_of(const buffer *text) {
    const char *bytes = text->bytes ? text->bytes : "";
    return (span){bytes, bytes + text->length};
}

span span_of_text(const char *text) {
    return (span){text, text + strlen(text)};
}

span take_token(span *text) {
    const char *start = text->at;
    while (start < text->end && is_blank(*start))
        start++;
    if (start == text->end)
        return (span){text->at, text->at};
    for (text->at = start; text->at < text->end && !is_blank(*text->at);)
        text->at++;
    return (span){start, text->at};
}

span take_line(span *text) {
    const char *end = memchr(text->at, '\n', span_length(*text));
    span line = {text->at, end ? end : text->end};
    text->at = end ? end + 1 : text->end;
    return line;
}

bool span_equal(span a, span b) {
    return span_length(a) == span_length(b) && memcmp(a.at, b.at, span_length(a)) == 0;
}

size_t count_lines(span text) {
    size_t count = 0;
    for (; text.at < text.end; text.at++)
        count += *text.at == '\n';
    return count;
}

bool span_holds(span text, span part) {
    for (; span_length(text) >= span_length(part); text.at++)
        if (memcmp(text.at, part.at, span_length(part)) == 0)
            return true;
    return false;
}

comparison compare_output(span expected, span actual) {
    comparison found = {0};
    for (;; found.index++) {
        const char *before = expected.at;
        found.expected = take_token(&expected);
        found.actual = take_token(&actual);
        size_t lines = count_lines((span){before, found.expected.at});
        found.line += lines;
        found.index = lines > 0 ? 0 : found.index;
        if (!span_equal(found.expected, found.actual))
            break;
        if (span_length(found.expected) == 0)
            return found;
    }
    size_t wanted = span_length(found.expected), given = span_length(found.actual);
    found.likeness = wanted == 0  ? OUTPUT_GOES_ON
                     : given == 0 ? OUTPUT_STOPS_SHORT
                                  : OUTPUT_DIFFERS;
    while (found.column < wanted && found.column < given &&
           found.expected.at[found.column] == found.actual.at[found.column])
        found.column++;
    return found;
}

bool is_cut_short(const comparison *found, span actual) {
    return found->likeness == OUTPUT_SAME || found->likeness == OUTPUT_STOPS_SHORT ||
           (found->likeness == OUTPUT_DIFFERS && found->actual.at + found->column == actual.end);
}
