#include "judge/run/queue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "judge/run/limits.h"

// How far the runs may get ahead of the oldest one that is still out.
enum { MOST_QUEUED = 128, MOST_QUEUED_BYTES = 16 << 20 };

typedef struct queued {
    planned_run planned;
    work work;
    enum { PHASE_MAKING, PHASE_RUNNING, PHASE_GRADING, PHASE_CONCLUDING } phase;
    enum { QUEUED_READY, QUEUED_OUT, QUEUED_BACK, QUEUED_LEFT_OUT, QUEUED_FAULT } status;
    bool wanted;
    bool is_problems; // work for the problem alone, which is no run of the series
    uint64_t cost_ms; // of its runs so far, those of helpers included
    struct queued *next;
} queued;

static bool is_finished(const queued *entry) {
    return entry->status != QUEUED_READY && entry->status != QUEUED_OUT;
}

static void remove_queued(const run_queue *queue, queued **link) {
    queued *gone = *link;
    *link = gone->next;
    run_free(&queue->state->setup, &gone->planned.run);
    buffer_free(&gone->work.remark);
    free(gone);
}

// Drops every run that has not been reviewed. One that is out stays until it is recorded.
static void go_on_from(run_queue *queue, uint64_t number) {
    for (queued **link = &queue->oldest; *link;) {
        (*link)->wanted = false;
        if ((*link)->status == QUEUED_OUT)
            link = &(*link)->next;
        else
            remove_queued(queue, link);
    }
    queue->planned = queue->reviewed = number;
}

static void end_series(run_queue *queue) {
    go_on_from(queue, queue->runs.count);
    queue->suite_may_grow = false;
}

void queue_start(run_queue *queue, const series *series, void *context) {
    go_on_from(queue, 0);
    queue->series = series;
    queue->context = context;
    queue->runs = series->begin(context);
    queue->suite_may_grow = queue->runs.laps > 0;
    if (!budget_allows(queue->state, queue->runs.share))
        end_series(queue);
}

// Has the problem plan the series' suite, or its next round; or else learns what it needs first.
static void plan_suite(run_queue *queue) {
    const judge_state *state = queue->state;
    const judged_run *failure = &state->failure.run;
    problem *problem = state->setup.problem;
    suite_request request = queue->runs.suite;
    request.thorough = state->setup.sanitizer == SANITIZER_DECIDES;
    request.batch = state->tests.batch;
    request.passed = queue->runs.count;
    if (!request.failure && has_failure(state))
        request.failure = &failure->asked;
    request.failing_instance = failure->passed;
    request.timed_out = failure->verdict == VERDICT_TLE;
    request.wrong_answer = failure->verdict == VERDICT_WA;

    queue->next_preview = 0;
    queue->previews = problem->methods->prepare ? problem->methods->prepare(problem, &request) : 0;
    if (queue->previews > 0)
        return;
    uint64_t count = problem->methods->plan(problem, &request) * queue->runs.laps;
    queue->suite_may_grow = request.kind == SUITE_VERDICT && count > queue->runs.count;
    queue->runs.count = count;
}

// Acts on what a piece of the problem's work has come to, and returns whether it is done.
static bool follow_work(queued *entry, work_state state) {
    entry->planned.request.helper = state == WORK_WAITS ? &entry->work.wanted : NULL;
    entry->status = state == WORK_WAITS       ? QUEUED_READY
                    : state == WORK_SET_ASIDE ? QUEUED_LEFT_OUT
                    : state == WORK_FAULT     ? QUEUED_FAULT
                                              : QUEUED_BACK;
    return state == WORK_DONE;
}

static void ask_for_run(run_queue *queue, queued *entry) {
    planned_run *next = &entry->planned;
    if ((next->run.asked.doubtful && !next->takes_doubtful && !next->same_as) ||
        (queue->series->keeps && !queue->series->keeps(queue->context, next))) {
        entry->status = QUEUED_LEFT_OUT;
    } else if (next->limit != LIMIT_NO_RUN) {
        next->request.input = span_of(&next->run.asked.input).at;
        next->request.input_length = next->run.asked.input.length;
        next->request.expected = span_of(&next->run.asked.expected);
        next->request.instance_count = next->run.asked.instances;
        next->request.sanitized = next->run.sanitized;
        limits_set(queue->state, next);
        entry->phase = PHASE_RUNNING;
        entry->status = QUEUED_READY;
    }
}

