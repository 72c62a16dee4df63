#include "judge/run/lens.h"

#include "base/compare.h"

const cause cause_extra_output = {
    "extra-output", N_("other text is printed beside the answer, such as a debug print or a "
                       "prompt. Print nothing else, or use standard error.")};

bool lens_show(const lens *lens, span expected, span output, bool stopped, buffer *answer) {
    buffer_add(answer, output.at, span_length(output));
    if (same_tokens(expected, output))
        return true;
    alphabet alphabet = lens->alphabet;
    alphabet_add(&alphabet, expected);
    for (size_t i = 0; lens->slip && lens->slip->undo && i < answer->length; i++)
        if (is_foreign(&alphabet, answer->bytes[i]))
            answer->bytes[i] = lens->slip->undo(&alphabet, answer->bytes[i]);
    stray_filter_out(lens->filter, &alphabet, answer);
    stray_keep_place(lens->place, expected, stopped, answer);
    return same_tokens(expected, span_of(answer)) ||
           (lens->slip && lens->slip->excuses(expected, span_of(answer)));
}

bool lens_loses_answer(const lens *lens, span expected, span output, span answer) {
    bool shaped = count_tokens(answer) == count_tokens(expected);
    return lens_hides_text(lens) && !shaped && stray_surrounds(expected, output);
}

span lens_first_hidden(span output, span answer) {
    while (answer.at < answer.end && (is_blank(*output.at) || !is_blank(*answer.at)))
        output.at++, answer.at++;
    span hidden = {output.at, output.at};
    for (; answer.at < answer.end && *answer.at == ' '; answer.at++)
        hidden.end++;
    return hidden;
}
