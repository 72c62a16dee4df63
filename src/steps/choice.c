// Each link has a length. The step that is nearest to those chosen so far is chosen next, so the
// steps hang together; but a line that is shown already counts as farther away.
#include "steps/choice.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "steps/dullness.h"

#define UNREACHED UINT32_MAX

enum {
    FOR_OTHER_READ = 25,    // of the first step, beside the one that matters most
    FOR_SAME_VALUE = 2,     // instead of all else, to where the wrong value itself was before
    FOR_LOOP_END = 15,      // which refuses all that its body writes
    FOR_SECOND_WRITE = 20,  // that was refused to the line which made the first
    FOR_VARIABLE = 20,      // whose refusals are many, and mostly right
    FOR_REPEAT = 45,        // each time that its line is shown already
    FOR_EARLIER_VALUE = 12, // instead, if it made the value that the later turn starts from
    FOR_OTHER_OUTCOME = 20, // instead, if it is a test that refused, and is shown only passing
    FOR_OTHER_LOOP = 12,    // to a turn of a loop, for each such that is shown already
    FOR_UNREACHED = 25,     // likewise, to a line that was not reached
    FOR_IDLENESS = 30,      // of an update that leaves a variable as it was
    FOR_OTHER_LINE = 20,
    FOR_WRITE_ELSEWHERE = 25, // in the table of an item that is still as it was made
    FOR_DEAD_END = 150,
    FARTHEST_REPEAT = 70,
};

static const uint32_t link_lengths[LINK_KIND_COUNT] = {
    [LINK_WRITER] = 0,         [LINK_PART] = 10,   [LINK_PASS] = 0,   [LINK_REFUSAL] = 5,
    [LINK_VAGUE_REFUSAL] = 25, [LINK_BRANCH] = 10, [LINK_GUARD] = 15, [LINK_LOOP] = 20,
    [LINK_CALLER] = 15,        [LINK_RESULT] = 10};

static const uint32_t role_lengths[] = {[ROLE_MINOR] = 35, [ROLE_PATH] = 35,    [ROLE_INDEX] = 20,
                                        [ROLE_VALUE] = 12, [ROLE_DECIDES] = 10, [ROLE_WRITES] = 10};

typedef struct {
    uint32_t distance;
    uint32_t refused_line;
    bool is_chosen;
    bool makes_item;   // a chosen step reads an item that it wrote
    bool refuses_item; // that very item, and not merely some of a container
    bool hands_on;     // the wrong value, which it made or was given
    bool is_reason;    // it refused something, or returned a value to a chosen step
} reach;

typedef struct {
    uint32_t dullness;
    uint32_t times_shown;
    bool shows_outcome[TRUTH_TRUE + 1];
    bool is_shown_unreached;
} line_state;

typedef struct {
    const traced_run *run;
    const choice_roots *roots;
    reach *steps;
    line_state *lines;
    choice *made;
    uint32_t turns_shown, unreached_shown;
} chooser;

static const statement *statement_of(const chooser *chooser, step_id id) {
    return statement_on(&chooser->run->outline, chooser->run->trace.steps[id].line);
}

static bool ends_loop(const chooser *chooser, step_id id) {
    return is_loop(statement_of(chooser, id)) && chooser->run->facts.steps[id].truth == TRUTH_FALSE;
}

static bool counts_turn(const chooser *chooser, step_id id) {
    const statement *own = statement_of(chooser, id);
    return is_loop(own) && own->kind >= STATEMENT_FOR && !ends_loop(chooser, id) &&
           !chooser->run->outline.lines[own->line].holds_loop;
}

// What a test's refusal adds to the length of its link, for being likely to be right.
static uint32_t dullness_of_refusal(const chooser *chooser, const step_link *link) {
    const traced_run *run = chooser->run;
    const access *through = &run->facts.accesses[link->access];
    if (is_loop(statement_of(chooser, link->to)))
        return through->is_item ? 0 : FOR_LOOP_END;
    if (!link->access)
        return dullness_of_answer(run, link->refused_line);
    if (through->is_item)
        return run->trace.steps[through->writer].line == link->refused_line ? FOR_SECOND_WRITE : 0;
    return through->value.kind == VALUE_OBJECT ? 0 : FOR_VARIABLE;
}

