#include "steps/trace/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

enum {
    MOST_ITEMS = 1 << 18,      // of one object
    MOST_HELD_ITEMS = 1 << 21, // of all; after that, only the first few of each are kept
    FEW_ITEMS = 64,
    MOST_MOVED = 1024, // items whose writers are carried along when they move
    MOST_GLOBALS = 1000
};

const char *const object_kind_names[] = {"frame", "object", "record", "map",  "tuple", "array",
                                         "text",  "queue",  "stack",  "heap", "set"};

static size_t object_count(const trace *trace) {
    return trace_frame(trace, (uint32_t)trace->call_count) + 1;
}

void snapshot_start(snapshot *snapshot, const trace *trace) {
    *snapshot =
        (struct snapshot){trace, memory_new(object_count(trace), sizeof(object)), .next = 0};
}

void snapshot_free(snapshot *snapshot) {
    for (size_t i = 0; i < object_count(snapshot->trace); i++)
        free(snapshot->objects[i].items);
    free(snapshot->objects);
    free(snapshot->edited);
    free(snapshot->scratch);
}

const object *snapshot_object(const snapshot *snapshot, value value) {
    bool exists = value.kind == VALUE_OBJECT && value.number > 0 &&
                  value.number < snapshot->trace->object_count;
    return exists && snapshot->objects[value.number].kind ? &snapshot->objects[value.number] : NULL;
}

size_t object_find_name(const object *object, span name, bool is_global) {
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < object->count; i++) {
        const char *key = object->items[i].key;
        if (!key || name.at == name.end || *key != *name.at ||
            !span_equal(name_of_token(key), name))
            continue;
        if (is_global && found != SIZE_MAX)
            return SIZE_MAX;
        found = i;
    }
    return found;
}

size_t object_find_key(const object *object, const char *key) {
    for (size_t i = 0; i < object->count; i++)
        if (tokens_equal(object->items[i].key, key))
            return i;
    return SIZE_MAX;
}

static bool is_same(const item *a, const item *b) {
    return tokens_equal(a->value, b->value) && tokens_equal(a->key, b->key);
}

static size_t take_size(span *text) {
    size_t number = 0;
    for (span digits = take_token(text); digits.at < digits.end; digits.at++)
        number = smaller((uint64_t)number * 10 + (uint8_t)(*digits.at - '0'), INT32_MAX);
    return number;
}

// Reads them into the scratch list, as written by the step that is running.
static size_t read_items(snapshot *snapshot, span text, bool keyed, size_t most) {
    size_t count = 0;
    for (span token; count < most && span_length(token = take_token(&text)) > 0;) {
        size_t copies = 1;
        item next = {.value = token.at, .writer = snapshot->next};
        if (keyed) {
            span held = take_token(&text);
            next = (item){token.at, span_length(held) ? held.at : NULL, snapshot->next};
        } else if (*token.at == '*' && count > 0) {
            copies = smaller(take_size(&(span){token.at + 1, token.end}), most - count);
            next = snapshot->scratch[count - 1];
        }
        snapshot->scratch =
            array_grow(snapshot->scratch, &snapshot->scratch_capacity, count + copies, sizeof next);
        while (copies-- > 0)
            snapshot->scratch[count++] = next;
    }
    return count;
}

// Gives each new item the writer of an equal old one. Returns the first old one that is left over.
static item carry_writers(const item *old, size_t removed, item *added, size_t count,
                          bool may_move) {
    bool used[MOST_MOVED] = {false};
    step_id writers[MOST_MOVED];
    size_t matches = 0;
    for (size_t i = 0; removed <= MOST_MOVED && count <= MOST_MOVED && i < count; i++) {
        size_t from = 0;
        while (from < removed && (used[from] || !is_same(&old[from], &added[i])))
            from++;
        writers[i] = from < removed ? old[from].writer : added[i].writer;
        if (from < removed) {
            used[from] = true;
            matches++;
        } else if (!may_move) {
            break;
        }
    }
    // In an array that keeps its length, items move only if they are all the same ones.
    bool moved = may_move ? removed <= MOST_MOVED && count <= MOST_MOVED : matches == count;
    for (size_t i = 0; i < count; i++) {
        if (count == removed && is_same(&old[i], &added[i]) && !may_move)
            added[i].writer = old[i].writer;
        else if (moved)
            added[i].writer = writers[i];
    }
    for (size_t i = 0; i < smaller(removed, MOST_MOVED); i++)
        if (!used[i])
            return old[i];
    return (item){0};
}

