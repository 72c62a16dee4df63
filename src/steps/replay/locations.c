#include "steps/replay/locations.h"

#include <string.h>

#include "base/array.h"
#include "steps/replay/links.h"
#include "steps/replay/operators.h"
#include "steps/trace/describing.h"

enum { KEY_ROOM = 20 };

static const location nowhere = {NO_OBJECT, NO_INDEX, SLOT_UNKNOWN, .label = 0};

size_t keep_text(machine *machine, buffer *text) {
    buffer *all = &machine->facts->text;
    size_t offset = is_recording(machine) && text->length > 0 ? all->length : 0;
    if (offset)
        buffer_add(all, buffer_text(text), text->length + 1);
    buffer_free(text);
    return offset;
}

static int64_t hash_of(span text) {
    uint32_t hash = 0;
    for (; text.at < text.end; text.at++)
        hash = hash * 31 + (uint8_t)*text.at;
    return hash;
}

static uint32_t own_frame(const machine *machine) {
    return trace_frame(machine->trace, machine->step->call);
}

static size_t join_label(machine *machine, size_t start, const char *before, span middle,
                         const char *after) {
    buffer label = {0};
    if (is_recording(machine))
        buffer_printf(&label, "%s%s%.*s%s", facts_text(machine->facts, start), before,
                      (int)span_length(middle), middle.at, after);
    return keep_text(machine, &label);
}

static bool find_in(const machine *machine, uint32_t owner, location *found) {
    size_t index = object_find_name(&machine->before.objects[owner], found->name, owner == 0);
    if (index == SIZE_MAX)
        return false;
    found->object = owner;
    found->index = (uint32_t)index;
    return true;
}

location locate_name(machine *machine, span name) {
    location found = {NO_OBJECT, NO_INDEX, hash_of(name), name, name, .is_variable = true};
    found.label = join_label(machine, 0, "", name, "");
    const object *frame = &machine->before.objects[own_frame(machine)];
    if (!machine->first_argument && find_in(machine, own_frame(machine), &found))
        return found;
    size_t self = object_find_name(frame, span_of_text(machine->grammar->self), false);
    value owner = value_of_token(self == SIZE_MAX ? NULL : frame->items[self].value);
    if (machine->grammar->has_bare_fields && snapshot_object(&machine->before, owner) &&
        find_in(machine, (uint32_t)owner.number, &found))
        return found;
    // In Python, a name that a function assigns is its own, though a global has that name too.
    if (machine->outline->expressions.indents && !machine->first_argument &&
        object_find_name(&machine->after.objects[own_frame(machine)], name, false) != SIZE_MAX)
        return found;
    // A Python function that is nested in another shares its variables.
    if (!find_in(machine, 0, &found) && machine->first_argument)
        find_in(machine, own_frame(machine), &found);
    return found;
}

location locate_field(machine *machine, operand owner, span name) {
    const object *held = snapshot_object(&machine->before, owner.value);
    location found = {NO_OBJECT, NO_INDEX, hash_of(name), name, owner.root, .label = 0};
    if (!held)
        return found;
    found.object = (uint32_t)owner.value.number;
    found.label = owner.label ? join_label(machine, owner.label, ".", name, "") : 0;
    span fields = span_of_text(machine->grammar->pair_fields ? machine->grammar->pair_fields : "");
    for (uint32_t i = 0; held->kind == OBJECT_TUPLE && i < held->count && fields.at < fields.end;
         i++)
        found.index = span_equal(take_token(&fields), name) ? i : found.index;
    if (held->kind == OBJECT_OBJECT || held->kind == OBJECT_RECORD)
        find_in(machine, found.object, &found);
    return found;
}

static uint32_t find_key(const snapshot *snapshot, const object *map, value key) {
    for (uint32_t i = 0; i < map->count; i++)
        if (values_equal(snapshot, value_of_token(map->items[i].key), key) == TRUTH_TRUE)
            return i;
    return NO_INDEX;
}