static uint32_t length_of(const chooser *chooser, const step_link *link) {
    const access *through = &chooser->run->facts.accesses[link->access];
    uint32_t length = link_lengths[link->kind] + (link->access ? role_lengths[through->role] : 0);
    if (link->kind != LINK_REFUSAL && link->kind != LINK_VAGUE_REFUSAL)
        return length;
    // A break that no test of its own guards leaves out much, and is often a mistake.
    if (statement_of(chooser, link->to)->kind == STATEMENT_BREAK)
        return link_lengths[LINK_REFUSAL];
    return length + dullness_of_refusal(chooser, link);
}

// Through variables, fields, queues and calls, a number may travel far before it is printed.
static bool leads_to_wrong_value(const chooser *chooser, step_id from, const step_link *link) {
    const access *all = chooser->run->facts.accesses;
    const access *through = &all[link->access], *focus = &all[chooser->roots->focus];
    bool is_on_way =
        from == chooser->roots->last ? through == focus : chooser->steps[from].hands_on;
    if (!is_on_way || focus->value.kind != VALUE_INTEGER)
        return false;
    return link->kind == LINK_RESULT ||
           (link->kind == LINK_WRITER && through->role >= ROLE_VALUE &&
            through->value.kind == VALUE_INTEGER && through->value.number == focus->value.number);
}

static void follow_link(const chooser *chooser, step_id from, const step_link *link,
                        uint32_t extra) {
    const access *through = &chooser->run->facts.accesses[link->access];
    reach *to = &chooser->steps[link->to];
    bool hands_on = leads_to_wrong_value(chooser, from, link);
    uint32_t distance = chooser->steps[from].distance +
                        (hands_on ? FOR_SAME_VALUE : extra + length_of(chooser, link));
    to->hands_on |= hands_on;
    to->distance = to->is_chosen ? to->distance : (uint32_t)smaller(to->distance, distance);
    to->is_reason |= link->kind == LINK_REFUSAL;
    if (!chooser->steps[from].is_chosen)
        return;
    to->makes_item |= link->kind == LINK_WRITER && through->is_item && through->role >= ROLE_VALUE;
    // A loop whose body has written the item did not stop short of it.
    bool had_its_turn = through->is_item && is_loop(statement_of(chooser, link->to)) &&
                        chooser->run->trace.steps[through->writer].line == link->refused_line;
    to->refuses_item |=
        link->kind == LINK_REFUSAL && (through->is_item || !link->access) && !had_its_turn;
    to->is_reason |= link->kind == LINK_RESULT;
    if (link->kind == LINK_REFUSAL && !to->refused_line)
        to->refused_line = link->refused_line;
}

// As in `best = min(best, x)` with a larger x. Gives the write, or NULL.
static const access *find_idle_update(const run_facts *facts, step_id id) {
    const access *first = accesses_of(facts, id), *end = accesses_of(facts, id + 1);
    const access *write = end - 1, *source = &facts->accesses[first < end ? write->source : 0];
    bool is_idle = first < end && write->role == ROLE_WRITES && source->step == id &&
                   source->object == write->object && source->index == write->index;
    return is_idle && write->object != NO_OBJECT && write->writer ? write : NULL;
}

