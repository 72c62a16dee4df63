#include "steps/replay/refusing.h"

#include "steps/replay/evaluate.h"
#include "steps/replay/links.h"
#include "steps/replay/locations.h"

enum { MOST_REFUSED = 60 }; // statements, for one step

static void pass_by(machine *machine, statement_id id);

static void bind_parameters(machine *machine, const statement *function) {
    const source_token *tokens = machine->outline->tokens.items;
    uint32_t end = tokens[function->parameters].partner;
    size_t given = 0;
    for (uint32_t at = function->parameters + 1, comma; at < end; at = comma + 1) {
        comma = find_mark(tokens, at, end, ",");
        uint32_t name = find_mark(tokens, at, comma, "= : [") - 1;
        if (is_among(tokens[name].word, machine->grammar->self))
            continue;
        operand argument = {.label = 0};
        if (given < machine->refused_argument_count)
            argument.value = machine->refused_arguments[given++];
        bind_value(machine,
                   (location){NO_OBJECT, NO_INDEX, .name = tokens[name].word, .is_variable = true},
                   argument);
    }
}

// Goes one call deep.
static void pass_by_call(machine *machine) {
    const statement *function = &machine->outline->statements[machine->refused_call];
    if (!machine->refused_call || machine->first_argument)
        return;
    machine->refused_call = 0;
    size_t binding_count = machine->binding_count;
    machine->first_argument = binding_count + 1;
    bind_parameters(machine, function);
    pass_by(machine, function->body);
    machine->first_argument = 0;
    machine->binding_count = binding_count;
}

// What a branch or a loop assigns is not known after it.
static void pass_by_inner(machine *machine, statement_id first) {
    size_t binding_count = machine->binding_count;
    machine->refused.closeness -= CLOSENESS_OF_PART;
    pass_by(machine, first);
    machine->refused.closeness += CLOSENESS_OF_PART;
    for (size_t i = binding_count; i < machine->binding_count; i++)
        machine->bindings[i].operand = (operand){.label = 0};
}

static void pass_by(machine *machine, statement_id id) {
    for (; id && machine->refused_count++ < MOST_REFUSED;
         id = machine->outline->statements[id].next) {
        const statement *passed = &machine->outline->statements[id];
        if (passed->kind == STATEMENT_FUNCTION)
            continue;
        if (!machine->first_argument)
            machine->refused.line = passed->line;
        if (machine->outline->lines[passed->line].prints && !passed->body)
            note_refusal(machine, 0, SLOT_OUTPUT);
        if (passed->kind == STATEMENT_RETURN && !machine->first_argument)
            note_refusal(machine, trace_frame(machine->trace, machine->step->call), SLOT_RESULT);
        machine->has_effects = false;
        machine->refused_call = 0;
        if (passed->kind == STATEMENT_FOR_EACH)
            assign(machine, passed->start, (operand){.label = 0});
        else
            evaluate(machine, passed->start, ROLE_VALUE);
        evaluate(machine, passed->value, ROLE_VALUE);
        pass_by_call(machine);
        bool was_vague = machine->is_vague;
        machine->is_vague |= is_loop(passed);
        pass_by_inner(machine, passed->body);
        machine->is_vague = was_vague;
        pass_by_inner(machine, passed->otherwise);
        if (is_jump(passed))
            return;
    }
}

// The step's own reading goes on afterwards as if this had not happened.
static void refuse(machine *machine, statement_id first, step_id refuser, bool is_vague) {
    replay_mode mode = machine->mode;
    size_t binding_count = machine->binding_count;
    bool has_effects = machine->has_effects;
    if (mode != MODE_SURE)
        return;
    machine->mode = MODE_REFUSED;
    machine->refused =
        (refusal){.step = refuser, .closeness = machine->facts->steps[refuser].closeness};
    machine->is_vague = is_vague;
    pass_by(machine, first);
    machine->mode = mode;
    machine->binding_count = binding_count;
    machine->has_effects = has_effects;
}

void refuse_statements(machine *machine, statement_id first) {
    refuse(machine, first, machine->id, false);
}

typedef struct {
    span name;
    int step; // 1 or -1; 0 if the loop has no such counter
} counter;

// As in `for (...; i++)` or `for i in range(...)`.
static counter counter_of(const machine *machine, const statement *loop) {
    const node *nodes = machine->outline->expressions.nodes;
    const source_token *tokens = machine->outline->tokens.items;
    const node *update = &nodes[loop->update], *looped = &nodes[loop->value];
    if (loop->kind == STATEMENT_FOR && update->kind == NODE_COUNT &&
        nodes[update->left].kind == NODE_NAME)
        return (counter){tokens[nodes[update->left].token].word,
                         is_mark(&tokens[update->token], "++") ? 1 : -1};
    if (!loops_over_range(machine->outline, loop) || nodes[loop->start].kind != NODE_NAME)
        return (counter){.step = 0};
    const node *step = &nodes[nodes[nodes[looped->right].next].next];
    bool counts_down = step->end == step->first + 2 && is_mark(&tokens[step->first], "-") &&
                       is_among(tokens[step->first + 1].word, "1");
    return (counter){tokens[nodes[loop->start].token].word, step == nodes ? 1 : -counts_down};
}

// Moves the counter by so many turns. False if that is not known to give an index.
static bool move_counter(machine *machine, const statement *loop, int turns) {
    counter counted = counter_of(machine, loop);
    if (!counted.step)
        return false;
    location at = locate_name(machine, counted.name);
    value now = load(machine, at, ROLE_MINOR).value;
    if (now.kind != VALUE_INTEGER || now.number < 0 || now.number > INT32_MAX)
        return false;
    now.number += counted.step * turns;
    bind_value(machine, at, (operand){now, .label = 0});
    return now.number >= 0;
}

void refuse_earlier_turn(machine *machine, const statement *loop) {
    size_t binding_count = machine->binding_count;
    replay_mode mode = machine->mode;
    machine->mode = MODE_QUIET;
    bool has_earlier_turn = move_counter(machine, loop, -1);
    machine->mode = mode;
    if (has_earlier_turn)
        refuse_statements(machine, loop->body);
    machine->binding_count = binding_count;
}

// A loop with a test has moved its counter already.
void refuse_later_turn(machine *machine, const statement *loop) {
    size_t binding_count = machine->binding_count;
    replay_mode mode = machine->mode;
    machine->mode = MODE_QUIET;
    if (loop->kind == STATEMENT_FOR_EACH &&
        !(own_facts(machine)->last_turn && move_counter(machine, loop, 1)))
        assign(machine, loop->start, (operand){.label = 0});
    machine->mode = mode;
    refuse_statements(machine, loop->body);
    machine->binding_count = binding_count;
}

void refuse_after_jump(machine *machine, statement_id jump, step_id refuser) {
    const statement *all = machine->outline->statements;
    bool is_vague = false;
    for (statement_id id = jump; id && all[id].kind != STATEMENT_FUNCTION; id = all[id].parent) {
        bool is_left = id != jump && (is_loop(&all[id]) || (all[id].kind == STATEMENT_SWITCH &&
                                                            all[jump].kind == STATEMENT_BREAK));
        if (is_left && is_loop(&all[id]) && all[jump].kind != STATEMENT_CONTINUE)
            refuse(machine, all[id].body, refuser, true);
        if (is_left && all[jump].kind != STATEMENT_RETURN)
            return;
        refuse(machine, all[id].next, refuser, is_vague);
        is_vague |= all[id].next != 0; // what those would have assigned is forgotten
    }
}
