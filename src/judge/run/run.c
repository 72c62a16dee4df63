#include "judge/run/run.h"

#include "base/array.h"
#include "base/text.h"

bool run_is_measured(const judged_run *run, const judge_setup *setup) {
    return !run->sanitized && !(setup->batches && run->asked.instances > 1);
}

uint32_t run_time_limit(const judged_run *run, const judge_setup *setup) {
    return (uint32_t)larger(setup->time_limit_ms, run->asked.least_limit_ms);
}

bool run_is_over_limit(const judged_run *run) {
    return run->verdict == VERDICT_TLE || run->verdict == VERDICT_MLE;
}

bool runs_end_alike(const judged_run *a, const judged_run *b) {
    return a->verdict == b->verdict &&
           (a->verdict != VERDICT_WA || same_tokens(span_of(&a->output), span_of(&b->output)));
}

bool run_is_doubtful(const judged_run *run) {
    const problem_case *asked = &run->asked;
    bool ended_in_grace = asked->grace_ms > 0 && run->ending == RUN_EXITED;
    if (run->verdict == VERDICT_TLE)
        return asked->doubtful || asked->doubtful_time || ended_in_grace;
    if (run->verdict == VERDICT_WA)
        return asked->doubtful || asked->doubtful_answer;
    return run->verdict != VERDICT_AC && asked->doubtful;
}

bool run_was_idle(const judged_run *run) {
    return run->verdict == VERDICT_TLE && was_idle(run->cpu_ms, run->wall_ms);
}

static verdict verdict_of(const judged_run *run, const judge_setup *setup,
                          const comparison *found) {
    // A driver flushes each answer, so a wrong one is known to have come before any other trouble.
    if (setup->batches && found->likeness == OUTPUT_DIFFERS &&
        found->line < count_lines(run_answer(run)))
        return VERDICT_WA;
    bool measured = run_is_measured(run, setup);
    if (run->ending == RUN_FLOODED)
        return VERDICT_OLE;
    if (run->ending == RUN_OUT_OF_MEMORY ||
        (measured && setup->memory_limit_kb > 0 && run->memory_kb > setup->memory_limit_kb))
        return VERDICT_MLE;
    if (run->ending == RUN_TIMED_OUT || (measured && run->cpu_ms > run_time_limit(run, setup)))
        return VERDICT_TLE;
    if (run->ending == RUN_CRASHED || (run->sanitized && run->fault.length > 0))
        return VERDICT_RE;
    // A thread that crashed alone is held against a program only if the output is wrong.
    bool right = found->likeness == OUTPUT_SAME && !run_spacing_difference(run).differs;
    return right ? VERDICT_AC : run->fault.length > 0 ? VERDICT_RE : VERDICT_WA;
}

static uint64_t above(uint64_t value, uint64_t baseline) {
    return value > baseline ? value - baseline : 0;
}

span run_answer(const judged_run *run) {
    return span_of(run->answer == ANSWER_IS_EXPECTED ? &run->asked.expected
                   : run->answer == ANSWER_IS_FIXED  ? &run->fixed
                                                     : &run->output);
}

comparison run_difference(const judged_run *run) {
    span answer = run_answer(run);
    return output_difference(
        &run->asked.rules, run->asked.unanswered ? answer : span_of(&run->asked.expected), answer);
}

spacing_difference run_spacing_difference(const judged_run *run) {
    if (run->answer != ANSWER_IS_OUTPUT || run->asked.unanswered)
        return (spacing_difference){0};
    return output_spacing_difference(&run->asked.rules, span_of(&run->asked.expected),
                                     span_of(&run->output));
}

bool run_differs_only_in_spacing(const judged_run *run) {
    return run->verdict == VERDICT_WA && !run->asked.always_graded &&
           run_difference(run).likeness == OUTPUT_SAME && run_spacing_difference(run).differs;
}

span run_extra_text(const judged_run *run) {
    return first_removed_text(span_of(&run->output), span_of(&run->fixed));
}

static void apply_fix(judged_run *run, const format_fix *fix) {
    span expected = span_of(&run->asked.expected), output = span_of(&run->output);
    bool right = fix_apply(fix, expected, output, run->ending != RUN_EXITED, &run->fixed) ||
                 fix_loses_answer(fix, expected, output, span_of(&run->fixed));
    run->answer = right ? ANSWER_IS_EXPECTED : ANSWER_IS_FIXED;
}

static void give_verdict(judged_run *run, const judge_setup *setup, const format_fix *fix) {
    if (!fix_is_empty(fix))
        apply_fix(run, fix);
    comparison found = run_difference(run);
    size_t instances = run->asked.instances;
    run->verdict = verdict_of(run, setup, &found);
    run->passed = run->verdict == VERDICT_AC ? instances : smaller(found.line, instances - 1);
}

void run_judge(judged_run *run, const judge_setup *setup, const format_fix *fix,
               const outcome *outcome) {
    run->ending = outcome->ending;
    run->status = outcome->status;
    run->fault_line = outcome->fault_line;
    buffer_add(&run->output, outcome->output, outcome->output ? outcome->output_length : 0);
    buffer_add(&run->errors, outcome->errors, outcome->errors ? outcome->errors_length : 0);
    buffer_add_text(&run->fault, outcome->fault ? outcome->fault : "");
    run->warm = outcome->warm;
    uint32_t startup_ms = run->warm ? 0 : setup->startup_ms;
    run->cpu_ms = (uint32_t)above(outcome->cpu_ms, startup_ms);
    run->wall_ms = (uint32_t)above(outcome->wall_ms, startup_ms);
    run->memory_kb = above(outcome->memory_kb, setup->startup_kb);
    give_verdict(run, setup, fix);
}

bool run_fails_despite(judged_run *run, const judge_setup *setup, const format_fix *fix) {
    verdict first = run->verdict;
    give_verdict(run, setup, fix);
    // A checker might take what is left, although it is not the expected output.
    if (run->verdict != VERDICT_AC && !(run->verdict == VERDICT_WA && setup->problem->many_answers))
        return true;
    run->verdict = first;
    run->answer = ANSWER_IS_OUTPUT;
    return false;
}

bool run_mentions(const judged_run *run, const char *const *words) {
    for (; words && *words; words++) {
        span word = span_of_text(*words);
        if (span_holds(span_of(&run->fault), word) || span_holds(span_of(&run->errors), word))
            return true;
    }
    return false;
}

bool run_shows(const judged_run *run, error_kind kind) {
    return errors_show(span_of(&run->fault), kind) || errors_show(span_of(&run->errors), kind);
}

bool run_shows_memory_error(const judged_run *run) {
    return run->sanitized &&
           (run_shows(run, ERROR_BAD_ACCESS) || run_shows(run, ERROR_FREED_MEMORY));
}

void add_quoted_output(buffer *out, span text) {
    enum { MOST = 40 };
    size_t length = utf8_fitting(text.at, span_length(text), MOST);
    text_escape(out, text.at, length);
    buffer_add_text(out, length < span_length(text) ? "..." : "");
}

void run_move(const judge_setup *setup, judged_run *to, judged_run *from) {
    run_free(setup, to);
    *to = *from;
    *from = (judged_run){0};
}

void run_free(const judge_setup *setup, judged_run *run) {
    problem_case_free(setup->problem, &run->asked);
    buffer *texts[] = {&run->output, &run->errors, &run->fault, &run->objection, &run->fixed};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    *run = (judged_run){0};
}