// Every link points back, so one pass finds the shortest ways.
static void measure(const chooser *chooser) {
    const run_facts *facts = &chooser->run->facts;
    const choice_roots *roots = chooser->roots;
    for (size_t i = 0; i < roots->lead_count; i++)
        follow_link(chooser, roots->last, &roots->leads[i], 0);
    for (step_id id = roots->last; id > 0; id--) {
        if (chooser->steps[id].distance == UNREACHED)
            continue;
        const access *idle = chooser->steps[id].is_chosen ? NULL : find_idle_update(facts, id);
        if (idle)
            follow_link(chooser, id, &(step_link){LINK_WRITER, idle->writer, 0, 0}, 0);
        for (const step_link *link = links_of(facts, id); link < links_of(facts, id + 1); link++) {
            bool is_aside = id == roots->last && link->access && link->access != roots->focus &&
                            (roots->lead_count > 0 || roots->focus) &&
                            facts->accesses[link->access].role != ROLE_INDEX;
            follow_link(chooser, id, link, is_aside ? FOR_OTHER_READ : idle ? FOR_IDLENESS : 0);
        }
        if (ends_loop(chooser, id) && statement_of(chooser, id)->kind >= STATEMENT_FOR)
            follow_link(chooser, id, &(step_link){LINK_WRITER, facts->steps[id].last_turn, 0, 0},
                        0);
    }
}

// A step that would only say that a loop ended, or went on, is passed through.
static bool is_worth_a_row(const chooser *chooser, step_id id) {
    const step_facts *facts = &chooser->run->facts.steps[id];
    const statement *own = statement_of(chooser, id);
    if (!chooser->run->trace.steps[id].line || facts->is_trivial ||
        only_makes_reader(chooser->run, id))
        return false;
    if (ends_loop(chooser, id))
        return facts->turn == 1 || (facts->comparison &&
                                    (own->kind < STATEMENT_FOR || chooser->steps[id].refuses_item));
    // So is one that tests nothing of the program's, as `if __name__ == "__main__"` does.
    const step *step = &chooser->run->trace.steps[id];
    bool is_test =
        own->kind == STATEMENT_WHILE || (own->kind == STATEMENT_IF && !step->callee &&
                                         !step->resumes && step->printed_to == step->printed_from);
    return !is_test || facts->first_access < facts[1].first_access;
}

typedef struct {
    chosen_step step;
    uint32_t distance;
} candidate;

static void consider(candidate *best, chosen_step step, uint32_t distance) {
    if (distance <= best->distance)
        *best = (candidate){step, distance};
}

static void consider_step(const chooser *chooser, step_id id, candidate *best) {
    const line_state *line = &chooser->lines[chooser->run->trace.steps[id].line];
    const reach *reach = &chooser->steps[id];
    truth outcome = facts_outcome(&chooser->run->facts, id);
    uint32_t times = line->times_shown, for_repeat = FOR_REPEAT;
    bool is_other_outcome = reach->is_reason && outcome && !line->shows_outcome[outcome];
    if (is_other_outcome)
        for_repeat = FOR_OTHER_OUTCOME;
    else if (reach->makes_item)
        for_repeat = FOR_EARLIER_VALUE * times;
    // A loop that just missed an item is not dull, even if it only takes input.
    bool is_cut_short = reach->refuses_item && is_loop(statement_of(chooser, id));
    uint32_t distance = reach->distance + (is_cut_short ? 0 : line->dullness) + times * for_repeat +
                        (find_idle_update(&chooser->run->facts, id) ? FOR_IDLENESS : 0);
    distance += counts_turn(chooser, id) ? chooser->turns_shown * FOR_OTHER_LOOP : 0;
    if (is_worth_a_row(chooser, id) &&
        (times == 0 || is_other_outcome || distance <= FARTHEST_REPEAT))
        consider(best, (chosen_step){id, 0}, distance);
}

