#include "base/compare.h"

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

bool same_tokens(span a, span b) {
    return compare_output(a, b).likeness == OUTPUT_SAME;
}

size_t count_tokens(span text) {
    size_t count = 0;
    while (span_length(take_token(&text)) > 0)
        count++;
    return count;
}

span take_filled_line(span *text) {
    while (text->at < text->end && is_blank(*text->at))
        text->at++;
    return take_line(text);
}

size_t count_filled_lines(span text) {
    size_t count = 0;
    while (span_length(take_filled_line(&text)) > 0)
        count++;
    return count;
}
