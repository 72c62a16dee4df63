#include "judge/format/fix.h"

#include "base/compare.h"

const cause cause_extra_output = {
    "extra-output", N_("other text is printed beside the answer, such as a debug print or a "
                       "prompt. Print nothing else, or use standard error.")};

const cause cause_white_space = {
    "white-space", N_("the white space is not the expected one, and this judge counts it.")};

bool fix_apply(const format_fix *fix, span expected, span output, bool stopped, buffer *fixed) {
    buffer_add(fixed, output.at, span_length(output));
    if (same_tokens(expected, output))
        return true;
    alphabet alphabet = fix->alphabet;
    alphabet_add(&alphabet, expected);
    for (size_t i = 0; fix->error && fix->error->undo && i < fixed->length; i++)
        if (is_foreign(&alphabet, fixed->bytes[i]))
            fixed->bytes[i] = fix->error->undo(&alphabet, fixed->bytes[i]);
    extra_text_filter_out(fix->filter, &alphabet, fixed);
    extra_text_keep_place(fix->place, expected, stopped, fixed);
    return same_tokens(expected, span_of(fixed)) ||
           (fix->error && fix->error->excuses(expected, span_of(fixed)));
}

bool fix_loses_answer(const format_fix *fix, span expected, span output, span fixed) {
    return fix_removes_text(fix) && count_tokens(fixed) != count_tokens(expected) &&
           extra_text_surrounds(expected, output);
}

span first_removed_text(span output, span fixed) {
    while (fixed.at < fixed.end && (is_blank(*output.at) || !is_blank(*fixed.at)))
        output.at++, fixed.at++;
    span removed = {output.at, output.at};
    for (; fixed.at < fixed.end && *fixed.at == ' '; fixed.at++)
        removed.end++;
    return removed;
}