static void note_outside(machine *machine, location *found, size_t length) {
    step_facts *facts = own_facts(machine);
    if (machine->mode != MODE_SURE || facts->outside || !found->label)
        return;
    facts->outside = add_access(machine, (access){ROLE_MINOR, .object = NO_OBJECT,
                                                  .label = found->label, .root = found->root});
    facts->outside_length = length;
}

// Gives it no object, but the character as its key.
static void locate_letter(machine *machine, value string, int64_t index, location *found) {
    buffer letters = {0};
    bool is_whole = describe_letters(&machine->before, string, &letters), is_ascii = true;
    for (size_t i = 0; i < letters.length; i++)
        is_ascii &= (uint8_t)letters.bytes[i] < 0x80;
    index +=
        index < 0 && is_whole && machine->grammar->counts_from_end ? (int64_t)letters.length : 0;
    if (is_ascii && index >= 0 && (uint64_t)index < letters.length) {
        found->key = (value){VALUE_CHARACTER, .number = letters.bytes[index]};
        found->index = (uint32_t)index;
    } else if (is_ascii && is_whole && !machine->grammar->has_pointers) {
        note_outside(machine, found, letters.length);
    }
    buffer_free(&letters);
}

location locate_item(machine *machine, operand container, value key) {
    const object *held = snapshot_object(&machine->before, container.value);
    location found = nowhere;
    buffer text = {0};
    bool is_map = held && held->kind == OBJECT_MAP, is_index = is_integral(machine->grammar, key);
    if (is_map || (is_index && is_recording(machine)))
        describe_value(&machine->before, key, KEY_ROOM, &text);
    found.root = container.root;
    found.label = container.label && text.length
                      ? join_label(machine, container.label, "[", span_of(&text), "]")
                      : 0;
    found.object = held ? (uint32_t)container.value.number : NO_OBJECT;
    if (container.value.kind == VALUE_STRING && is_index) {
        locate_letter(machine, container.value, key.number, &found);
        found.string = container.access;
    } else if (is_map && text.length) {
        found.index = find_key(&machine->before, held, found.key = key);
        found.slot = hash_of(span_of(&text));
    } else if (held && is_index && held->kind > OBJECT_MAP && held->kind != OBJECT_SET &&
               is_intact(machine, container.value)) {
        int64_t index =
            key.number +
            (key.number < 0 && machine->grammar->counts_from_end ? (int64_t)held->length : 0);
        bool is_terminator = is_among(held->type, "string") && (uint64_t)index == held->length;
        bool may_be_longer = is_among(held->type, "pointer") || is_terminator;
        if (is_terminator) { // which C++ lets one read
            found.object = NO_OBJECT;
            found.key = (value){VALUE_CHARACTER, .number = 0};
        }
        // A test that keeps an index within its bounds refuses nothing.
        if (machine->mode == MODE_REFUSED && (key.number < 0 || (uint64_t)index >= held->length))
            found.object = NO_OBJECT;
        if (index >= 0 && index < NO_INDEX)
            found.slot = found.index = (uint32_t)index;
        if ((index < 0 || (uint64_t)index >= held->length) && !may_be_longer) {
            note_outside(machine, &found, held->length);
            change_roles(machine, container.access, container.access + 1, ROLE_PATH, ROLE_VALUE);
        }
    }
    buffer_free(&text);
    return found;
}

bool is_intact(const machine *machine, value container) {
    const object *held = snapshot_object(&machine->before, container);
    if (!held || !can_change(held))
        return held != NULL;
    if (machine->id > machine->first_part && held->resized >= machine->first_part)
        return false;
    return !machine->has_effects ||
           (machine->step->sees_objects &&
            machine->after.objects[container.number].resized != machine->id);
}