static void note_edit(snapshot *snapshot, uint32_t id, edit made) {
    object *edited = &snapshot->objects[id];
    edit *last = &edited->last_edit;
    bool is_listed = false;
    for (size_t i = 0; last->step == made.step && i < snapshot->edited_count && !is_listed; i++)
        is_listed = snapshot->edited[i] == id;
    if (is_listed) {
        size_t end = larger(last->at + last->added, made.at + made.removed),
               at = smaller(last->at, made.at);
        made = (edit){made.step, at, end - at + last->removed - last->added,
                      end - at + made.added - made.removed,
                      last->taken.value ? last->taken : made.taken};
    } else {
        snapshot->edited = array_grow(snapshot->edited, &snapshot->edited_capacity,
                                      snapshot->edited_count + 1, sizeof id);
        snapshot->edited[snapshot->edited_count++] = id;
    }
    *last = made;
}

// Replaces the items from `at` up to `end` with `count` from the scratch list.
static void splice(snapshot *snapshot, uint32_t id, size_t at, size_t end, size_t count,
                   bool is_news) {
    object *changed = &snapshot->objects[id];
    item *added = snapshot->scratch;
    bool from_front = changed->kind == OBJECT_QUEUE && count < end - at;
    for (int pass = 0; pass < 2; pass++) {
        for (; pass == from_front && at < end && count > 0 && is_same(&changed->items[at], added);
             count--) {
            at++;
            added++;
        }
        for (; pass != from_front && at < end && count > 0 &&
               is_same(&changed->items[end - 1], &added[count - 1]);
             count--)
            end--;
    }
    if (at == end && count == 0 && !is_news)
        return;
    size_t removed = end - at, total = changed->count - removed + count;
    bool is_table = changed->kind == OBJECT_ARRAY || changed->kind == OBJECT_TEXT;
    changed->items = array_grow(changed->items, &changed->capacity, total, sizeof *added);
    item taken =
        carry_writers(changed->items + at, removed, added, count, !is_table || removed != count);
    memmove(changed->items + at + count, changed->items + end,
            (changed->count - end) * sizeof *added);
    if (count > 0)
        memcpy(changed->items + at, added, count * sizeof *added);
    snapshot->item_count += total - smaller(total, changed->count);
    changed->count = total;
    note_edit(snapshot, id, (edit){snapshot->next, at, removed, count, taken});
}

static void change_object(snapshot *snapshot, span text) {
    size_t id = take_size(&text);
    span kind = take_token(&text), type = take_token(&text);
    size_t length = take_size(&text), head = take_size(&text), tail = take_size(&text);
    if (id == 0 || id >= snapshot->trace->object_count)
        return;
    object *changed = &snapshot->objects[id];
    bool is_new = changed->kind == OBJECT_FRAME;
    if (is_new) {
        *changed = (object){OBJECT_SET, type, .born = snapshot->next};
        while (changed->kind > OBJECT_OBJECT && !is_among(kind, object_kind_names[changed->kind]))
            changed->kind--;
    }
    size_t most =
        snapshot->item_count < MOST_HELD_ITEMS ? MOST_ITEMS : larger(changed->count, FEW_ITEMS);
    size_t count = read_items(snapshot, text, has_keys(changed), most - smaller(most, head));
    if (head + count + tail > most || head + tail > changed->count) { // only its start is kept
        count = head > changed->count ? 0 : count;
        head = smaller(head, changed->count);
        tail = 0;
    }
    length = larger(length, head + count + tail);
    bool resized = length != changed->length || is_new;
    changed->resized = resized ? snapshot->next : changed->resized;
    changed->length = length;
    splice(snapshot, (uint32_t)id, head, changed->count - tail, count, resized);
}

