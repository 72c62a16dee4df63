#include "steps/replay/library.h"

#include "steps/replay/links.h"
#include "steps/replay/locations.h"
#include "steps/replay/operators.h"
#include "steps/trace/describing.h"

static const operand unknown = {.label = 0};

static value length_of(machine *machine, operand container) {
    const object *held = snapshot_object(&machine->before, container.value);
    value length = {VALUE_INTEGER, .is_unsigned = machine->grammar->has_pointers};
    link_whole(machine, container, true);
    if (held) {
        length.number = (int64_t)held->length;
        return is_intact(machine, container.value) && held->kind > OBJECT_RECORD ? length
                                                                                 : unknown.value;
    }
    if (container.value.kind != VALUE_STRING || container.value.is_cut)
        return unknown.value;
    for (span rest = container.value.text; rest.at < rest.end; length.number++)
        if (take_text_byte(&rest) & 0x80)
            return unknown.value;
    return length;
}

// Gives the index of the first match, or the count if there is none; else SIZE_MAX.
static size_t find_match(const machine *machine, const object *held, value wanted) {
    for (size_t i = 0; i < held->count; i++) {
        const item *each = &held->items[i];
        truth same = values_equal(&machine->before,
                                  value_of_token(has_keys(held) ? each->key : each->value), wanted);
        if (same != TRUTH_FALSE)
            return same ? i : SIZE_MAX;
    }
    return held->count == held->length ? held->count : SIZE_MAX;
}

truth container_has(machine *machine, operand container, value wanted) {
    const object *held = snapshot_object(&machine->before, container.value);
    bool is_known = held && held->kind > OBJECT_RECORD && held->kind != OBJECT_TEXT &&
                    !machine->has_effects && is_intact(machine, container.value) && wanted.kind;
    size_t match = is_known ? find_match(machine, held, wanted) : SIZE_MAX;
    if (match != SIZE_MAX && match < held->count && can_change(held))
        link_add(machine, LINK_WRITER, held->items[match].writer, container.access);
    else
        link_whole(machine, container, false);
    return match == SIZE_MAX ? TRUTH_UNKNOWN : truth_from(match < held->count);
}

// A stack or a heap has no indices that a person would know, so its top gets no label.
static operand load_end(machine *machine, operand container, library_call call) {
    const object *held = snapshot_object(&machine->before, container.value);
    link_whole(machine, container, true);
    if (!held || held->length == 0 || held->kind == OBJECT_SET || has_keys(held))
        return unknown;
    bool is_last = call == CALL_LAST || (call == CALL_TOP && held->kind == OBJECT_STACK);
    change_roles(machine, container.access, container.access + 1, ROLE_PATH, ROLE_INDEX);
    container.label = 0;
    return load(
        machine,
        locate_item(machine, container, value_integer(is_last ? (int64_t)held->length - 1 : 0)),
        ROLE_VALUE);
}

// The trace shows which item is gone.
static operand take_item(machine *machine, const operand_list *operands) {
    operand container = operands->items[0];
    const object *held = snapshot_object(&machine->before, container.value);
    link_whole(machine, container, true);
    if (!held || machine->mode != MODE_SURE || has_keys(held) || held->kind == OBJECT_SET ||
        held->count < held->length)
        return unknown;
    const object *after = &machine->after.objects[container.value.number];
    item taken = after->last_edit.taken;
    if (after->last_edit.step != machine->id || after->length + 1 != held->length || !taken.value)
        return unknown;
    operand read = {value_of_token(taken.value), .root = container.root};
    read.access = add_access(machine, (access){ROLE_VALUE, .writer = taken.writer,
                                               (uint32_t)container.value.number, NO_INDEX,
                                               .root = container.root, read.value});
    link_read(machine, read.access, SLOT_UNKNOWN);
    // Java's remove(x) may give a truth instead.
    return operands->count > 1 && machine->grammar->has_types ? unknown : read;
}

static operand find_extreme_item(machine *machine, operand container, span beats) {
    const object *held = snapshot_object(&machine->before, container.value);
    bool is_known = held && (held->kind == OBJECT_ARRAY || held->kind == OBJECT_TUPLE) &&
                    held->count > 0 && held->count == held->length && !machine->has_effects;
    size_t best = 0;
    for (size_t i = 1; is_known && i < held->count; i++) {
        truth wins = compare_values(&machine->before, beats, value_of_token(held->items[i].value),
                                    value_of_token(held->items[best].value));
        best = wins == TRUTH_TRUE ? i : best;
        is_known = wins != TRUTH_UNKNOWN;
    }
    link_whole(machine, container, false);
    return is_known ? load(machine, locate_item(machine, container, value_integer((int64_t)best)),
                           ROLE_VALUE)
                    : unknown;
}