access_id add_access(machine *machine, access made) {
    run_facts *facts = machine->facts;
    if (!is_recording(machine))
        return 0;
    made.step = machine->id;
    facts->accesses =
        array_grow(facts->accesses, &facts->access_capacity, facts->access_count + 1, sizeof made);
    facts->accesses[facts->access_count] = made;
    return (access_id)facts->access_count++;
}

void change_roles(machine *machine, access_id first, access_id end, access_role from,
                  access_role to) {
    for (access_id id = first; id && id < end; id++)
        if (machine->facts->accesses[id].role == from)
            machine->facts->accesses[id].role = to;
}

static const binding *find_binding(const machine *machine, const location *wanted) {
    size_t first = wanted->is_variable && machine->first_argument ? machine->first_argument - 1 : 0;
    for (size_t i = machine->binding_count; i > first; i--) {
        const location *bound = &machine->bindings[i - 1].location;
        if (wanted->is_variable && bound->is_variable
                ? span_equal(bound->name, wanted->name)
                : wanted->object != NO_OBJECT && bound->object == wanted->object &&
                      bound->slot == wanted->slot)
            return &machine->bindings[i - 1];
    }
    return NULL;
}

void bind_value(machine *machine, location to, operand value) {
    machine->is_doubtful |= is_recording(machine) && machine->binding_count == MOST_BINDINGS;
    machine->is_vague |= machine->binding_count == MOST_BINDINGS;
    if (machine->binding_count < MOST_BINDINGS)
        machine->bindings[machine->binding_count++] = (binding){to, value};
}

static const item *item_before(const machine *machine, const location *at) {
    if (at->object == NO_OBJECT || at->index >= machine->before.objects[at->object].count)
        return NULL;
    return &machine->before.objects[at->object].items[at->index];
}

// Where the trace shows it after the step, or NULL.
static const item *item_after(const machine *machine, location *at) {
    const item *before = at->is_new ? NULL : item_before(machine, at);
    if (at->is_variable && !before) { // it is among the locals, if it is not a global
        bool is_local = object_find_name(&machine->after.objects[own_frame(machine)], at->name,
                                         false) != SIZE_MAX;
        at->object = is_local ? own_frame(machine) : 0;
    }
    if (at->object == NO_OBJECT || machine->step->callee ||
        !(at->object == own_frame(machine) || (at->is_variable && !before)
              ? machine->step->sees_locals
              : machine->step->sees_objects))
        return NULL;
    const object *owner = &machine->after.objects[at->object];
    size_t index = before && before->key       ? object_find_key(owner, before->key)
                   : owner->kind == OBJECT_MAP ? find_key(&machine->after, owner, at->key)
                   : has_keys(owner) && at->name.at
                       ? object_find_name(owner, at->name, at->object == 0)
                       : at->index;
    at->index = (uint32_t)smaller(index, NO_INDEX);
    return index < owner->count && can_change(owner) ? &owner->items[index] : NULL;
}

// Whether an item still holds what it did before the step, and before any call that it has made.
static bool is_current(const machine *machine, location at, const item *before) {
    const step *steps = machine->trace->steps;
    bool is_local = at.object == own_frame(machine);
    if (!can_change(&machine->before.objects[at.object]))
        return true;
    if (machine->id > machine->first_part && (before->writer >= machine->first_part ||
                                              (!is_local && !steps[machine->id - 1].sees_objects)))
        return false;
    if (!machine->has_effects ||
        (is_local && !machine->grammar->has_pointers && machine->mode != MODE_MAYBE))
        return true;
    const item *after = item_after(machine, &at);
    return after && tokens_equal(after->value, before->value);
}