// The line that a chosen test passed by, and the declarations of what it reads unset.
static void consider_other_lines(const chooser *chooser, step_id id, candidate *best) {
    const traced_run *run = chooser->run;
    const statement *own = statement_of(chooser, id),
                    *otherwise = &run->outline.statements[own->otherwise];
    uint32_t distance = chooser->steps[id].distance + FOR_OTHER_LINE,
             line = chooser->steps[id].refused_line;
    if (line && otherwise->kind == STATEMENT_IF && statement_holds(otherwise, line))
        line = otherwise->line;
    bool is_new = !chooser->lines[line].times_shown ||
                  (line == otherwise->line && chooser->steps[id].refuses_item &&
                   !chooser->lines[line].is_shown_unreached);
    bool is_cut_short = ends_loop(chooser, id) && chooser->steps[id].refuses_item;
    if (line && (own->kind == STATEMENT_IF || is_cut_short) && is_new)
        consider(best, (chosen_step){id, line},
                 distance + chooser->unreached_shown * FOR_UNREACHED);
    for (const access *each = accesses_of(&run->facts, id); each < accesses_of(&run->facts, id + 1);
         each++) {
        bool is_outside = each == &run->facts.accesses[run->facts.steps[id].outside];
        if (each->writer || each->role == ROLE_WRITES || !each->root.at ||
            (each->object == NO_OBJECT && !is_outside))
            continue;
        // A limit or a modulus is often just too small.
        bool is_constant = !each->is_item && each->value.kind == VALUE_INTEGER;
        line = outline_find_declaration(&run->outline, run->trace.steps[id].line, each->root);
        if (line && !chooser->lines[line].times_shown && !trace_last_turn(&run->trace, line, id))
            consider(best, (chosen_step){0, line},
                     distance + (is_outside || is_constant
                                     ? 0
                                     : role_lengths[each->role] + chooser->lines[line].dullness));
    }
}

static bool is_named_by_root(const chooser *chooser, span name) {
    return name.at &&
           outline_line_names(&chooser->run->outline,
                              chooser->run->trace.steps[chooser->roots->last].line, name);
}

// A step whose result is lost may be where an assignment is missing, or goes to the wrong variable.
static void consider_dead_end(const chooser *chooser, step_id id, candidate *best) {
    const run_facts *facts = &chooser->run->facts;
    uint32_t line = chooser->run->trace.steps[id].line, distance = UNREACHED;
    bool writes = false;
    for (const access *each = accesses_of(facts, id); each < accesses_of(facts, id + 1); each++) {
        writes |= (each->role == ROLE_WRITES && each->value.kind) || each->is_changed;
        distance =
            each->role == ROLE_WRITES && is_named_by_root(chooser, each->root) ? 0 : distance;
    }
    for (const step_link *link = links_of(facts, id); link < links_of(facts, id + 1); link++)
        if (link->kind == LINK_WRITER)
            distance = (uint32_t)smaller(distance, chooser->steps[link->to].distance);
    if (writes && distance != UNREACHED && !chooser->lines[line].times_shown &&
        is_worth_a_row(chooser, id) && !only_takes_input(&chooser->run->outline, line))
        consider(best, (chosen_step){id, 0}, FOR_DEAD_END + distance);
}

// Whether an item was made with its whole table, or given a constant, and not worked out since.
static bool is_as_made(const traced_run *run, const access *read) {
    bool is_assigned = false, is_worked_out = false;
    for (const access *each = accesses_of(&run->facts, read->writer);
         read->writer && each < accesses_of(&run->facts, read->writer + 1); each++) {
        is_assigned |= (each->role == ROLE_WRITES && each->is_item) || each->is_changed;
        is_worked_out |= each->role == ROLE_VALUE;
    }
    uint32_t line = run->trace.steps[read->writer].line;
    return !run->outline.lines[line].takes_input && !(is_assigned && is_worked_out);
}

// The last test before step `end` that kept a line from running; failing that, the last loop.
static step_id find_refuser(const chooser *chooser, size_t line, step_id end) {
    const run_facts *facts = &chooser->run->facts;
    step_id loop = 0;
    for (size_t i = facts->refusal_count; i > 0; i--) {
        const refusal *each = &facts->refusals[i - 1];
        if (each->line != line || each->step >= end)
            continue;
        if (!is_loop(statement_of(chooser, each->step)))
            return each->step;
        loop = loop ? loop : each->step;
    }
    return loop;
}

// An item may be as it was made because a line that fills its table has the wrong index, or never
// ran.
static void reach_writes_elsewhere(const chooser *chooser, const access *read) {
    const traced_run *run = chooser->run;
    uint32_t made_on = run->trace.steps[read->writer].line;
    uint32_t distance = chooser->steps[read->step].distance + FOR_WRITE_ELSEWHERE;
    for (size_t line = 1; line < run->outline.line_count; line++) {
        if (line == made_on || !outline_line_assigns_item(&run->outline, line, read->root))
            continue;
        step_id id = trace_last_turn(&run->trace, line, read->step - 1);
        if (!id && (id = find_refuser(chooser, line, read->step)))
            chooser->steps[id].refused_line = (uint32_t)line;
        if (id && !chooser->steps[id].is_chosen)
            chooser->steps[id].distance = (uint32_t)smaller(chooser->steps[id].distance, distance);
    }
}

