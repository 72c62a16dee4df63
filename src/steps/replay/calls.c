#include "steps/replay/calls.h"

#include "steps/replay/links.h"
#include "steps/replay/locations.h"
#include "steps/trace/describing.h"

enum { MOST_CALLS = 32, MOST_RESULTS = 4, ARGUMENT_ROOM = 12 };

// Those that the statement has made so far, the last first.
static size_t find_calls(const machine *machine, uint32_t calls[MOST_CALLS]) {
    const step *steps = machine->trace->steps;
    size_t count = 0;
    for (step_id part = machine->step->resumes; part && count < MOST_CALLS;
         part = steps[part].resumes)
        calls[count++] = steps[part].callee;
    return count;
}

void link_results(machine *machine) {
    uint32_t calls[MOST_CALLS];
    size_t count = find_calls(machine, calls);
    for (size_t i = 0; i < count && i < MOST_RESULTS; i++) {
        step_id last = machine->trace->calls[calls[i]].last;
        if (machine->facts->steps[last].returns_value)
            link_add(machine, LINK_RESULT, last, 0);
        else if (!machine->trace->steps[last].line) // it returned within a gap
            link_add(machine, LINK_PART, machine->trace->steps[last].previous, 0);
    }
}

// A declared type may turn the value into another.
static value result_of(const machine *machine, const traced_call *call) {
    if (call->result)
        return value_of_token(call->result);
    value result = machine->facts->steps[call->last].result;
    const statement *function =
        &machine->outline->statements[outline_function_named(machine->outline, call->function)];
    const source_token *type =
        &machine->outline->tokens.items[function->name - (function->name > 0)];
    if (!machine->grammar->has_types || result.kind == VALUE_OBJECT)
        return result;
    bool is_integer = type->keyword == KEYWORD_INTEGER && result.kind == VALUE_INTEGER &&
                      result.number >= -1 && result.number <= INT32_MAX;
    bool is_truth = type->keyword == KEYWORD_TRUTH && result.kind == VALUE_BOOLEAN;
    return is_integer || is_truth ? result : (value){0};
}

// As in f(2, 3), where the arguments are all known.
static size_t describe_call(machine *machine, span name, const operand *arguments, size_t count) {
    buffer label = {0};
    buffer_printf(&label, "%.*s(", (int)span_length(name), name.at);
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&label, i ? ", " : "");
        size_t start = label.length;
        if (arguments[i].value.kind == VALUE_OBJECT)
            buffer_add_text(&label, facts_text(machine->facts, arguments[i].label));
        else
            describe_value(&machine->before, arguments[i].value, ARGUMENT_ROOM, &label);
        buffer_add_text(&label, label.length == start ? "..." : "");
    }
    buffer_add_char(&label, ')');
    return keep_text(machine, &label);
}

static size_t count_mentions(const machine *machine, span name) {
    const source_line *line = &machine->outline->lines[machine->step->line];
    size_t count = 0;
    for (uint32_t i = line->first_token; i < line->end_token; i++)
        count += span_equal(machine->outline->tokens.items[i].word, name);
    return count;
}

operand call_own(machine *machine, span name, const operand_list *operands, size_t first_argument) {
    const traced_call *all = machine->trace->calls;
    if (machine->mode == MODE_REFUSED) {
        machine->refused_call = outline_function_named(machine->outline, name);
        machine->refused_argument_count = 0;
        for (size_t i = first_argument; i < operands->count; i++)
            machine->refused_arguments[machine->refused_argument_count++] =
                operands->items[i].value;
    }
    uint32_t calls[MOST_CALLS];
    size_t at = find_calls(machine, calls);
    while (at > 0 && ((machine->calls_taken >> (at - 1) & 1) ||
                      !span_equal(all[calls[at - 1]].function, name)))
        at--;
    if (!is_recording(machine) || at == 0) {
        machine->has_halted = is_recording(machine) && machine->step->callee;
        machine->has_effects = true;
        return (operand){.label = 0};
    }
    machine->calls_taken |= 1U << (at - 1);
    // What the line did before the call has been done already, and cannot be read again.
    machine->is_doubtful |= machine->binding_count > 0;
    bool is_clear = count_mentions(machine, name) == 1 ||
                    (machine->grammar->orders_operands && machine->mode == MODE_SURE);
    operand result = {is_clear ? result_of(machine, &all[calls[at - 1]]) : (value){0}, .label = 0};
    if (result.value.kind && machine->facts->steps[all[calls[at - 1]].last].returns_value)
        result.access = add_access(
            machine, (access){ROLE_VALUE, .writer = all[calls[at - 1]].last, NO_OBJECT, NO_INDEX,
                              describe_call(machine, name, operands->items + first_argument,
                                            operands->count - first_argument),
                              .value = result.value});
    link_add(machine, LINK_WRITER, result.access ? all[calls[at - 1]].last : 0, result.access);
    return result;
}
