#include "judge/evidence/outputs.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    MOST_BYTES = 16 << 20,
    MOST_OTHER_BYTES = 16 << 10 // of a run that is no wrong answer
};

void outputs_add(output_list *outputs, const judged_run *run) {
    span answer = run_answer(run);
    size_t bytes = run->asked.expected.length + span_length(answer);
    bool wrong = run->verdict == VERDICT_WA;
    if (run->asked.unanswered || (wrong && run_difference(run).likeness == OUTPUT_SAME))
        return; // its tokens tell nothing
    if (outputs->bytes + bytes > MOST_BYTES || (!wrong && bytes > MOST_OTHER_BYTES)) {
        outputs->incomplete |= wrong;
        return;
    }
    kept_output next = {.verdict = run->verdict};
    buffer_append(&next.expected, &run->asked.expected);
    buffer_add(&next.answer, answer.at, span_length(answer));
    outputs->bytes += next.expected.capacity + next.answer.capacity;
    outputs->items =
        array_grow(outputs->items, &outputs->capacity, outputs->count + 1, sizeof next);
    outputs->items[outputs->count++] = next;
}

void outputs_free(output_list *outputs) {
    for (size_t i = 0; i < outputs->count; i++) {
        buffer_free(&outputs->items[i].expected);
        buffer_free(&outputs->items[i].answer);
    }
    free(outputs->items);
    *outputs = (output_list){0};
}

void distinct_answers_add(distinct_answers *answers, const kept_output *output) {
    for (size_t i = 0; i < answers->count; i++)
        if (span_equal(span_of(&answers->seen[i]->expected), span_of(&output->expected)))
            return;
    if (answers->count < ENOUGH_DISTINCT)
        answers->seen[answers->count++] = output;
}
