#include "judge/run/queue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "judge/run/limits.h"

// How far the runs may get ahead of the oldest one that is still out.
enum { MOST_QUEUED = 128, MOST_QUEUED_BYTES = 16 << 20 };

typedef struct queued {
    planned_run planned;
    work work;
    enum { PHASE_MAKING, PHASE_RUNNING, PHASE_GRADING } phase;
    enum { QUEUED_READY, QUEUED_OUT, QUEUED_BACK, QUEUED_LEFT_OUT, QUEUED_FAULT } status;
    bool wanted;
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

void queue_start(run_queue *queue, const series *series, void *context) {
    go_on_from(queue, 0);
    queue->series = series;
    queue->context = context;
    queue->count = series->begin(context);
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
    if ((next->run.asked.doubtful && !next->takes_doubtful) ||
        (queue->series->keeps && !queue->series->keeps(queue->context, next))) {
        entry->status = QUEUED_LEFT_OUT;
    } else if (next->limit != LIMIT_NO_RUN) {
        span input = span_of(&next->run.asked.input);
        input.end -=
            next->request.remedy == REMEDY_TRIM && input.at < input.end && input.end[-1] == '\n';
        next->request.input = input.at;
        next->request.input_length = span_length(input);
        next->request.instance_count = next->run.asked.instances;
        next->request.sanitized = next->run.sanitized;
        limits_set(queue->state, next);
        entry->phase = PHASE_RUNNING;
        entry->status = QUEUED_READY;
    }
}

static void make_case(run_queue *queue, queued *entry, const outcome *of_helper) {
    problem *problem = queue->state->setup.problem;
    const problem_case *failing = &queue->state->failure.run.asked;
    planned_run *next = &entry->planned;
    work_state state = WORK_DONE;
    entry->work.outcome = of_helper;
    if (next->of_failure)
        problem->methods->copy(problem, failing, 0, failing->instances, &next->run.asked);
    else
        state = problem->methods->make(problem, next->place.suite, next->place.number,
                                       &next->run.asked, &entry->work);
    if (follow_work(entry, state))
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

static void take_outcome(run_queue *queue, queued *entry, const outcome *outcome) {
    const judge_setup *setup = &queue->state->setup;
    judged_run *run = &entry->planned.run;
    if (entry->phase == PHASE_MAKING) {
        make_case(queue, entry, outcome);
    } else if (entry->phase == PHASE_GRADING) {
        grade(queue, entry, outcome);
    } else {
        run_judge(run, setup, &queue->state->fix, outcome);
        if (run->verdict == VERDICT_WA && setup->problem->methods->grade &&
            !entry->planned.request.trace_terms)
            grade(queue, entry, NULL);
    }
}

static void plan_next(run_queue *queue, queued **end) {
    queued *entry = *end = memory_new(1, sizeof *entry);
    entry->planned.number = queue->planned++;
    entry->wanted = true;
    entry->status = QUEUED_LEFT_OUT;
    if (queue->series->plan(queue->context, &entry->planned))
        make_case(queue, entry, NULL);
    if (entry->status == QUEUED_LEFT_OUT)
        remove_queued(queue, end);
}

static void review(run_queue *queue, queued **link) {
    queued *entry = *link;
    uint64_t number = entry->planned.number;
    series_step step = SERIES_GOES_ON;
    if (entry->status == QUEUED_FAULT)
        buffer_append(&queue->fault, &entry->work.remark);
    else if (entry->status == QUEUED_BACK && queue->series->review)
        step = queue->series->review(queue->context, &entry->planned);
    queue->reviewed = number + 1;
    remove_queued(queue, link);
    if (step == SERIES_REPEATS_RUN)
        go_on_from(queue, number);
    else if (step == SERIES_STARTS_OVER)
        queue_start(queue, queue->series, queue->context);
    else if (step == SERIES_ENDS)
        go_on_from(queue, queue->count);
}

bool queue_advance(run_queue *queue) {
    while (queue->series && queue->fault.length == 0) {
        queued **first = NULL, **end = &queue->oldest; // the first that is wanted
        size_t count = 0, bytes = 0;
        bool ready = false;
        for (; *end; end = &(*end)->next, count++) {
            const judged_run *run = &(*end)->planned.run;
            first = !first && (*end)->wanted ? end : first;
            ready |= (*end)->status == QUEUED_READY;
            bytes += is_finished(*end) ? run->asked.input.length + run->output.length : 0;
        }
        bool has_room = !first || (count < MOST_QUEUED && bytes < MOST_QUEUED_BYTES);
        if (first && is_finished(*first))
            review(queue, first);
        else if (queue->planned < queue->count && !ready && has_room)
            plan_next(queue, end);
        else if (first)
            return false;
        else
            queue->series = NULL;
    }
    return !queue->series;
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

void queue_record(run_queue *queue, uint64_t id, const outcome *outcome) {
    queued **link = &queue->oldest;
    while (*link && !is_out_as(*link, id))
        link = &(*link)->next;
    if (queue_wants(queue, id)) {
        (*link)->status = QUEUED_BACK;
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
