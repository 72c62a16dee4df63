#include "judge/summary.h"

#include "base/array.h"

static void take(buffer *to, buffer *from) {
    *to = *from;
    *from = (buffer){0};
}

static void add_format_errors(const judge_state *state, judge_result *result) {
    const format_fix *fix = &state->fix;
    const judged_run *run = &state->failure.run;
    if (fix->ignores_spacing)
        result->causes[result->format_error_count++] = &cause_white_space;
    if (fix_removes_text(fix)) {
        span extra = run_extra_text(run);
        add_quoted_output(&result->extra_text,
                          span_length(extra) > 0 ? extra : span_of(&fix->sample));
        result->causes[result->format_error_count++] = &cause_extra_output;
    }
    if (fix->error) {
        bool returned = state->setup.form == FORM_FUNCTION && fix->error->of_function.id;
        result->causes[result->format_error_count++] =
            returned ? &fix->error->of_function : &fix->error->cause;
    }
    result->only_format_errors = state->failure.only_format_errors;
    if (result->only_format_errors)
        result->cause_cases = state->tests.passed + state->tests.passed_with_fix;
    else if (result->format_error_count > 0)
        buffer_add(&result->answer, run_answer(run).at, span_length(run_answer(run)));
}

static void add_case(const problem *problem, judged_run *run, judge_result *result) {
    if (run->asked.instances == 1 && problem->methods->write_bare)
        problem->methods->write_bare(problem, &run->asked, &result->bare);
    if (run->asked.content && problem->methods->tell_origin)
        problem->methods->tell_origin(problem, &run->asked, &result->sources);
    result->has_case = run->asked.content;
    result->unanswered = run->asked.unanswered;
    result->rules = run->asked.rules;
    take(&result->input, &run->asked.input);
    take(&result->expected, &run->asked.expected);
    take(&result->actual, &run->output);
    // A sanitizer's own report is long, and the fault sums it up.
    if (!run->sanitized || problem->given)
        take(&result->errors, &run->errors);
}

// An instance that fails alone although it passed in a batch leaves the others of its batch in
// doubt.
static bool is_smallest(const judge_state *state, const cause *cause) {
    const problem *problem = state->setup.problem;
    const judged_failure *failure = &state->failure;
    const problem_case *failing = &failure->run.asked;
    if (problem->given || cause == &cause_nondeterministic || failing->instances > 1 ||
        failure->beneath_format_errors)
        return false;
    return failing->size == failure->least_size || failing->size == problem->least_size;
}

static void add_failure(judge_state *state, const proof *proof, judge_result *result) {
    judged_run *failure = &state->failure.run;
    result->remedy = proof->remedy;
    result->cause_exact = proof->exact;
    result->cause_cases = proof->cases;
    add_format_errors(state, result);
    result->causes[result->format_error_count] = proof->cause;
    result->smallest = is_smallest(state, proof->cause);
    result->never_ends = failure->asked.small && !state->failure.only_slow;
    if (run_is_measured(failure, &state->setup)) {
        result->cpu_ms = (uint32_t)larger(result->cpu_ms, failure->cpu_ms);
        if (failure->memory_kb > result->memory_kb)
            result->memory_kb = failure->memory_kb;
    }
    // How a program without its input goes on to crash is beside the point.
    bool is_side_effect =
        proof->cause == &cause_reads_file && failure->fault_line != result->steps.line;
    if (result->fault.length == 0 && !is_side_effect)
        buffer_append(&result->fault, &failure->fault);
    add_case(state->setup.problem, failure, result);
    if (run_is_doubtful(failure)) {
        result->doubted = result->verdict;
        result->verdict = VERDICT_UNSURE;
        take(&result->doubt, &result->sources.doubt);
    }
}

judge_result summarize(judge_state *state, explanation *explanation) {
    const judge_setup *setup = &state->setup;
    judge_result result = explanation->result;
    explanation->result = (judge_result){0};
    result.problem_name = setup->problem->name;
    result.found_by = setup->problem->found_by;
    result.puzzle_name = setup->problem->puzzle_name;
    result.letters = setup->problem->letters;
    result.many_answers = setup->problem->many_answers;
    result.given = setup->problem->given;
    result.verdict = state->failure.run.verdict;
    result.cases = state->tests.passed + state->failure.instances;
    result.tested = state->tests.tested;
    result.cpu_ms = state->tests.slowest_ms;
    result.memory_kb = state->tests.largest_kb;
    result.time_limit_ms = run_time_limit(&state->failure.run, setup);
    result.memory_limit_kb = setup->memory_limit_kb;
    if (has_failure(state))
        add_failure(state, &explanation->proof, &result);
    else
        add_case(setup->problem, &state->tests.given, &result);
    take(&result.warning, &state->tests.warning.fault);
    take(&result.warning_input, &state->tests.warning.asked.input);
    return result;
}
