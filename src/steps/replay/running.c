#include "steps/replay/running.h"

#include "steps/replay/evaluate.h"
#include "steps/replay/links.h"
#include "steps/replay/locations.h"
#include "steps/replay/operators.h"
#include "steps/replay/refusing.h"

static const statement *statement_of(const machine *machine, statement_id id) {
    return &machine->outline->statements[id];
}

static const statement *last_of(const machine *machine, statement_id first) {
    while (statement_of(machine, first)->next)
        first = statement_of(machine, first)->next;
    return statement_of(machine, first);
}

// For a branch such as `if (done) break;`, which has no line of its own to stop at.
static truth truth_by_jump(const machine *machine, const statement *test, const statement *jump) {
    const step *step = machine->step;
    statement_id id = (statement_id)(test - machine->outline->statements);
    const statement *loop = statement_of(machine, outline_loop_around(machine->outline, id));
    const statement *next = statement_of(machine, test->next);
    bool skips_next = test->next && next->line > test->line;
    if (jump->kind == STATEMENT_RETURN)
        return step->next_line ? TRUTH_FALSE : skips_next ? TRUTH_TRUE : TRUTH_UNKNOWN;
    if (!loop->kind || !skips_next)
        return TRUTH_UNKNOWN;
    return truth_from(step->next_line <= test->line ||
                      step->next_line > last_of(machine, loop->body)->last_line);
}

truth truth_by_flow(const machine *machine, const statement *test) {
    const step *step = machine->step;
    const statement *first = statement_of(machine, test->body),
                    *last = last_of(machine, test->body);
    bool is_alone = statement_on(machine->outline, step->line) == test &&
                    !machine->outline->lines[step->line].holds_loop;
    if (!is_alone || !test->body || step->callee || !(step->next_line || step->returns))
        return TRUTH_UNKNOWN;
    if (first->first_line != test->line || test->kind == STATEMENT_DO)
        return truth_from(first->first_line <= step->next_line &&
                          step->next_line <= last->last_line);
    return is_jump(last) && last->line == test->line && !test->otherwise
               ? truth_by_jump(machine, test, last)
               : TRUTH_UNKNOWN;
}

// Of a hundred cells that a test turns away, one that the program has changed is the most telling.
static bool is_decided_by_changed_item(const machine *machine, access_id first, access_id end) {
    for (const access *each = &machine->facts->accesses[first];
         each < &machine->facts->accesses[end]; each++)
        if (each->role == ROLE_DECIDES && each->is_item &&
            each->writer > machine->before.objects[each->object].born &&
            !machine->outline->lines[machine->trace->steps[each->writer].line].takes_input)
            return true;
    return false;
}

static truth decide(machine *machine, const statement *tested) {
    step_facts *facts = own_facts(machine);
    access_id first = next_access(machine);
    operand test = evaluate(machine, tested->value, ROLE_VALUE);
    link_whole(machine, test, true);
    bool is_stale = test.value.kind == VALUE_OBJECT && !is_intact(machine, test.value);
    truth worked_out = is_stale ? TRUTH_UNKNOWN : truth_of(&machine->before, test.value);
    truth seen = truth_by_flow(machine, tested), holds = worked_out ? worked_out : seen;
    machine->is_doubtful |= worked_out && seen && worked_out != seen;
    if (machine->has_halted || machine->mode != MODE_SURE)
        return TRUTH_UNKNOWN;
    access_id end = next_access(machine);
    if (test.first_decider) {
        for (access_role role = ROLE_INDEX; role <= ROLE_DECIDES; role++) {
            change_roles(machine, first, test.first_decider, role, ROLE_MINOR);
            change_roles(machine, test.end_decider, end, role, ROLE_MINOR);
        }
    }
    change_roles(machine, first, end, ROLE_VALUE, ROLE_DECIDES);
    bool is_constant = machine->outline->expressions.nodes[tested->value].kind == NODE_LITERAL;
    if (!holds || facts->truth || is_constant ||
        tested != statement_on(machine->outline, tested->line))
        return holds;
    facts->truth = holds;
    facts->comparison = test.comparison;
    facts->compares_identity = test.compares_identity && !worked_out;
    size_t binding_count = machine->binding_count;
    bool has_effects = machine->has_effects;
    machine->mode = MODE_QUIET;
    facts->closeness = (test.is_borderline || is_decided_by_changed_item(machine, first, end)) -
                       CLOSENESS_OF_PART * count_parts(machine, tested->value, holds);
    machine->mode = MODE_SURE;
    machine->binding_count = binding_count;
    machine->has_effects = has_effects;
    return holds;
}

