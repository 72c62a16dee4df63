#include "judge/evidence/models.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

void models_start(model_scores *models, const judge_setup *setup, const format_error *known) {
    const problem *problem = setup->problem;
    *models = (model_scores){.problem = problem,
                             .format_error = known,
                             .unchecked = setup->sanitizer != SANITIZER_NONE,
                             .scores = memory_new(problem->model_count, sizeof *models->scores),
                             .count = problem->model_count,
                             .measurable_ms = (uint32_t)larger(setup->time_limit_ms / 20, 20)};
    for (size_t i = 0; i < models->count; i++)
        models->scores[i].model = &problem->models[i];
}

fate models_predict(model_scores *models, const mistake_model *model, const problem_case *asked) {
    const problem *problem = models->problem;
    models->predicted.length = 0;
    return problem->methods->predict(problem, (size_t)(model - problem->models), asked,
                                     &models->predicted);
}

static void note_pace(const model_scores *models, model_score *score, const judged_run *run,
                      bool slow) {
    size_t size = run->asked.size;
    double pace = (double)run->cpu_ms / (double)size;
    if (run->asked.instances > 1)
        return;
    if (slow && run->cpu_ms >= models->measurable_ms && pace > score->slow_pace)
        score->slow_pace = pace;
    if (!slow && size > score->quick_size) {
        score->quick_size = size;
        score->quick_pace = pace;
    }
}

// Whether the solution printed more right tokens than the model did before it strayed.
static bool is_right_beyond(const judged_run *run, span predicted) {
    span expected = span_of(&run->asked.expected), actual = run_answer(run);
    do {
        span token = take_token(&actual);
        if (span_length(token) == 0 || !span_equal(token, take_token(&expected)))
            return false;
    } while (span_length(take_token(&predicted)) > 0);
    return true;
}

// Output that was still in a buffer is lost when a program is stopped, so less of it than the
// model printed is no contradiction.
static bool behaves_as(model_scores *models, model_score *score, const judged_run *run) {
    const problem *problem = models->problem;
    fate end = models_predict(models, score->model, &run->asked);
    span predicted = span_of(&models->predicted), actual = run_answer(run);
    comparison found = compare_output(predicted, actual);
    bool ended = run->ending == RUN_EXITED && run_answered(run);
    bool same = found.likeness == OUTPUT_SAME ||
                (models->format_error && models->format_error->excuses(predicted, actual));
    bool so_far = same || is_cut_short(&found, actual);
    if (run->verdict == VERDICT_RE && run_shows(run, ERROR_UNKNOWN_NAME))
        return false; // no model misspells a name
    switch (end) {
    case FATE_IS_SLOW:
    case FATE_ENDS:
        if (end == FATE_IS_SLOW && run->verdict == VERDICT_TLE) {
            score->timed_out = true;
            return so_far;
        }
        score->exact++;
        note_pace(models, score, run, end == FATE_IS_SLOW);
        return ended && same;
    case FATE_CRASHES:
        score->unmarked |= !run_mentions(run, score->model->signs) &&
                           !(same && run_mentions(run, score->model->hints));
        return run->verdict == VERDICT_RE && so_far;
    case FATE_MAY_CRASH:
        score->may_crash = true;
        return (ended && same) || (run->verdict == VERDICT_RE && so_far);
    case FATE_NEVER_ENDS:
        score->unmarked = true;
        return run->verdict == VERDICT_TLE && so_far;
    case FATE_STRAYS:
        score->unmarked = true;
        score->strays++;
        score->strays_unlike += !same;
        score->strays_seen += run->verdict != VERDICT_AC && !is_right_beyond(run, predicted);
        return same || found.likeness == OUTPUT_GOES_ON || (!ended && so_far);
    case FATE_OVERRUNS:
        return run->verdict == VERDICT_RE &&
               errors_show_string_overrun(
                   span_of(&run->errors),
                   problem->methods->measure(problem, &run->asked, run->passed).size);
    }
    return false;
}

void models_add(model_scores *models, const judged_run *run) {
    models->cases += run->ending == RUN_EXITED ? run->asked.instances : run->passed + 1;
    for (size_t i = 0; i < models->count; i++) {
        model_score *score = &models->scores[i];
        if (score->refuted)
            continue;
        score->refuted = !behaves_as(models, score, run);
        score->explained += run->verdict != VERDICT_AC;
    }
}

const mistake_model *models_first_left(const model_scores *models) {
    for (size_t i = 0; i < models->count; i++)
        if (!models->scores[i].refuted)
            return models->scores[i].model;
    return NULL;
}

bool models_leave_output_open(const model_scores *models) {
    for (size_t i = 0; i < models->count; i++)
        if (!models->scores[i].refuted && models->scores[i].strays > 0)
            return true;
    return false;
}

bool models_leave_crash_open(const model_scores *models) {
    for (size_t i = 0; i < models->count; i++)
        if (!models->scores[i].refuted && models->scores[i].may_crash)
            return true;
    return false;
}

// Not being refuted is too little where a model leaves much open: it must also have predicted
// something that another fault would hardly do.
static bool is_convincing(const model_scores *models, const model_score *score,
                          const judged_run *sanitized) {
    enum { ENOUGH_EXACT = 5, SLOWER = 8 };
    if (score->refuted || score->explained == 0 || (score->unmarked && score->exact < ENOUGH_EXACT))
        return false;
    if (score->may_crash && !run_mentions(sanitized, score->model->hints))
        return false;
    if (score->timed_out &&
        !(score->quick_size > 0 && score->slow_pace > SLOWER * score->quick_pace))
        return false;
    // In C, what lies beyond an array now and then happens to be the right value.
    return models->unchecked ? 3 * score->strays_seen >= 2 * score->strays
                             : score->strays_seen == score->strays;
}

// After a memory error a program may print anything, so only a model of that very error will do.
// A walk over freed memory goes wrong in the same places as one that leaves its array.
static bool fits_sanitizer_report(model_scores *models, const model_score *score,
                                  const judged_run *sanitized) {
    if (!run_shows_memory_error(sanitized))
        return true;
    fate end = models_predict(models, score->model, &sanitized->asked);
    return (end == FATE_STRAYS && !run_shows(sanitized, ERROR_FREED_MEMORY)) ||
           end == FATE_CRASHES || end == FATE_MAY_CRASH || end == FATE_OVERRUNS;
}

// 0 if it predicted everything; otherwise the more it left to luck, the higher.
static uint64_t vagueness(const model_score *score) {
    return score->strays > 0 ? 1 + score->strays - score->strays_seen + score->strays_unlike : 0;
}

const cause *models_cause(model_scores *models, const judged_run *sanitized, bool *exact) {
    enum { ENOUGH_CASES = 20 };
    const cause *best = NULL;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < models->count; i++) {
        const model_score *score = &models->scores[i];
        if (!is_convincing(models, score, sanitized) || vagueness(score) > least ||
            !fits_sanitizer_report(models, score, sanitized))
            continue;
        // Between two different mistakes that fit equally well, there is no telling.
        bool tie = vagueness(score) == least && best != score->model->cause;
        best = tie ? NULL : score->model->cause;
        least = vagueness(score);
    }
    *exact = least == 0;
    return models->cases >= ENOUGH_CASES ? best : NULL;
}

void models_free(model_scores *models) {
    free(models->scores);
    buffer_free(&models->predicted);
    *models = (model_scores){0};
}