static void make_case(run_queue *queue, queued *entry, const outcome *of_helper) {
    problem *problem = queue->state->setup.problem;
    planned_run *next = &entry->planned;
    work_state state = WORK_DONE;
    entry->work.outcome = of_helper;
    if (next->same_as)
        problem->methods->copy(problem, next->same_as, 0, next->same_as->instances,
                               &next->run.asked);
    else
        state = problem->methods->make(problem, next->place.suite, next->place.number,
                                       &next->run.asked, &entry->work);
    if (follow_work(entry, state) && !entry->is_problems)
        ask_for_run(queue, entry);
}

static void grade(run_queue *queue, queued *entry, const outcome *of_helper) {
    problem *problem = queue->state->setup.problem;
    judged_run *run = &entry->planned.run;
    bool right = false;
    entry->phase = PHASE_GRADING;
    entry->planned.request.alone = false;
    entry->work.outcome = of_helper;
    work_state state =
        problem->methods->grade(problem, &run->asked, run_answer(run), &right, &entry->work);
    if (!follow_work(entry, state))
        return;
    run->verdict = right ? VERDICT_AC : VERDICT_WA;
    run->passed = right ? run->asked.instances : 0;
    buffer_append(&run->objection, &entry->work.remark);
}

static void conclude(run_queue *queue, queued *entry, const outcome *of_helper) {
    const judge_state *state = queue->state;
    problem *problem = state->setup.problem;
    const judged_run *shown = has_failure(state) ? &state->failure.run : &state->tests.given;
    entry->phase = PHASE_CONCLUDING;
    entry->work.outcome = of_helper;
    follow_work(entry,
                problem->methods->conclude(problem, shown->asked.content ? &shown->asked : NULL,
                                           queue->context, &entry->work));
}

static void take_outcome(run_queue *queue, queued *entry, const outcome *outcome) {
    const judge_setup *setup = &queue->state->setup;
    judged_run *run = &entry->planned.run;
    if (entry->phase == PHASE_MAKING) {
        make_case(queue, entry, outcome);
    } else if (entry->phase == PHASE_GRADING) {
        grade(queue, entry, outcome);
    } else if (entry->phase == PHASE_CONCLUDING) {
        conclude(queue, entry, outcome);
    } else {
        run_judge(run, setup, &queue->state->fix, outcome);
        bool in_question =
            run->verdict == VERDICT_WA || (run->verdict == VERDICT_AC && run->asked.always_graded);
        if (in_question && setup->problem->methods->grade && !entry->planned.request.trace_terms)
            grade(queue, entry, NULL);
    }
}

static queued *add_queued(queued **end, bool is_problems) {
    *end = memory_new(1, sizeof **end);
    (*end)->wanted = true;
    (*end)->is_problems = is_problems;
    return *end;
}

void queue_conclude(run_queue *queue, judge_result *result) {
    queued **end = &queue->oldest;
    while (*end)
        end = &(*end)->next;
    queue->context = result;
    if (queue->state->setup.problem->methods->conclude)
        conclude(queue, add_queued(end, true), NULL);
}

static void plan_next(run_queue *queue, queued **end) {
    queued *entry = add_queued(end, queue->next_preview < queue->previews);
    planned_run *next = &entry->planned;
    const run_list *runs = &queue->runs;
    if (entry->is_problems) {
        next->place = (case_place){SUITE_PREVIEW, queue->next_preview++};
    } else {
        *next = (planned_run){queue->planned++, .count = runs->count};
        if (runs->laps > 0)
            next->place = (case_place){runs->suite.kind, next->number % (runs->count / runs->laps)};
    }
    entry->status = QUEUED_LEFT_OUT;
    if (entry->is_problems || queue->series->plan(queue->context, next))
        make_case(queue, entry, NULL);
    if (entry->status == QUEUED_LEFT_OUT)
        remove_queued(queue, end);
}

// The suite is planned again from there, so that the problem can first prepare what it needs.
static void confirm_from(run_queue *queue, uint64_t number) {
    go_on_from(queue, number);
    queue->runs.count = number;
    queue->runs.suite.confirms = queue->suite_may_grow = true;
}