static operand find_extreme(machine *machine, const operand_list *operands, span beats) {
    if (operands->count == 1)
        return find_extreme_item(machine, operands->items[0], beats);
    size_t best = 0;
    bool is_known = !operands->has_more;
    for (size_t i = 0; i < operands->count; i++) {
        link_whole(machine, operands->items[i], false);
        is_known &= operands->items[i].value.kind == VALUE_INTEGER;
        truth wins = compare_values(&machine->before, beats, operands->items[i].value,
                                    operands->items[best].value);
        best = wins == TRUTH_TRUE ? i : best;
        is_known &= wins != TRUTH_UNKNOWN;
    }
    if (!is_known)
        return unknown;
    change_roles(machine, operands->starts[best], operands->starts[best + 1], ROLE_VALUE,
                 ROLE_DECIDES);
    return operands->items[best];
}

static operand call_changing(machine *machine, library_call call, const operand_list *operands) {
    operand container = operands->items[0], result = unknown;
    value held = container.value.kind == VALUE_OBJECT ? container.value : container.within;
    if (machine->mode == MODE_REFUSED && snapshot_object(&machine->before, held))
        note_refusal(machine, (uint32_t)held.number,
                     call == CALL_REARRANGE ? SLOT_ORDER : SLOT_UNKNOWN);
    if (call == CALL_TAKE)
        result = take_item(machine, operands);
    for (size_t i = call == CALL_REARRANGE ? 0 : 1; call != CALL_TAKE && i < operands->count; i++)
        link_whole(machine, operands->items[i], false);
    if (call == CALL_REARRANGE)
        note_pass(machine, held);
    machine->has_effects = true;
    return result;
}

static operand call_reading(machine *machine, library_call call, const operand_list *operands) {
    operand first = operands->items[0], second = operands->items[1];
    const object *held = snapshot_object(&machine->before, first.value);
    if (call == CALL_LENGTH || call == CALL_EMPTY)
        change_roles(machine, first.access, first.access + 1, ROLE_PATH, ROLE_VALUE);
    switch (operands->count ==
                    (call == CALL_GET || call == CALL_HAS || call == CALL_EQUALS ? 2U : 1U)
                ? call
                : CALL_PURE) {
    case CALL_LENGTH:
        return (operand){length_of(machine, first), .label = 0};
    case CALL_EMPTY:
        return (operand){
            value_of_truth(truth_negated(truth_of(&machine->before, length_of(machine, first)))),
            .label = 0};
    case CALL_GET:
        change_roles(machine, operands->starts[1], operands->starts[2], ROLE_VALUE, ROLE_INDEX);
        return load(machine, locate_item(machine, first, second.value), ROLE_VALUE);
    case CALL_HAS:
        change_roles(machine, first.access, first.access + 1, ROLE_PATH, ROLE_VALUE);
        second.value = value_of_truth(container_has(machine, first, second.value));
        return (operand){held && is_among(held->type, "multiset multimap") ? unknown.value
                                                                           : second.value,
                         .label = 0};
    case CALL_ABS:
        if (first.value.kind != VALUE_INTEGER)
            return unknown;
        return (operand){apply_unary(machine->grammar,
                                     span_of_text(first.value.number < 0 ? "-" : "+"), first.value),
                         .label = 0};
    case CALL_FIRST:
    case CALL_LAST:
    case CALL_TOP:
        return load_end(machine, first, call);
    default:
        break;
    }
    change_roles(machine, first.access, first.access + 1, ROLE_PATH, ROLE_VALUE);
    for (size_t i = 0; i < operands->count; i++)
        link_whole(machine, operands->items[i], false);
    if (call == CALL_EQUALS && first.value.kind == VALUE_STRING &&
        second.value.kind == VALUE_STRING)
        return (operand){value_of_truth(values_equal(&machine->before, first.value, second.value)),
                         .label = 0};
    machine->has_effects |= call == CALL_UNKNOWN || call == CALL_INPUT || call == CALL_PRINT;
    return (operand){.access = first.access, .within = held ? first.value : first.within};
}

operand call_library(machine *machine, library_call call, const operand_list *operands) {
    const object *held = snapshot_object(&machine->before, operands->items[0].value);
    if (held && held->kind <= OBJECT_RECORD && call != CALL_PURE && call != CALL_PRINT)
        call = CALL_UNKNOWN; // a method of the solution's own, whatever its name
    if (call == CALL_TAKE || call == CALL_PUT || call == CALL_REARRANGE)
        return call_changing(machine, call, operands);
    if ((call == CALL_MIN || call == CALL_MAX) && operands->count > 0)
        return find_extreme(machine, operands, span_of_text(call == CALL_MIN ? "<" : ">"));
    return call_reading(machine, call, operands);
}