static void change_globals(snapshot *snapshot, span text) {
    object *globals = &snapshot->objects[0];
    for (span name; span_length(name = take_token(&text)) > 0;) {
        span held = take_token(&text);
        size_t at = smaller(object_find_key(globals, name.at), globals->count);
        if (at < MOST_GLOBALS && read_items(snapshot, (span){name.at, held.end}, true, 1))
            splice(snapshot, 0, at, smaller(at + 1, globals->count), 1, false);
        globals->length = globals->count;
    }
}

// A variable that two calls share, or that one hands on as it is, keeps its writer.
static void change_locals(snapshot *snapshot, const change *made) {
    uint32_t id = trace_frame(snapshot->trace, made->call);
    object *frame = &snapshot->objects[id];
    const object *former = &snapshot->objects[trace_frame(snapshot->trace, made->former_call)];
    splice(snapshot, id, 0, frame->count, read_items(snapshot, made->text, true, MOST_GLOBALS),
           false);
    frame->length = frame->count;
    for (size_t i = 0; former != frame && i < frame->count; i++) {
        item *each = &frame->items[i];
        size_t shared =
            each->writer == snapshot->next ? object_find_key(former, each->key) : SIZE_MAX;
        if (shared != SIZE_MAX && is_same(each, &former->items[shared]))
            each->writer = former->items[shared].writer;
    }
}

static void forget_writers(snapshot *snapshot, item *declared, unsigned depth) {
    declared->writer = 0;
    value held = value_of_token(declared->value);
    if (!snapshot_object(snapshot, held) || depth > 3 ||
        snapshot->objects[held.number].born != snapshot->next)
        return;
    object *inner = &snapshot->objects[held.number];
    inner->born = inner->resized = 0;
    for (size_t i = 0; i < inner->count; i++)
        forget_writers(snapshot, &inner->items[i], depth + 1);
}

// A declaration such as `int a[10];` runs no code, so its variable turns up after some other step.
static void disown_declarations(snapshot *snapshot, uint32_t id) {
    const step *step = &snapshot->trace->steps[snapshot->next];
    object *frame = &snapshot->objects[id];
    edit made = frame->last_edit;
    for (size_t i = made.at;
         made.step == snapshot->next && made.added > made.removed && i < made.at + made.added; i++)
        if (frame->items[i].writer == snapshot->next && step->line && !step->resumes &&
            !outline_line_names(snapshot->trace->outline, step->line,
                                name_of_token(frame->items[i].key)))
            forget_writers(snapshot, &frame->items[i], 0);
}

void snapshot_assign(snapshot *snapshot) {
    const trace *trace = snapshot->trace;
    for (; snapshot->assignments_made < trace->assignment_count; snapshot->assignments_made++) {
        const assignment *made = &trace->assignments[snapshot->assignments_made];
        if (made->step >= snapshot->next)
            return;
        if (made->index < snapshot->objects[made->object].count)
            snapshot->objects[made->object].items[made->index].writer = made->step;
    }
}

static void run_step(snapshot *snapshot) {
    const trace *trace = snapshot->trace;
    const step *step = &trace->steps[snapshot->next];
    snapshot->edited_count = 0;
    for (size_t i = step->first_change; i < step[1].first_change; i++) {
        const change *made = &trace->changes[i];
        if (made->kind == CHANGE_LOCALS)
            change_locals(snapshot, made);
        else
            (made->kind == CHANGE_OBJECT ? change_object : change_globals)(snapshot, made->text);
    }
    disown_declarations(snapshot, 0);
    disown_declarations(snapshot, trace_frame(trace, step->call));
    snapshot->next++;
    snapshot_assign(snapshot);
}

void snapshot_seek(snapshot *snapshot, step_id id) {
    const trace *trace = snapshot->trace;
    if (id < snapshot->next) {
        snapshot_free(snapshot);
        snapshot_start(snapshot, trace);
    }
    while (snapshot->next < id && snapshot->next <= trace->last)
        run_step(snapshot);
}
