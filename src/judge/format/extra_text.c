#include "judge/format/extra_text.h"

#include "base/compare.h"
#include "language/recognize.h"

// `part` lies within the output.
static void erase(buffer *output, span part) {
    for (const char *at = part.at; at < part.end; at++)
        if (*at != '\n')
            output->bytes[at - output->bytes] = ' ';
}

void extra_text_filter_out(text_filter filter, const alphabet *alphabet, buffer *output) {
    for (span rest = span_of(output); filter != FILTER_NONE && rest.at < rest.end;) {
        span part = filter == FILTER_TOKENS ? take_token(&rest) : take_line(&rest);
        if (filter == FILTER_TOKENS && span_length(part) == 0)
            return;
        if (filter == FILTER_LABELS)
            part.end = after_foreign(alphabet, part);
        // Among an answer's tokens, a word for a missing value is one of them gone wrong.
        bool lost = filter == FILTER_TOKENS && token_is_no_value(part);
        if (has_foreign(alphabet, part) && !lost)
            erase(output, part);
    }
}

static span take_last_line(span *text) {
    span line = {text->end, text->end};
    while (line.at > text->at && line.at[-1] != '\n')
        line.at--;
    text->end = line.at > text->at ? line.at - 1 : line.at;
    return line;
}

// What is left when the answer is taken off one end: the lines that have as many tokens as the
// right one, or failing that, as many lines.
static span without_answer(span output, span expected, span (*take)(span *)) {
    size_t tokens = count_tokens(expected), lines = count_filled_lines(expected), taken = 0;
    span by_lines = output;
    while (taken < tokens && output.at < output.end) {
        size_t more = count_tokens(take(&output));
        taken += more;
        if (more > 0 && lines > 0) {
            lines--;
            by_lines = output;
        }
    }
    return taken == tokens ? output : by_lines;
}

// Returns whether the lines that hold the next expected tokens, and nothing else, hold them all.
// If there is an output, the other lines are erased from it.
static bool pick_lines(span text, span expected, buffer *output) {
    while (text.at < text.end) {
        span line = take_line(&text);
        comparison found = compare_output(expected, line);
        if (found.likeness == OUTPUT_SAME || found.likeness == OUTPUT_STOPS_SHORT)
            expected.at = found.expected.at;
        else if (output)
            erase(output, line);
    }
    return span_length(take_token(&expected)) == 0;
}

bool extra_text_surrounds(span expected, span output) {
    return pick_lines(output, expected, NULL);
}

void extra_text_keep_place(answer_place place, span expected, bool stopped, buffer *output) {
    span text = span_of(output);
    if (place == PLACE_FIRST) {
        erase(output, without_answer(text, expected, take_line));
    } else if (place == PLACE_LAST) {
        span extra = without_answer(text, expected, take_last_line);
        bool reached = !stopped || same_tokens(expected, (span){extra.end, text.end});
        erase(output, reached ? extra : text);
    } else if (place == PLACE_SCATTERED && extra_text_surrounds(expected, text)) {
        pick_lines(text, expected, output);
    }
}