static bool runs_before(chosen_step a, chosen_step b) {
    return a.id != b.id ? a.id < b.id : a.other_line < b.other_line;
}

static void choose(chooser *chooser, candidate chosen) {
    choice *made = chooser->made;
    size_t at = made->count++;
    for (; at > 0 && runs_before(chosen.step, made->steps[at - 1]); at--)
        made->steps[at] = made->steps[at - 1];
    made->steps[at] = chosen.step;
    uint32_t other_line = chosen.step.other_line;
    line_state *line =
        &chooser->lines[other_line ? other_line : chooser->run->trace.steps[chosen.step.id].line];
    line->times_shown++;
    line->is_shown_unreached |= other_line != 0;
    chooser->unreached_shown += other_line && chosen.step.id;
    reach *reach = &chooser->steps[chosen.step.id];
    if (!other_line) {
        line->shows_outcome[facts_outcome(&chooser->run->facts, chosen.step.id)] = true;
        reach->distance = (uint32_t)smaller(reach->distance, chosen.distance) / 2;
        reach->is_chosen = true;
        chooser->turns_shown += counts_turn(chooser, chosen.step.id);
        const run_facts *facts = &chooser->run->facts;
        for (const access *read = accesses_of(facts, chosen.step.id);
             read < accesses_of(facts, chosen.step.id + 1); read++)
            if (read->is_item && read->root.at && read->role != ROLE_WRITES &&
                read->role >= ROLE_VALUE && is_as_made(chooser->run, read))
                reach_writes_elsewhere(chooser, read);
    }
}

// A loop that does not end shows two turns, if they fit, so that one can see what changes.
static void choose_roots(chooser *chooser) {
    enum { MOST_ROOTS = 9 };
    const choice_roots *roots = chooser->roots;
    const step *steps = chooser->run->trace.steps;
    for (uint32_t times = 0; times < 2; times++) {
        size_t lines = chooser->made->count;
        for (step_id id = roots->last;
             id >= roots->first && id > 0 && 2 * lines * times <= MOST_ROOTS; id--)
            if (!chooser->steps[id].is_chosen && steps[id].line &&
                chooser->lines[steps[id].line].times_shown == times &&
                chooser->made->count < MOST_ROOTS &&
                (roots->first == roots->last || is_worth_a_row(chooser, id)))
                choose(chooser, (candidate){{id, 0}, 0});
    }
}

void choice_make(const traced_run *run, const choice_roots *roots, choice *made) {
    *made = (choice){0};
    chooser chooser = {run,
                       roots,
                       memory_new(run->trace.last + 1, sizeof(reach)),
                       memory_new(run->outline.line_count, sizeof(line_state)),
                       made,
                       0,
                       0};
    for (size_t line = 1; line < run->outline.line_count; line++)
        chooser.lines[line].dullness = dullness_of_line(&run->outline, line);
    for (step_id id = 0; id <= run->trace.last; id++)
        chooser.steps[id].distance = UNREACHED;
    choose_roots(&chooser);
    while (made->count > 0 && made->count < MOST_CHOSEN) {
        candidate best = {.distance = UNREACHED};
        measure(&chooser);
        for (step_id id = 1; id <= roots->last; id++) {
            if (chooser.steps[id].is_chosen)
                consider_other_lines(&chooser, id, &best);
            else if (chooser.steps[id].distance != UNREACHED)
                consider_step(&chooser, id, &best);
            else if (roots->has_wrong_value)
                consider_dead_end(&chooser, id, &best);
        }
        if (best.distance == UNREACHED)
            break;
        choose(&chooser, best);
    }
    free(chooser.steps);
    free(chooser.lines);
}
