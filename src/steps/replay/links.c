#include "steps/replay/links.h"

#include "base/array.h"
#include "steps/replay/refusals.h"

enum {
    MOST_REFUSALS = 1 << 20,
    MOST_PARTS = 4,        // lines that wrote some of a container
    MOST_SCANNED = 2048,   // items of a container
    FARTHEST_WRITER = 4000 // accesses before a gap
};

static void add(machine *machine, step_link link) {
    run_facts *facts = machine->facts;
    if (!link.to || !is_recording(machine))
        return;
    facts->links =
        array_grow(facts->links, &facts->link_capacity, facts->link_count + 1, sizeof link);
    facts->links[facts->link_count++] = link;
}

// In place of a gap, the last recorded step that changed the same variable.
static step_id find_stand_in(const machine *machine, step_id gap, access_id through) {
    const access *all = machine->facts->accesses;
    access_id end = machine->facts->steps[gap].first_access;
    for (access_id id = end - 1; through && id > 0 && end - id < FARTHEST_WRITER; id--)
        if ((all[id].role == ROLE_WRITES || all[id].is_changed) && all[id].root.at &&
            all[through].root.at && span_equal(all[id].root, all[through].root))
            return all[id].step;
    return 0;
}

void link_add(machine *machine, link_kind kind, step_id to, access_id access) {
    if (to && !machine->trace->steps[to].line && is_recording(machine)) {
        to = find_stand_in(machine, to, access);
        kind = LINK_PART;
    }
    if (to != machine->id)
        add(machine, (step_link){kind, to, access, 0});
}

void note_refusal(machine *machine, uint32_t object, int64_t slot) {
    if (object == NO_OBJECT || machine->facts->refusal_count > MOST_REFUSALS)
        return;
    bool is_container = machine->before.objects[object].kind > OBJECT_RECORD;
    refusals_add(machine->facts, machine->refused, object,
                 is_container && machine->is_vague ? SLOT_UNKNOWN : slot);
    if (is_container)
        refusals_add(machine->facts, machine->refused, object, SLOT_ANY);
}

void link_refusals(machine *machine, uint32_t object, int64_t slot, step_id since,
                   access_id access) {
    step_link found[MOST_REFUSERS];
    size_t count = refusals_find(machine->facts, machine->trace,
                                 (refusal){object, slot, since, .line = 0}, machine->id, found);
    for (size_t i = 0; i < count; i++) {
        found[i].access = access;
        add(machine, found[i]);
    }
}

void link_read(machine *machine, access_id id, int64_t slot) {
    access read = machine->facts->accesses[id];
    link_add(machine, LINK_WRITER, read.writer, id);
    if (read.object == NO_OBJECT || !can_change(&machine->before.objects[read.object]))
        return;
    if (machine->passes[read.object] > read.writer)
        link_add(machine, LINK_PASS, machine->passes[read.object], id);
    link_refusals(machine, read.object, slot, read.writer, id);
    if (slot != SLOT_UNKNOWN && machine->before.objects[read.object].kind > OBJECT_RECORD)
        link_refusals(machine, read.object, SLOT_UNKNOWN, read.writer, id);
    link_refusals(machine, read.object, SLOT_ORDER,
                  (step_id)larger(read.writer, machine->passes[read.object]), id);
}

typedef struct {
    step_id writers[MOST_PARTS]; // the last of each line
    size_t count, scanned;
} part_writers;

static void find_parts(const machine *machine, const object *whole, unsigned depth,
                       part_writers *found) {
    const step *steps = machine->trace->steps;
    for (size_t i = 0; i < whole->count && found->scanned++ < MOST_SCANNED; i++) {
        const item *part = &whole->items[i];
        const object *inner = part->value && *part->value == '@'
                                  ? snapshot_object(&machine->before, value_of_token(part->value))
                                  : NULL;
        if (inner && can_change(inner) && inner->kind != OBJECT_OBJECT && depth < 2)
            find_parts(machine, inner, depth + 1, found);
        size_t same = 0;
        while (same < found->count && steps[found->writers[same]].line != steps[part->writer].line)
            same++;
        if (same == found->count && same < MOST_PARTS)
            found->writers[found->count++] = 0;
        if (same < MOST_PARTS)
            found->writers[same] = (step_id)larger(found->writers[same], part->writer);
    }
}