operand load(machine *machine, location from, access_role role) {
    const binding *bound = find_binding(machine, &from);
    if (bound)
        return (operand){bound->operand.value, from.label, from.root,
                         .access = bound->operand.access};
    const item *before = item_before(machine, &from);
    operand read = {from.object == NO_OBJECT ? from.key : (value){0}, from.label, from.root,
                    .is_module = from.is_variable && !before};
    if (before && is_current(machine, from, before))
        read.value = value_of_token(before->value);
    if (from.object == NO_OBJECT && !read.value.kind)
        return read;
    const object *owner = from.object == NO_OBJECT ? NULL : &machine->before.objects[from.object];
    read.access = add_access(
        machine,
        (access){role, .writer = before && can_change(owner) ? before->writer : 0, from.object,
                 from.index, from.label, from.root, read.value, .source = from.string,
                 .is_item = owner && (owner->kind == OBJECT_ARRAY || owner->kind == OBJECT_TEXT)});
    if (read.access)
        link_read(machine, read.access, from.slot);
    return read;
}

// A variable of another type may round the value, or cut it short.
static bool takes_as_is(const machine *machine, const location *to, value before, value written) {
    bool is_small = written.kind == VALUE_INTEGER && !written.is_unsigned &&
                    written.number == (int32_t)written.number;
    if (!machine->grammar->has_types)
        return true;
    return is_small && (to->is_new ? to->keeps_value
                                   : before.kind == VALUE_INTEGER && !before.is_unsigned &&
                                         written.number == (int8_t)written.number);
}

// A variable that is declared last in its block is gone by the next stop.
static bool outlives_step(const machine *machine, const location *declared) {
    const item *hidden = item_before(machine, declared);
    location after = *declared;
    const item *found = item_after(machine, &after);
    return found &&
           !(hidden && tokens_equal(hidden->key, found->key) && found->writer != machine->id);
}

operand store(machine *machine, location to, operand written) {
    if (machine->grammar->grows_arrays &&
        to.label == machine->facts->accesses[own_facts(machine)->outside].label)
        own_facts(machine)->outside = 0;
    // In JavaScript a variable is there, and undefined, before its declaration runs.
    const item *waiting = machine->grammar->has_types ? NULL : item_before(machine, &to);
    to.is_new &= !waiting || !is_among(value_of_token(waiting->value).text, "undefined");
    const item *before = to.is_new ? NULL : item_before(machine, &to);
    value old = value_of_token(before ? before->value : NULL);
    if (!takes_as_is(machine, &to, old, written.value) && machine->mode != MODE_REFUSED)
        written.value = (value){0};
    if (machine->mode == MODE_REFUSED && !to.is_new)
        note_refusal(machine, to.object, to.slot);
    if (machine->mode != MODE_SURE || machine->step->callee) {
        machine->has_effects |= is_recording(machine) && to.slot == SLOT_UNKNOWN;
        bind_value(machine, to, machine->mode == MODE_REFUSED ? written : (operand){0});
        return written;
    }
    machine->is_doubtful |= to.slot != SLOT_UNKNOWN && find_binding(machine, &to);
    machine->has_effects |= to.slot == SLOT_UNKNOWN;
    location now = to;
    const item *after =
        !to.is_new || outlives_step(machine, &to) ? item_after(machine, &now) : NULL;
    if (after) {
        value seen = value_of_token(after->value);
        machine->is_doubtful |= values_equal(&machine->after, seen, written.value) == TRUTH_FALSE &&
                                seen.kind == written.value.kind;
        written.value = seen;
        trace *trace = machine->trace;
        trace->assignments = array_grow(trace->assignments, &trace->assignment_capacity,
                                        trace->assignment_count + 1, sizeof(assignment));
        trace->assignments[trace->assignment_count++] =
            (assignment){machine->id, now.object, now.index};
    }
    object_kind kind = after ? machine->after.objects[now.object].kind : OBJECT_FRAME;
    add_access(machine, (access){ROLE_WRITES, .writer = before ? before->writer : 0,
                                 after ? now.object : NO_OBJECT, now.index, to.label, to.root,
                                 written.value, old, written.access,
                                 .is_item = kind == OBJECT_ARRAY || kind == OBJECT_TEXT});
    bind_value(machine, to, written);
    return written;
}
