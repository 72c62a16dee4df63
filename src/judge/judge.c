#include <stdlib.h>

#include "judge/search.h"

// How far the trials may run ahead of the oldest one that is still out.
enum { MOST_JOBS = 128 };

static void remove_job(job **link) {
    job *gone = *link;
    *link = gone->next;
    attempt_free(&gone->run);
    free(gone);
}

void search_enter(judge *search, const stage *next, uint64_t index) {
    for (job **link = &search->jobs; *link;) {
        (*link)->wanted = false;
        if ((*link)->state == JOB_OUT)
            link = &(*link)->next;
        else
            remove_job(link);
    }
    search->stage = next;
    search->cursor = search->weighed = index;
}

static bool has_failed(const judge *search) {
    return search->failed || search->plain.failed || search->sanitized.failed ||
           search->evidence.failed || search->shrinking.failed || search->inquiry.failed ||
           search->pattern.failed;
}

bool judge_is_done(const judge *search) {
    return !search->stage || has_failed(search);
}

// Adds the stage's next trial at `end`, unless the stage leaves that number out.
static void plan_job(judge *search, job **end) {
    job *next = *end = calloc(1, sizeof *next);
    if (!next) {
        search->failed = true;
        return;
    }
    next->index = search->cursor++;
    next->wanted = true;
    if (!search->stage->plan(search, next)) {
        remove_job(end);
        return;
    }
    next->trial.input = next->run.input.bytes;
    next->trial.input_length = next->run.input.length;
    next->trial.instance_count = next->run.cases.count;
    next->trial.sanitized = next->run.sanitized;
}

static void weigh_job(judge *search, job **link) {
    job *done = *link;
    *link = done->next; // weighing may drop all the others
    search->weighed = done->index + 1;
    search->stage->weigh(search, done);
    remove_job(&done);
}

// Weighs what is back, in order, and keeps one trial ready. So the judge always knows whether it
// is done, without being asked for a trial first.
static void advance(judge *search) {
    while (!judge_is_done(search)) {
        job **oldest = NULL, **end = &search->jobs;
        size_t count = 0;
        bool ready = false;
        for (; *end; end = &(*end)->next, count++) {
            oldest = !oldest && (*end)->wanted ? end : oldest;
            ready |= (*end)->state == JOB_READY;
        }
        bool more = search->cursor < search->stage->length(search);
        if (oldest && (*oldest)->state == JOB_BACK)
            weigh_job(search, oldest);
        else if (more && !ready && (count < MOST_JOBS || !oldest))
            plan_job(search, end);
        else if (!oldest)
            search->stage->end(search);
        else
            return;
    }
}

judge *judge_new(const judge_setup *setup) {
    judge *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->setup = *setup;
    stages_start(search);
    advance(search);
    return search;
}

const trial *judge_next(judge *search) {
    bool company = false;
    for (job *next = search->jobs; next && !judge_is_done(search); next = next->next) {
        if (next->state == JOB_OUT && next->trial.alone)
            return NULL;
        company |= next->state == JOB_OUT;
        if (next->state != JOB_READY)
            continue;
        if (company && next->trial.alone)
            return NULL;
        next->state = JOB_OUT;
        next->trial.id = search->next_id++;
        advance(search);
        return &next->trial;
    }
    return NULL;
}

void judge_record(judge *search, uint64_t id, const outcome *what) {
    for (job **link = &search->jobs; *link; link = &(*link)->next) {
        job *done = *link;
        if (done->state != JOB_OUT || done->trial.id != id)
            continue;
        done->state = JOB_BACK;
        if (!done->wanted)
            remove_job(link);
        else if (!what || !attempt_judge(&done->run, &search->setup, what))
            search->failed = true;
        advance(search);
        return;
    }
}

bool judge_wants(const judge *search, uint64_t id) {
    for (const job *each = search->jobs; each && !judge_is_done(search); each = each->next)
        if (each->state == JOB_OUT && each->trial.id == id)
            return each->wanted;
    return false;
}

judge_progress judge_how_far(const judge *search) {
    if (judge_is_done(search))
        return (judge_progress){tr(search->setup.locale, "Checking"), 1, 1};
    uint64_t total = search->stage->length(search);
    return (judge_progress){tr(search->setup.locale, search->stage->label), search->weighed,
                            total > search->weighed ? total : search->weighed + 1};
}

bool judge_finish(judge *search, judge_result *result) {
    if (!search)
        return false;
    bool concluded = result && !search->stage && !has_failed(search) && conclude(search, result);
    while (search->jobs)
        remove_job(&search->jobs);
    suite_free(&search->plain);
    suite_free(&search->sanitized);
    suite_free(&search->evidence);
    attempt_free(&search->failure);
    attempt_free(&search->first);
    attempt_free(&search->second);
    attempt_free(&search->finding);
    attempt_free(&search->given);
    shrink_free(&search->shrinking);
    diagnosis_free(&search->inquiry);
    pattern_free(&search->pattern);
    free(search);
    return concluded;
}
