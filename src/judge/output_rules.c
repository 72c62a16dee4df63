#include "judge/output_rules.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool token_is_real(span token, double *value) {
    buffer text = {0};
    buffer_add(&text, token.at, span_length(token));
    const char *start = buffer_text(&text);
    char *end;
    *value = strtod(start, &end);
    // strtod would also take "nan", "inf" and "0x10".
    bool is_real = end > start && end == start + text.length && isfinite(*value) &&
                   strspn(start, "0123456789+-.eE") == text.length;
    buffer_free(&text);
    return is_real;
}

bool token_is_integer(span token) {
    token.at += span_length(token) > 1 && *token.at == '-';
    for (const char *at = token.at; at < token.end; at++)
        if (*at < '0' || *at > '9')
            return false;
    return span_length(token) > 0;
}

static bool tokens_agree(const output_rules *rules, span expected, span actual) {
    double wanted, given;
    if (rules->exact_integers && token_is_integer(expected) && token_is_integer(actual))
        return false;
    if (rules->has_tolerance && token_is_real(expected, &wanted))
        return token_is_real(actual, &given) &&
               (fabs(given - wanted) <= rules->absolute ||
                fabs(given - wanted) <= rules->relative * fabs(wanted));
    size_t length = span_length(expected);
    return rules->ignores_case && length == span_length(actual) &&
           !memchr(expected.at, '\0', length) && strncasecmp(expected.at, actual.at, length) == 0;
}

// Where the order is free, no one item is the wrong one.
static comparison value_difference(value_leeway leeway, span expected, span actual) {
    comparison found = {OUTPUT_DIFFERS, take_line(&(span){expected.at, expected.end}),
                        take_line(&(span){actual.at, actual.end}), .line = 0};
    if (span_equal(expected, actual) || span_length(found.actual) == 0)
        return compare_output(expected, actual);
    if (written_values_agree(expected, actual, leeway))
        return (comparison){
            OUTPUT_SAME, {expected.end, expected.end}, {actual.end, actual.end}, .line = 1};
    if (!leeway.any_order)
        written_values_part(&found.expected, &found.actual, leeway);
    return found;
}

comparison output_difference(const output_rules *rules, span expected, span actual) {
    if (rules->as_values)
        return value_difference(rules->leeway, expected, actual);
    comparison found = compare_output(expected, actual);
    while (found.likeness == OUTPUT_DIFFERS && tokens_agree(rules, found.expected, found.actual)) {
        comparison before = found;
        found = compare_output((span){before.expected.end, expected.end},
                               (span){before.actual.end, actual.end});
        found.index += found.line == 0 ? before.index + 1 : 0;
        found.line += before.line;
    }
    return found;
}

// The part of a gap between two tokens that counts: from its first line end, if it has one.
static span counted_gap(span gap, span token) {
    const char *line_end = memchr(gap.at, '\n', span_length(gap));
    return (span){span_length(token) == 0 ? gap.end : line_end ? line_end : gap.at, gap.end};
}

// Takes the next byte that counts, as a space if it is a line end. 0 after the last.
static char take_counted(span *gap) {
    const char *line_end = memchr(gap->at, '\n', span_length(*gap));
    gap->at = line_end ? line_end : gap->at;
    return (char)(gap->at == gap->end ? 0 : *gap->at++ == '\n' ? ' ' : gap->at[-1]);
}

static bool gaps_agree(span expected, span actual) {
    for (char wanted; (wanted = take_counted(&expected)) == take_counted(&actual);)
        if (!wanted)
            return true;
    return false;
}

spacing_difference output_spacing_difference(const output_rules *rules, span expected,
                                             span actual) {
    spacing_difference found = {0};
    while (rules->spacing != SPACING_FREE) {
        found.expected.at = expected.at;
        found.actual.at = actual.at;
        span wanted = take_token(&expected);
        found.token = take_token(&actual);
        found.expected.end = span_length(wanted) > 0 ? wanted.at : expected.end;
        found.actual.end = span_length(found.token) > 0 ? found.token.at : actual.end;
        found.line += count_lines(found.expected);
        found.differs = !span_equal(found.expected, found.actual);
        if (found.differs && rules->spacing == SPACING_COUNTS) {
            found.expected = counted_gap(found.expected, wanted);
            found.actual = counted_gap(found.actual, found.token);
            found.differs = !gaps_agree(found.expected, found.actual);
        }
        if (found.differs || span_length(wanted) == 0)
            break;
    }
    return found;
}

bool output_agrees(const output_rules *rules, span expected, span actual) {
    return output_difference(rules, expected, actual).likeness == OUTPUT_SAME &&
           !output_spacing_difference(rules, expected, actual).differs;
}

void output_trim(span text, buffer *out) {
    while (text.end > text.at && is_blank(text.end[-1]))
        text.end--;
    while (text.at < text.end) {
        span line = take_line(&text);
        while (line.end > line.at && is_blank(line.end[-1]))
            line.end--;
        buffer_add(out, line.at, span_length(line));
        buffer_add(out, "\n", text.at < text.end);
    }
}