static void run_branch(machine *machine, const statement *branch) {
    truth holds = decide(machine, branch);
    replay_mode mode = machine->mode;
    if (holds)
        refuse_statements(machine, holds == TRUTH_TRUE ? branch->otherwise : branch->body);
    else
        machine->mode = MODE_MAYBE;
    if (holds != TRUTH_FALSE)
        run_statements(machine, branch->body);
    if (holds != TRUTH_TRUE)
        run_statements(machine, branch->otherwise);
    // What follows a jump that may have been taken may not have run.
    if (holds ||
        !(is_jump(last_of(machine, branch->body)) || is_jump(last_of(machine, branch->otherwise))))
        machine->mode = mode;
}

// Finds which turn this is. Returns whether the loop has just been entered, if that is known.
static truth count_turn(machine *machine, const statement *loop) {
    const step *steps = machine->trace->steps;
    step_facts *facts = own_facts(machine);
    step_id before = steps[machine->first_part].previous;
    const statement *last = statement_on(machine->outline, steps[before].line);
    if (before && !steps[before].line)
        return TRUTH_UNKNOWN;
    if (!statement_holds(loop, steps[before].line) || last == loop ||
        (last->kind == STATEMENT_BREAK &&
         statement_of(machine, outline_loop_around(
                                   machine->outline,
                                   (statement_id)(last - machine->outline->statements))) == loop)) {
        facts->turn = 1;
        return TRUTH_TRUE;
    }
    while (before && steps[before].line != loop->line)
        before = machine->facts->steps[before].control;
    facts->last_turn = before;
    facts->turn = machine->facts->steps[before].turn ? machine->facts->steps[before].turn + 1 : 0;
    return TRUTH_FALSE;
}

// What a loop goes through is worked out once, so its later turns owe it to the same steps.
static operand recall_looped(machine *machine) {
    run_facts *facts = machine->facts;
    step_id first = own_facts(machine)->first_turn =
        facts->steps[own_facts(machine)->last_turn].first_turn;
    for (size_t i = facts->steps[first].first_link; first && i < facts->steps[first + 1].first_link;
         i++)
        if (facts->links[i].access && facts->links[i].access < facts->steps[first].end_looped)
            link_add(machine, facts->links[i].kind == LINK_WRITER ? LINK_WRITER : LINK_PART,
                     facts->links[i].to, facts->links[i].access);
    const access *looped = &facts->accesses[facts->steps[first].looped];
    return (operand){looped->value, looped->label, looped->root,
                     .access = facts->steps[first].looped};
}

