// For a failure without a cause, says what its runs have in common. That is a cause
// itself if it is one and the same answer.
#include "judge/explain/explainer.h"

// The one line that the program gives for every answer, if there is one. Or else it is empty.
static span constant_answer(const output_list *outputs) {
    enum { ENOUGH_WRONG = 10 };
    span none = span_of_text(""), constant = none;
    size_t wrong = 0;
    for (size_t i = 0; i < outputs->count; i++) {
        const kept_output *each = &outputs->items[i];
        span answer = span_of(&each->answer);
        wrong += each->verdict == VERDICT_WA;
        if ((each->verdict != VERDICT_AC && each->verdict != VERDICT_WA) ||
            count_tokens(answer) == 0)
            return none;
        for (span line; span_length(line = take_filled_line(&answer)) > 0; constant = line)
            if (span_length(constant) > 0 && !same_tokens(constant, line))
                return none;
    }
    return wrong >= ENOUGH_WRONG && !outputs->incomplete ? constant : none;
}

static proof conclude(inquiry *inquiry) {
    buffer *out = &inquiry->result->pattern, answer = {0};
    span constant = constant_answer(&inquiry->evidence->outputs);
    if (span_length(constant) == 0) {
        pattern_tell(&inquiry->evidence->pattern, inquiry->setup, inquiry->failure, out);
        return (proof){0};
    }
    while (is_blank(constant.end[-1]))
        constant.end--;
    add_quoted_output(&answer, constant);
    buffer_printf(out, tr(inquiry->setup->locale, "It always answers %s, whatever the input."),
                  buffer_text(&answer));
    buffer_free(&answer);
    return (proof){.cause = &cause_constant_answer};
}

const explainer pattern_explainer = {.conclude = conclude};
