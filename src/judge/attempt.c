#include "judge/attempt.h"

#include "base/array.h"
#include "judge/suite.h"

bool attempt_add(attempt *run, const instance *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        instance *copy = instance_list_add(&run->cases);
        if (!copy || !instance_assign(copy, items[i].values, items[i].size))
            return false;
    }
    return true;
}

bool attempt_prepare(attempt *run, const judge_setup *setup) {
    format_write(setup->puzzle->format, run->cases.items, run->cases.count, &run->input);
    for (size_t i = 0; i < run->cases.count; i++)
        setup->puzzle->solving->answer(&run->cases.items[i], &run->expected);
    return !run->input.failed && !run->expected.failed;
}

bool attempt_is_measured(const attempt *run, const judge_setup *setup) {
    return !run->sanitized && !(setup->function && run->cases.count > 1);
}

static verdict verdict_of(const attempt *run, const judge_setup *setup, const comparison *found) {
    // A driver flushes each answer, so a wrong one is known to have come before any other trouble.
    if (setup->function && found->likeness == OUTPUT_DIFFERS &&
        found->line < count_lines(span_of(&run->output)))
        return VERDICT_WA;
    bool measured = attempt_is_measured(run, setup);
    if (run->ending == RUN_FLOODED)
        return VERDICT_OLE;
    if (run->ending == RUN_OUT_OF_MEMORY ||
        (measured && setup->memory_limit_kb > 0 && run->memory_kb > setup->memory_limit_kb))
        return VERDICT_MLE;
    if (run->ending == RUN_TIMED_OUT || (measured && run->cpu_ms > setup->time_limit_ms))
        return VERDICT_TLE;
    if (run->ending == RUN_CRASHED || (run->sanitized && run->fault.length > 0))
        return VERDICT_RE;
    return found->likeness == OUTPUT_SAME ? VERDICT_AC : VERDICT_WA;
}

static uint64_t above(uint64_t value, uint64_t baseline) {
    return value > baseline ? value - baseline : 0;
}

bool attempt_judge(attempt *run, const judge_setup *setup, const outcome *what) {
    run->ending = what->ending;
    buffer_add(&run->output, what->output, what->output ? what->output_length : 0);
    buffer_add(&run->errors, what->errors, what->errors ? what->errors_length : 0);
    buffer_add_text(&run->fault, what->fault ? what->fault : "");
    run->cpu_ms = (uint32_t)above(what->cpu_ms, setup->startup_ms);
    run->wall_ms = (uint32_t)above(what->wall_ms, setup->startup_ms);
    run->memory_kb = above(what->memory_kb, setup->startup_kb);

    comparison found = compare_output(span_of(&run->expected), span_of(&run->output));
    run->verdict = verdict_of(run, setup, &found);
    run->passed = run->verdict == VERDICT_AC ? run->cases.count : found.line;
    return !run->output.failed && !run->errors.failed && !run->fault.failed;
}

size_t attempt_largest_size(const attempt *run) {
    size_t largest = 0;
    for (size_t i = 0; i < run->cases.count; i++)
        largest = larger(largest, run->cases.items[i].size);
    return largest;
}

bool attempt_is_small(const attempt *run) {
    return attempt_largest_size(run) <= MODEST_SIZE;
}

void attempt_move(attempt *to, attempt *from) {
    attempt_free(to);
    *to = *from;
    *from = (attempt){0};
}

void attempt_free(attempt *run) {
    instance_list_free(&run->cases);
    buffer *texts[] = {&run->input, &run->expected, &run->output, &run->errors, &run->fault};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    *run = (attempt){0};
}