static void run_for_each(machine *machine, const statement *loop, truth is_entered) {
    step_facts *facts = own_facts(machine);
    operand looped = is_entered == TRUTH_TRUE ? evaluate(machine, loop->value, ROLE_VALUE)
                                              : recall_looped(machine);
    if (is_entered == TRUTH_TRUE) {
        facts->first_turn = machine->id;
        facts->looped = looped.value.kind ? looped.access : 0;
        facts->end_looped = next_access(machine);
    }
    facts->truth = machine->has_halted ? TRUTH_UNKNOWN : truth_by_flow(machine, loop);
    if (is_entered == TRUTH_TRUE && facts->truth == TRUTH_FALSE)
        change_roles(machine, facts->first_access, next_access(machine), ROLE_VALUE, ROLE_DECIDES);
    const object *held = snapshot_object(&machine->before, looped.value);
    bool is_in_order = facts->turn && (looped.value.kind == VALUE_STRING ||
                                       (held && held->kind >= OBJECT_TUPLE &&
                                        held->kind <= OBJECT_STACK && facts->turn <= held->count));
    // JavaScript's `in` gives the indices.
    is_in_order &= machine->outline->expressions.indents ||
                   !outline_line_names(machine->outline, loop->line, span_of_text("in"));
    if (facts->truth != TRUTH_TRUE || !is_in_order)
        link_whole(machine, looped, facts->truth == TRUTH_FALSE);
    if (facts->truth != TRUTH_TRUE)
        return;
    operand item = {.label = 0};
    looped.label = 0;
    if (is_in_order)
        item =
            load(machine, locate_item(machine, looped, value_integer(facts->turn - 1)), ROLE_VALUE);
    assign(machine, loop->start, item);
}

static void run_loop(machine *machine, const statement *loop) {
    truth is_entered = loop->kind == STATEMENT_DO ? TRUTH_FALSE : count_turn(machine, loop);
    if (loop->kind == STATEMENT_FOR_EACH) {
        run_for_each(machine, loop, is_entered);
    } else {
        machine->is_doubtful |= !is_entered && loop->kind == STATEMENT_FOR;
        evaluate(machine, is_entered == TRUTH_TRUE ? loop->start : loop->update, ROLE_VALUE);
        if (loop->value)
            decide(machine, loop);
    }
    if (machine->is_doubtful)
        return;
    if (is_entered == TRUTH_TRUE && own_facts(machine)->truth == TRUTH_TRUE)
        refuse_earlier_turn(machine, loop);
    if (own_facts(machine)->truth == TRUTH_FALSE) {
        machine->facts->steps[own_facts(machine)->last_turn].is_last_turn = true;
        refuse_later_turn(machine, loop);
    }
}

static void run_jump(machine *machine, statement_id id) {
    const statement *jump = statement_of(machine, id),
                    *parent = statement_of(machine, jump->parent);
    step_facts *facts = own_facts(machine);
    operand result = evaluate(machine, jump->value, ROLE_VALUE);
    link_whole(machine, result, false);
    facts->returns_value |= jump->value != 0;
    if (machine->mode != MODE_SURE || machine->has_halted)
        return;
    facts->result = result.value;
    facts->returned = result.access;
    facts->comparison = facts->truth ? facts->comparison : result.comparison;
    if (jump->kind == STATEMENT_RETURN)
        link_refusals(machine, trace_frame(machine->trace, machine->step->call), SLOT_RESULT, 0, 0);
    // A jump that is all of its branch is the doing of the test.
    bool is_alone = parent->kind == STATEMENT_IF &&
                    (parent->body == id || parent->otherwise == id) &&
                    machine->trace->steps[facts->control].line == parent->line;
    refuse_after_jump(machine, id, is_alone ? facts->control : machine->id);
    machine->has_halted = true;
}

void run_statements(machine *machine, statement_id id) {
    for (; id && !machine->has_halted; id = statement_of(machine, id)->next) {
        const statement *each = statement_of(machine, id);
        if (each->line != machine->step->line)
            return;
        if (each->kind == STATEMENT_IF)
            run_branch(machine, each);
        else if (is_loop(each))
            run_loop(machine, each);
        else if (is_jump(each))
            run_jump(machine, id);
        else if (each->kind == STATEMENT_BLOCK)
            run_statements(machine, each->body);
        else
            evaluate(machine, each->value, ROLE_VALUE);
        machine->is_doubtful |=
            each->kind == STATEMENT_SWITCH && statement_of(machine, each->body)->line == each->line;
    }
}
