#include "steps/replay/replay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "steps/replay/calls.h"
#include "steps/replay/evaluate.h"
#include "steps/replay/links.h"
#include "steps/replay/locations.h"
#include "steps/replay/running.h"
#include "steps/trace/describing.h"

static bool is_written(const machine *machine, uint32_t object, size_t index) {
    const run_facts *facts = machine->facts;
    for (const access *each = accesses_of(facts, machine->id);
         each < facts->accesses + facts->access_count; each++)
        if (each->role == ROLE_WRITES && each->object == object &&
            (each->index == index || index == SIZE_MAX))
            return true;
    return false;
}

// Variables that the line names, and that changed in some way that its statements do not show.
static void add_changed_variables(machine *machine, uint32_t owner) {
    const object *before = &machine->before.objects[owner], *after = &machine->after.objects[owner];
    for (size_t i = 0; i < after->count && after->last_edit.step == machine->id; i++) {
        const item *each = &after->items[i];
        span name = name_of_token(each->key);
        if (each->writer != machine->id || is_written(machine, owner, i) ||
            !outline_line_names(machine->outline, machine->step->line, name))
            continue;
        size_t old = object_find_key(before, each->key);
        access made = {ROLE_WRITES,
                       .writer = old == SIZE_MAX ? 0 : before->items[old].writer,
                       owner,
                       (uint32_t)i,
                       locate_name(machine, name).label,
                       name,
                       value_of_token(each->value),
                       value_of_token(old == SIZE_MAX ? NULL : before->items[old].value),
                       .source = 0};
        add_access(machine, made);
    }
}

// One item of an array, on a line that could not be read closely.
static void add_changed_item(machine *machine, uint32_t id) {
    const object *array = &machine->after.objects[id];
    edit made = array->last_edit;
    buffer label = {0};
    if (array->kind == OBJECT_ARRAY && made.added == 1 && made.removed == 1 &&
        !is_written(machine, id, SIZE_MAX) &&
        describe_path(&machine->after, machine->step->call, id, &label)) {
        buffer_printf(&label, "[%zu]", made.at);
        add_access(machine, (access){ROLE_WRITES, .writer = made.taken.writer, id,
                                     (uint32_t)made.at, keep_text(machine, &label),
                                     .value = value_of_token(array->items[made.at].value),
                                     value_of_token(made.taken.value), .is_item = true});
    }
}

// Whether the step changes a container, or a row within it as memset does, by no assignment.
static bool changes_unseen(const machine *machine, value container, unsigned depth) {
    enum { MOST_ROWS = 16 }; // more than a step's row shows
    const object *held = snapshot_object(&machine->after, container);
    if (!held || held->born == machine->id || machine->after.edited_count == 0)
        return false;
    if (held->last_edit.step == machine->id)
        return !is_written(machine, (uint32_t)container.number, SIZE_MAX);
    for (size_t i = 0; depth > 0 && held->kind == OBJECT_ARRAY && i < held->count && i < MOST_ROWS;
         i++)
        if (changes_unseen(machine, value_of_token(held->items[i].value), depth - 1))
            return true;
    return false;
}

static void add_unexplained_changes(machine *machine) {
    enum { DEPTH = 2 };
    run_facts *facts = machine->facts;
    if (machine->step->callee && machine->id > machine->first_part)
        return;
    add_changed_variables(machine, trace_frame(machine->trace, machine->step->call));
    add_changed_variables(machine, 0);
    for (size_t i = 0; i < machine->after.edited_count && i < 2; i++)
        add_changed_item(machine, machine->after.edited[i]);
    for (access_id id = own_facts(machine)->first_access; id < facts->access_count; id++) {
        access *each = &facts->accesses[id];
        each->is_changed = each->role != ROLE_WRITES &&
                           changes_unseen(machine, each->value, each->role > ROLE_PATH ? DEPTH : 0);
    }
}