void link_whole(machine *machine, operand container, bool only_length) {
    value held = container.value.kind == VALUE_OBJECT ? container.value : container.within;
    const object *whole = snapshot_object(&machine->before, held);
    if (!whole || !can_change(whole) || !is_recording(machine))
        return;
    part_writers parts = {.count = 0};
    if (!only_length) {
        find_parts(machine, whole, 0, &parts);
        link_add(machine, LINK_PASS, machine->passes[held.number], container.access);
    }
    for (size_t i = 0; i < parts.count; i++)
        link_add(machine, LINK_PART, parts.writers[i], container.access);
    link_add(machine, LINK_PART, whole->resized, container.access);
    link_refusals(machine, (uint32_t)held.number, only_length ? SLOT_UNKNOWN : SLOT_ANY,
                  whole->born, container.access);
}

void note_pass(machine *machine, value container) {
    const object *whole = snapshot_object(&machine->before, container);
    if (!whole || !is_recording(machine))
        return;
    machine->passes[container.number] = machine->id;
    for (size_t i = 0; i < smaller(whole->count, MOST_SCANNED); i++) {
        value row = value_of_token(whole->items[i].value);
        if (snapshot_object(&machine->before, row) && machine->grammar->has_pointers)
            machine->passes[row.number] = machine->id;
    }
}

// The last line that a test has a say in: a branch that may jump has one in all that it may skip.
static uint32_t reach_of(const outline *outline, statement_id test) {
    const statement *all = outline->statements;
    uint32_t reach = all[test].last_line;
    for (statement_id id = test + 1;
         all[test].kind == STATEMENT_IF && id <= outline->statement_count &&
         all[id].first_line <= all[test].last_line;
         id++) {
        statement_id left = all[id].kind == STATEMENT_RETURN ? outline_function_around(outline, id)
                                                             : outline_loop_around(outline, id);
        if (is_jump(&all[id]))
            reach = left ? (uint32_t)larger(reach, all[left].last_line) : UINT32_MAX;
    }
    return reach;
}

static bool has_say(const machine *machine, step_id test) {
    uint32_t line = machine->trace->steps[test].line;
    statement_id id = machine->outline->lines[line].statement;
    const statement *tested = &machine->outline->statements[id];
    return tested->kind >= STATEMENT_IF && !is_jump(tested) && line < machine->step->line &&
           machine->step->line <= reach_of(machine->outline, id);
}

// If a gap hides the step that made this call, the last recorded one that called the same function.
static step_id find_caller(const machine *machine) {
    const trace *trace = machine->trace;
    const traced_call *own = &trace->calls[machine->step->call];
    if (!own->caller || trace->steps[own->caller].line)
        return own->caller;
    for (uint32_t call = machine->step->call - 1; call > 0; call--)
        if (trace->steps[trace->calls[call].caller].callee == call &&
            span_equal(trace->calls[call].function, own->function))
            return trace->calls[call].caller;
    return 0;
}

void link_control(machine *machine) {
    const step *steps = machine->trace->steps;
    step_id test = machine->step->previous;
    while (test && !has_say(machine, test))
        test = machine->facts->steps[test].control;
    own_facts(machine)->control = test;
    const statement *tested = statement_on(machine->outline, steps[test].line);
    if (!test)
        link_add(machine, LINK_CALLER, find_caller(machine), 0);
    else
        link_add(machine,
                 is_loop(tested)                                ? LINK_LOOP
                 : statement_holds(tested, machine->step->line) ? LINK_BRANCH
                                                                : LINK_GUARD,
                 test, 0);
}
