#include "steps/choice.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

enum {
    UNREACHED = 0,
    NEAREST = 1,
    LOOK_BACK = 200,        // steps, for a branch that could have made a difference
    LONGEST_INPUT_LOOP = 7, // lines
    // How far apart each kind of link sets two steps.
    BY_UPDATE = 0, // all that went into one sum or list is equally near
    BY_VALUE = 2,
    BY_BRANCH = 1,
    BY_OMISSION = 3,
    FOR_INPUT = 3,
    FOR_DEAD_END = 100,
};

typedef struct {
    const trace *trace;
    const outline *outline;
    bool goes_round;
    uint32_t *distance; // from the roots, for each step
} slice;

// What the slice holds of one line.
typedef struct {
    uint32_t distance, turns;
    uint32_t shown; // how many of its last turns
    bool followed;  // some turn of it leads to the roots
} line_share;

static void reach(const slice *slice, step_id from, step_id to, uint32_t gap) {
    uint32_t distance = slice->distance[from] + gap;
    if (to && (slice->distance[to] == UNREACHED || distance < slice->distance[to]))
        slice->distance[to] = distance;
}

static bool body_may_change(const outline *outline, size_t header, span name) {
    for (size_t line = outline->lines[header].first; outline_governs(outline, header, line); line++)
        if (outline_may_change(outline, line, name))
            return true;
    return false;
}

static void reach_omissions(const slice *slice, step_id id, const variable_use *use) {
    const step *steps = slice->trace->steps;
    for (step_id other = id - 1; other > use->writer && id - other < LOOK_BACK; other--)
        if ((steps[other].call == steps[id].call || steps[other].call == steps[use->writer].call) &&
            body_may_change(slice->outline, steps[other].line, use->name))
            reach(slice, id, other, BY_OMISSION);
}

// A function may change its caller's array, under another name.
static void reach_callee(const slice *slice, step_id id, span name) {
    const trace *trace = slice->trace;
    for (step_id other = trace->steps[id].resumes + 1; other < id; other++) {
        const step *step = &trace->steps[other];
        for (size_t i = step->first_use; i < step->first_use + step->use_count; i++)
            if (use_changes(&trace->uses[i]) &&
                (trace->uses[i].in_part || span_equal(trace->uses[i].name, name)))
                reach(slice, id, other, BY_VALUE);
    }
}

// The branch or loop that let a step run, or else the call; and any on the way that could have
// jumped past it.
static void reach_control(const slice *slice, step_id id) {
    const step *steps = slice->trace->steps;
    for (step_id other = id - 1; other > steps[id].caller; other--) {
        size_t header = steps[other].line;
        if (steps[other].call != steps[id].call)
            continue;
        if (outline_governs(slice->outline, header, steps[id].line) &&
            (header != steps[id].line || (slice->outline->lines[header].traits & LINE_LOOPS))) {
            reach(slice, id, other, BY_BRANCH);
            return;
        }
        if (id - other < LOOK_BACK && outline_body_has(slice->outline, header, LINE_JUMPS))
            reach(slice, id, other, BY_OMISSION);
    }
    reach(slice, id, steps[id].caller, BY_BRANCH);
}

static bool only_takes_input(const outline *outline, size_t line) {
    return (outline->lines[line].traits & LINE_TAKES_INPUT) ||
           (outline->lines[line].last <= line + LONGEST_INPUT_LOOP &&
            outline_body_has(outline, line, LINE_TAKES_INPUT));
}

static void follow(const slice *slice, step_id id) {
    const step *step = &slice->trace->steps[id];
    if (slice->distance[id] > NEAREST && only_takes_input(slice->outline, step->line))
        slice->distance[id] += FOR_INPUT; // which is shown anyway
    for (size_t i = step->first_use; i < step->first_use + step->use_count; i++) {
        const variable_use *use = &slice->trace->uses[i];
        if (step->resumes && use_changes(use) && use->in_part)
            reach_callee(slice, id, use->name);
        if (use->reads) {
            bool updates = use->writes && slice->distance[id] > NEAREST;
            reach(slice, id, use->writer, updates ? BY_UPDATE : BY_VALUE);
            reach_omissions(slice, id, use);
        }
    }
    if (step->resumes) {
        reach(slice, id, step->resumes, 0);
        reach(slice, id, id - 1, BY_VALUE); // what was returned
    } else {
        reach_control(slice, id);
    }
}

// The branches since the print before that could have printed something else, or more.
static void reach_missed_prints(const slice *slice, step_id root, bool past_prints) {
    const step *steps = slice->trace->steps;
    for (step_id other = root - 1; other > 0 && root - other < LOOK_BACK; other--) {
        if (steps[other].printed_to > steps[other].printed_from && !past_prints)
            break;
        if (outline_body_has(slice->outline, steps[other].line, LINE_PRINTS))
            reach(slice, root, other, BY_OMISSION);
    }
}

// What was put in might have been put right, by a branch after the last change.
static void reach_later_omissions(const slice *slice, choice_roots roots) {
    const step *printer = &slice->trace->steps[roots.also];
    slice->distance[roots.also] = NEAREST;
    for (size_t i = printer->first_use; i < printer->first_use + printer->use_count; i++) {
        const variable_use *use = &slice->trace->uses[i];
        size_t line = slice->trace->steps[roots.last].line;
        if (use->writer == roots.last && outline_may_change(slice->outline, line, use->name))
            reach_omissions(slice, roots.also, use);
    }
}

