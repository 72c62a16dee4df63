#include "base/array.h"
#include "steps/place.h"
#include "steps/trace/describing.h"

static size_t busiest_line(const trace *trace) {
    size_t busiest = 1;
    for (size_t line = 1; line < trace->outline->line_count; line++)
        busiest = trace->samples[line] > trace->samples[busiest] ? line : busiest;
    return trace->samples[busiest] ? busiest : 0;
}

static uint32_t samples_within(const trace *trace, const statement *loop) {
    uint32_t count = 0;
    for (size_t line = loop->first_line; line <= loop->last_line; line++)
        count += trace->samples[line];
    return count;
}

// The innermost loop that holds the lines from `first` to `last`, other than `inner`; or NULL.
static const statement *loop_around(const outline *outline, size_t first, size_t last,
                                    const statement *inner) {
    for (const statement *each = inner ? inner - 1 : &outline->statements[outline->statement_count];
         each > outline->statements; each--)
        if (is_loop(each) && statement_holds(each, first) && statement_holds(each, last))
            return each;
    return NULL;
}

// The loop that the last steps go round, in the outermost call that has any of them; or NULL.
static const statement *find_last_loop(const trace *trace) {
    uint32_t call = UINT32_MAX;
    size_t first = SIZE_MAX, last = 0;
    for (step_id id = trace->wakes; id > 0 && id <= trace->last; id++) {
        const step *step = &trace->steps[id];
        if (step->line && step->call < call) {
            call = step->call;
            first = last = step->line;
        } else if (step->line && step->call == call) {
            first = smaller(first, step->line);
            last = larger(last, step->line);
        }
    }
    return last ? loop_around(trace->outline, first, last, NULL) : NULL;
}

static bool is_telling(const access *read) {
    return read->label && read->role >= ROLE_VALUE && read->value.kind;
}

// The loop's last test, if nothing that it reads has changed since step `first`; else 0.
static step_id find_stuck_test(traced_run *run, const statement *loop, step_id first) {
    step_id id = trace_last_turn(&run->trace, loop->line, run->trace.last - 1);
    if (id < first || trace_last_turn(&run->trace, loop->line, id - 1) < first ||
        loop->kind == STATEMENT_FOR_EACH)
        return 0;
    snapshot_seek(&run->snapshot, id);
    bool reads = false;
    for (const access *each = accesses_of(&run->facts, id); each < accesses_of(&run->facts, id + 1);
         each++) {
        const object *held = snapshot_object(&run->snapshot, each->value);
        if (!each->value.kind ||
            (held && (held->last_edit.step >= first || held->count < held->length)))
            return 0;
        for (const access *other = accesses_of(&run->facts, first);
             other < accesses_of(&run->facts, id + 1); other++)
            if (other->role == ROLE_WRITES && other->object == each->object &&
                other->index == each->index &&
                (other->value.number != each->value.number ||
                 other->before.number != each->value.number || each->value.kind > VALUE_BOOLEAN))
                return 0;
        reads |= is_telling(each) || (each->role == ROLE_MINOR && each->label);
    }
    return reads ? id : 0;
}

// As in for (i = 0; i < n; i++), and unlike for (;;).
static bool counts_its_turns(const statement *loop) {
    return loop->kind >= STATEMENT_FOR && (loop->start || loop->update);
}

// Whether a loop has had all its turns or been found at work, other than within the loop `inner`.
static bool is_busy_beside(const trace *trace, const statement *loop, const statement *inner) {
    for (size_t line = loop->first_line; line <= loop->last_line; line++)
        if (!statement_holds(inner, line) && (trace->muted[line] || trace->samples[line]))
            return true;
    return false;
}

// The last steps may all fall in a long `for` loop, which ends, while a loop around it or around
// its call does not. One over a container or a range is sure to end; any other must be seen to.
static const statement *find_outer_loop(const trace *trace, const statement *inner) {
    step_id caller =
        trace->calls[trace->steps[trace_last_turn(trace, inner->line, trace->wakes - 1)].call]
            .caller;
    const statement *loop = loop_around(trace->outline, inner->line, inner->line, inner);
    while (loop ? counts_its_turns(loop) : caller != 0) {
        size_t line = loop ? loop->line : trace->steps[caller].line;
        caller = loop ? caller : trace->calls[trace->steps[caller].call].caller;
        loop = loop_around(trace->outline, line, line, loop);
    }
    return loop && (inner->kind == STATEMENT_FOR_EACH || is_busy_beside(trace, loop, inner)) ? loop
                                                                                             : NULL;
}

