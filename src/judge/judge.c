// The outer loop of a judging: first find the failure, then explain it.
#include "judge/judge.h"

#include <stdlib.h>

#include "base/memory.h"
#include "judge/run/queue.h"
#include "judge/summary.h"
#include "judge/verdict/search.h"

struct judge {
    judge_state state;
    run_queue queue;
    evidence evidence;
    search search;
    explanation explanation;
    // A failure that is nothing but format errors, while the search looks for another beneath them.
    judged_failure set_aside;
    explanation set_aside_explanation;
    judge_result result;
    bool has_result, done; // between the two, the problem concludes on it
};

static void forget_everything(judge *judge) {
    explanation_free(&judge->explanation);
    explanation_free(&judge->set_aside_explanation);
    failure_free(&judge->state.setup, &judge->set_aside);
    search_free(&judge->search);
    evidence_free(&judge->evidence);
    state_free(&judge->state);
    judge->evidence = (evidence){.state = &judge->state};
    judge->search = (search){&judge->state, .evidence = &judge->evidence};
}

static void swap_with_set_aside(judge *judge) {
    judged_failure failure = judge->state.failure;
    explanation explanation = judge->explanation;
    judge->state.failure = judge->set_aside;
    judge->explanation = judge->set_aside_explanation;
    judge->set_aside = failure;
    judge->set_aside_explanation = explanation;
}

// From now on, every run is judged as if the program made no format errors.
static void look_beneath_format_errors(judge *judge) {
    judge_state *state = &judge->state;
    state->fix = judge->explanation.proof.fix;
    judge->explanation.proof = (proof){0};
    if (run_fails_despite(&state->failure.run, &state->setup, &state->fix)) {
        explanation_free(&judge->explanation);
        evidence_restart(&judge->evidence);
        evidence_add(&judge->evidence, &state->failure.run);
    } else {
        state->failure.only_format_errors = true;
        swap_with_set_aside(judge);
        search_beneath_format_errors(&judge->search);
    }
}

// Returns false if there is nothing more to run.
static bool start_next_series(judge *judge) {
    for (;;) {
        const series *next = search_next(&judge->search);
        if (next) {
            queue_start(&judge->queue, next, &judge->search);
            return true;
        }
        if (search_was_misled(&judge->search)) {
            forget_everything(judge);
            judge->state.setup.warm = false;
            continue;
        }
        if (!has_failure(&judge->state) && judge->set_aside.only_format_errors)
            swap_with_set_aside(judge);

        next = explanation_next(&judge->explanation, &judge->evidence);
        if (next) {
            queue_start(&judge->queue, next, &judge->explanation);
            return true;
        }
        if (fix_is_empty(&judge->explanation.proof.fix))
            return false;
        look_beneath_format_errors(judge);
    }
}

// The judge always knows whether it is done, without being asked for a run first.
static void advance(judge *judge) {
    while (!judge->done && queue_advance(&judge->queue)) {
        judge->done = judge->has_result;
        if (!judge->done && !start_next_series(judge)) {
            judge->result = summarize(&judge->state, &judge->explanation);
            judge->has_result = true;
            queue_conclude(&judge->queue, &judge->result);
        }
    }
}

judge *judge_new(const judge_setup *setup) {
    judge *judge = memory_new(1, sizeof *judge);
    judge->state.setup = *setup;
    judge->evidence.state = judge->queue.state = judge->search.state = &judge->state;
    judge->search.evidence = &judge->evidence;
    advance(judge);
    return judge;
}

const judge_request *judge_next(judge *judge) {
    const judge_request *next = queue_next(&judge->queue);
    advance(judge);
    return next;
}

void judge_record(judge *judge, uint64_t id, const outcome *outcome) {
    queue_record(&judge->queue, id, outcome);
    advance(judge);
}

bool judge_wants(const judge *judge, uint64_t id) {
    return queue_wants(&judge->queue, id);
}

bool judge_is_done(const judge *judge) {
    return judge->done || judge->queue.fault.length > 0;
}

const char *judge_problem_fault(judge *judge) {
    return judge->queue.fault.length > 0 ? buffer_text(&judge->queue.fault) : NULL;
}

judge_progress judge_how_far(const judge *judge) {
    const run_queue *queue = &judge->queue;
    judge_progress progress = {N_("Checking"), 1, 1, judge->state.certain};
    if (queue->previews > 0)
        progress = (judge_progress){N_("Making inputs"), queue->next_preview - 1, queue->previews,
                                    progress.found};
    else if (!judge->has_result)
        progress = (judge_progress){queue->series->label, queue->reviewed, queue->runs.count,
                                    progress.found};
    progress.label = tr(judge->state.setup.locale, progress.label);
    return progress;
}

bool judge_waits_out_limit(const judge *judge, buffer *input) {
    const problem *problem = judge->state.setup.problem;
    const problem_case *failing = &judge->state.failure.run.asked;
    if (!search_waits_out_limit(&judge->search) || problem->given)
        return false;
    if (failing->instances == 1 && problem->methods->write_bare)
        problem->methods->write_bare(problem, failing, input);
    else
        buffer_append(input, &failing->input);
    return true;
}

bool judge_finish(judge *judge, judge_result *result) {
    if (!judge)
        return false;
    bool gives_result = result && judge->done;
    if (gives_result)
        *result = judge->result;
    else
        judge_result_free(&judge->result);
    queue_free(&judge->queue);
    forget_everything(judge);
    free(judge);
    return gives_result;
}