// Costs are counted here, in order, so that the budget does not depend on how many run at once.
static void review(run_queue *queue, queued **link) {
    queued *entry = *link;
    uint64_t number = entry->planned.number;
    const judged_run *run = &entry->planned.run;
    if (entry->status == QUEUED_BACK && run->asked.provisional && run->verdict != VERDICT_AC &&
        queue->runs.laps > 0) {
        confirm_from(queue, number);
        return;
    }
    series_step step = SERIES_GOES_ON;
    if (entry->status == QUEUED_FAULT) {
        buffer_append(&queue->fault, &entry->work.remark);
    } else if (!entry->is_problems) {
        queue->state->spent_ms += entry->cost_ms;
        queue->reviewed = number + 1;
        if (entry->status == QUEUED_BACK)
            step = queue->series->review(queue->context, &entry->planned);
        if (!budget_allows(queue->state, queue->runs.share))
            step = SERIES_ENDS;
    }
    remove_queued(queue, link);
    if (step == SERIES_REPEATS_RUN)
        go_on_from(queue, number);
    else if (step == SERIES_STARTS_OVER)
        queue_start(queue, queue->series, queue->context);
    else if (step == SERIES_ENDS)
        end_series(queue);
}

bool queue_advance(run_queue *queue) {
    while (queue->fault.length == 0) {
        queued **first = NULL, **end = &queue->oldest; // the first that is wanted
        size_t count = 0, bytes = 0;
        bool ready = false;
        for (; *end; end = &(*end)->next, count++) {
            const judged_run *run = &(*end)->planned.run;
            first = !first && (*end)->wanted ? end : first;
            ready |= (*end)->status == QUEUED_READY;
            bytes += is_finished(*end) ? run->asked.input.length + run->output.length : 0;
        }
        bool has_more = queue->next_preview < queue->previews || queue->planned < queue->runs.count;
        bool has_room = !first || (count < MOST_QUEUED && bytes < MOST_QUEUED_BYTES);
        if (first && is_finished(*first))
            review(queue, first);
        else if (has_more && !ready && has_room)
            plan_next(queue, end);
        else if (!first && queue->suite_may_grow)
            plan_suite(queue);
        else
            return !first;
    }
    return false;
}

const judge_request *queue_next(run_queue *queue) {
    queued *next = NULL;
    bool others_run = false;
    for (queued *entry = queue->oldest; entry; entry = entry->next) {
        if (entry->status == QUEUED_OUT && entry->planned.request.alone)
            return NULL;
        others_run |= entry->status == QUEUED_OUT;
        next = !next && entry->status == QUEUED_READY ? entry : next;
    }
    if (!next || queue->fault.length > 0 || (others_run && next->planned.request.alone))
        return NULL;
    next->status = QUEUED_OUT;
    next->planned.request.id = queue->next_id++;
    return &next->planned.request;
}

static bool is_out_as(const queued *entry, uint64_t id) {
    return entry->status == QUEUED_OUT && entry->planned.request.id == id;
}

bool queue_wants(const run_queue *queue, uint64_t id) {
    for (const queued *entry = queue->oldest; entry; entry = entry->next)
        if (is_out_as(entry, id))
            return entry->wanted && queue->fault.length == 0;
    return false;
}

// The wall clock counts only for a program that slept, since it runs on when the machine is busy.
static uint32_t cost_ms(const outcome *outcome) {
    bool slept = outcome->ending == RUN_TIMED_OUT && was_idle(outcome->cpu_ms, outcome->wall_ms);
    return slept ? outcome->wall_ms : outcome->cpu_ms;
}

void queue_record(run_queue *queue, uint64_t id, const outcome *outcome) {
    queued **link = &queue->oldest;
    while (*link && !is_out_as(*link, id))
        link = &(*link)->next;
    if (queue_wants(queue, id)) {
        (*link)->status = QUEUED_BACK;
        (*link)->cost_ms += cost_ms(outcome);
        take_outcome(queue, *link, outcome);
    } else if (*link) {
        remove_queued(queue, link);
    }
}

void queue_free(run_queue *queue) {
    while (queue->oldest)
        remove_queued(queue, &queue->oldest);
    buffer_free(&queue->fault);
}