// A step that takes one of these values, and whose own result is lost, may be where an assignment
// is missing or the wrong way round. Only lines that are not there yet are added.
static void reach_dead_ends(const slice *slice, step_id root, line_share *shares) {
    const trace *trace = slice->trace;
    for (step_id id = 1; id <= root; id++)
        shares[trace->steps[id].line].followed |= slice->distance[id] != UNREACHED;
    for (step_id id = 1; id < root; id++) {
        const step *step = &trace->steps[id];
        step_id source = 0;
        bool writes = false;
        for (size_t i = 0; !shares[step->line].followed && i < step->use_count; i++) {
            const variable_use *use = &trace->uses[step->first_use + i];
            writes |= use->writes;
            if (use->reads && shares[trace->steps[use->writer].line].followed)
                source = (step_id)larger(source, use->writer);
        }
        if (writes && source)
            slice->distance[id] = FOR_DEAD_END + slice->distance[source];
    }
}

// Of the two parts of a statement that makes a call, the later is shown.
static void drop_first_parts(const slice *slice, step_id last) {
    for (step_id id = 1; id <= last; id++)
        if (slice->distance[id] != UNREACHED && slice->trace->steps[id].resumes)
            slice->distance[slice->trace->steps[id].resumes] = UNREACHED;
}

// A loop that does not end shows two turns, if they fit, so that one can see what changes. Returns
// the room that is left.
static size_t share_out_loop(line_share *shares, size_t line_count) {
    size_t lines = 0, room = MOST_CHOSEN;
    for (line_share *each = shares; each < shares + line_count; each++)
        lines += each->distance == NEAREST;
    for (line_share *each = shares; each < shares + line_count && 2 * lines <= MOST_CHOSEN; each++)
        if (each->distance == NEAREST)
            room -= each->shown = each->turns = (uint32_t)smaller(each->turns, 2);
    return room;
}

// The nearest lines get one turn each. Returns the room that is left.
static size_t share_out_lines(line_share *shares, size_t line_count, size_t room) {
    for (; room > 0; room--) {
        line_share *nearest = NULL;
        for (line_share *each = shares; each < shares + line_count; each++)
            if (each->turns && !each->shown && (!nearest || each->distance <= nearest->distance))
                nearest = each;
        if (!nearest)
            break;
        nearest->shown = 1;
    }
    return room;
}

// Each line gets more turns, as long as all can.
static void share_out_turns(line_share *shares, size_t line_count, size_t room) {
    for (;;) {
        size_t wanted = 0;
        for (size_t line = 0; line < line_count; line++)
            wanted += shares[line].shown && shares[line].shown < shares[line].turns;
        if (wanted == 0 || wanted > room)
            return;
        room -= wanted;
        for (size_t line = 0; line < line_count; line++)
            shares[line].shown += shares[line].shown && shares[line].shown < shares[line].turns;
    }
}

static void fold(const slice *slice, step_id last, line_share *shares, choice *made) {
    const step *steps = slice->trace->steps;
    for (step_id id = 1; id <= last; id++) {
        line_share *share = &shares[steps[id].line];
        if (slice->distance[id] == UNREACHED)
            continue;
        if (share->turns++ == 0 || slice->distance[id] < share->distance)
            share->distance = slice->distance[id];
    }
    size_t line_count = slice->outline->line_count;
    if (slice->goes_round)
        share_out_lines(shares, line_count, share_out_loop(shares, line_count));
    else
        share_out_turns(shares, line_count, share_out_lines(shares, line_count, MOST_CHOSEN));
    for (step_id id = last; id > 0; id--) {
        line_share *share = &shares[steps[id].line];
        if (slice->distance[id] == UNREACHED || !share->shown)
            continue;
        share->shown--;
        bool counted = !share->shown && !slice->goes_round;
        made->steps[made->count++] = (chosen_step){id, counted ? share->turns : 1};
        share->turns--;
    }
    for (size_t i = 0; i < made->count / 2; i++) {
        chosen_step early = made->steps[made->count - 1 - i];
        made->steps[made->count - 1 - i] = made->steps[i];
        made->steps[i] = early;
    }
}

void choice_make(const trace *trace, choice_roots roots, choice *made) {
    *made = (choice){0};
    slice slice = {trace, trace->outline, roots.goes_round,
                   memory_new(trace->last + 1, sizeof *slice.distance)};
    line_share *shares = memory_new(trace->outline->line_count, sizeof *shares);
    if (roots.last) {
        for (step_id id = roots.first; id <= roots.last; id++)
            slice.distance[id] = NEAREST;
        if (roots.also > roots.last)
            reach_later_omissions(&slice, roots);
        if (!roots.is_returned)
            reach_missed_prints(&slice, roots.last, roots.misses_output);
        // Every link points back, so one pass finds the shortest ways.
        for (step_id id = trace->last; id > 0; id--)
            if (slice.distance[id] != UNREACHED && (id <= roots.last || id != roots.also))
                follow(&slice, id);
        slice.distance[roots.also] = NEAREST;
        if (roots.has_wrong_value)
            reach_dead_ends(&slice, roots.last, shares);
        drop_first_parts(&slice, trace->last);
        fold(&slice, trace->last, shares, made);
    }
    free(slice.distance);
    free(shares);
}