static void start_reading(machine *machine, size_t assignment_count) {
    run_facts *facts = machine->facts;
    step_facts *own = own_facts(machine);
    *own = (step_facts){own->first_access, own->first_link, .truth = TRUTH_UNKNOWN};
    facts->access_count = own->first_access;
    facts->link_count = own->first_link;
    machine->trace->assignment_count = assignment_count;
    machine->mode = MODE_SURE;
    machine->binding_count = machine->calls_taken = machine->refused_count = 0;
    machine->has_effects = machine->has_halted = machine->is_doubtful = false;
    link_control(machine);
    link_results(machine);
}

// As in this.x = x.
static bool only_fills_field(const outline *outline, const statement *plain) {
    const node *nodes = outline->expressions.nodes, *assigns = &nodes[plain->value];
    return plain->kind == STATEMENT_PLAIN && assigns->kind == NODE_ASSIGN &&
           nodes[assigns->left].kind == NODE_MEMBER && nodes[assigns->right].kind == NODE_NAME &&
           is_mark(&outline->tokens.items[assigns->token], "=") &&
           is_among(outline->tokens.items[assigns->first].word, outline->grammar->self);
}

static void read_step(machine *machine) {
    const source_line *line = &machine->outline->lines[machine->step->line];
    const statement *first = statement_on(machine->outline, machine->step->line);
    size_t assignment_count = machine->trace->assignment_count;
    start_reading(machine, assignment_count);
    if (!line->holds_loop)
        run_statements(machine, line->statement);
    if (line->holds_loop || machine->is_doubtful) {
        truth holds = own_facts(machine)->truth;
        start_reading(machine, assignment_count);
        own_facts(machine)->is_doubtful = !line->holds_loop;
        own_facts(machine)->returns_value = machine->step->returns && first->value;
        own_facts(machine)->truth =
            !holds || holds == truth_by_flow(machine, first) ? holds : TRUTH_UNKNOWN;
        read_names(machine, line->first_token, line->end_token, !line->holds_loop);
    }
    machine->mode = MODE_SURE;
    own_facts(machine)->is_trivial = only_fills_field(machine->outline, first);
    add_unexplained_changes(machine);
    if (machine->step->printed_to > machine->step->printed_from)
        link_refusals(machine, 0, SLOT_OUTPUT, machine->facts->last_print + 1, 0);
}

void facts_find(run_facts *facts, trace *trace) {
    *facts = (run_facts){memory_new(trace->last + 2, sizeof(step_facts)),
                         memory_new(1, sizeof(access)),
                         memory_new(1, sizeof(step_link)),
                         .access_count = 1,
                         .access_capacity = 1,
                         .link_capacity = 1};
    buffer_add_char(&facts->text, '\0');
    machine *machine = memory_new(1, sizeof *machine);
    machine->facts = facts;
    machine->trace = trace;
    machine->outline = trace->outline;
    machine->grammar = trace->outline->grammar;
    machine->passes =
        memory_new(trace_frame(trace, (uint32_t)trace->call_count) + 1, sizeof(step_id));
    snapshot_start(&machine->before, trace);
    snapshot_start(&machine->after, trace);
    facts->steps[0].first_access = facts->steps[1].first_access = 1;
    for (step_id id = 1; id <= trace->last; id++) {
        const step *step = machine->step = &trace->steps[machine->id = id];
        machine->first_part = step->resumes ? facts->steps[step->resumes].first_part : id;
        snapshot_seek(&machine->before, id);
        snapshot_seek(&machine->after, id + 1);
        if (step->line)
            read_step(machine);
        facts->steps[id].first_part = machine->first_part;
        snapshot_assign(&machine->after);
        span printed = trace_printed(trace, id);
        if (span_length(take_token(&printed)) > 0)
            facts->last_print = id;
        facts->steps[id + 1] =
            (step_facts){next_access(machine), facts->link_count, .truth = TRUTH_UNKNOWN};
    }
    snapshot_free(&machine->before);
    snapshot_free(&machine->after);
    free(machine->passes);
    free(machine);
}

void facts_free(run_facts *facts) {
    free(facts->steps);
    free(facts->accesses);
    free(facts->links);
    free(facts->refusals);
    free(facts->buckets);
    buffer_free(&facts->text);
}