static void add_stuck_values(traced_run *run, step_id test, buffer *out) {
    enum { VALUE_ROOM = 20, MOST_VALUES = 3 };
    buffer values = {0};
    size_t count = 0;
    for (const access *each = accesses_of(&run->facts, test);
         each < accesses_of(&run->facts, test + 1); each++) {
        if (!is_telling(each) || count++ >= MOST_VALUES)
            continue;
        buffer_printf(&values, "%s%s = ", values.length ? ", " : "",
                      facts_text(&run->facts, each->label));
        describe_value(&run->snapshot, each->value, VALUE_ROOM, &values);
    }
    if (count > 0) {
        buffer_add_char(out, ' ');
        buffer_printf(out, tr(run->question->locale, "Each of its last turns finds %s."),
                      buffer_text(&values));
    }
    buffer_free(&values);
}

// The last step may have been cut off in the middle.
static void start_at_last_steps(const trace *trace, place *found) {
    if (trace->wakes && trace->wakes <= trace->last)
        found->roots =
            (choice_roots){trace->wakes, trace->last - (trace->last > trace->wakes), .focus = 0};
}

static void find_slow_line(const traced_run *run, place *found) {
    const trace *trace = &run->trace;
    locale_id locale = run->question->locale;
    size_t line = busiest_line(trace);
    const statement *loop = line ? loop_around(trace->outline, line, line, NULL) : NULL;
    uint32_t most = trace->sample_count / 2 + 1;
    while (loop && samples_within(trace, loop) < most)
        loop = loop_around(trace->outline, line, line, loop);
    if (line && trace->samples[line] >= most && (!loop || loop->line != line))
        buffer_printf(&found->sentence, tr(locale, "Most of the time goes to line %zu."),
                      found->line = line);
    else if (loop)
        buffer_printf(&found->sentence,
                      tr(locale, "Most of the time goes to the loop on line %zu."),
                      found->line = loop->line);
    else if (line)
        buffer_printf(&found->sentence, tr(locale, "More time goes to line %zu than to any other."),
                      found->line = line);
    step_id root =
        trace->wakes && trace->last && line ? trace_last_turn(trace, line, trace->last - 1) : 0;
    if (root >= trace->wakes)
        found->roots = (choice_roots){root, root, .focus = 0};
    else if (line && statement_on(&run->outline, line)->kind <= STATEMENT_FUNCTION)
        start_at_last_steps(trace, found); // a function's heading has no steps of its own
}

// For a loop whose turns were last recorded before the tracer woke. Returns its test if that was
// stuck through several of them.
static step_id start_at_earlier_turns(traced_run *run, const statement *loop, place *found) {
    enum { TELLING_TURNS = 10 };
    const trace *trace = &run->trace;
    step_id last = trace_last_turn(trace, loop->line, trace->wakes - 1), first = last;
    if (!last) {
        start_at_last_steps(trace, found);
        return 0;
    }
    step_id before = trace_last_turn(trace, loop->line, last - 1);
    found->roots = (choice_roots){before ? before : last, last, .focus = 0};
    for (int turn = 1; first && turn < TELLING_TURNS; turn++)
        first = trace_last_turn(trace, loop->line, first - 1);
    return first ? find_stuck_test(run, loop, first) : 0;
}

// On a large input, only a loop that is stuck is more than slow.
void place_find_slowness(traced_run *run, place *found) {
    const statement *loop = find_last_loop(&run->trace);
    step_id stuck = loop ? find_stuck_test(run, loop, run->trace.wakes) : 0;
    if (!loop || (run->question->fate == TRACED_SLOW && !stuck)) {
        find_slow_line(run, found);
        return;
    }
    const statement *outer =
        !stuck && counts_its_turns(loop) ? find_outer_loop(&run->trace, loop) : NULL;
    if (outer)
        stuck = start_at_earlier_turns(run, outer, found);
    else
        start_at_last_steps(&run->trace, found);
    buffer_printf(&found->sentence,
                  tr(run->question->locale,
                     "The loop on line %zu is still going round when the program is stopped."),
                  found->line = (outer ? outer : loop)->line);
    if (stuck)
        add_stuck_values(run, stuck, &found->sentence);
}
