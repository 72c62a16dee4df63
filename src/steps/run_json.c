#include "steps/run_json.h"

#include "base/json.h"
#include "steps/rows.h"
#include "steps/trace/describing.h"

enum { STRING_ROOM = 300 };

static void write_text(json_writer *json, span escaped) {
    buffer text = {0};
    while (escaped.at < escaped.end)
        buffer_add_char(&text, take_text_byte(&escaped));
    json_bytes(json, buffer_text(&text), text.length);
    buffer_free(&text);
}

static void write_value(json_writer *json, const snapshot *snapshot, const char *token,
                        bool in_text) {
    value held = value_of_token(token);
    buffer text = {0};
    if (held.kind == VALUE_OBJECT && held.number < snapshot->trace->object_count) {
        json_integer(json, held.number);
        return;
    }
    if (in_text && held.kind == VALUE_CHARACTER && held.number == 0)
        buffer_add_text(&text, "'\\0'");
    else
        describe_value(snapshot, held, STRING_ROOM, &text);
    json_text(json, text.length > 0 ? buffer_text(&text) : NULL);
    buffer_free(&text);
}

static void write_items(json_writer *json, const snapshot *snapshot, const object *changed) {
    const item *each = changed->items + changed->last_edit.at,
               *end = each + changed->last_edit.added;
    for (const item *next; each < end; each = next) {
        for (next = each + 1; next < end && !each->key && next->writer == each->writer &&
                              tokens_equal(next->value, each->value);)
            next++;
        json_open(json, '[');
        write_value(json, snapshot, each->value, changed->kind == OBJECT_TEXT);
        json_integer(json, each->writer);
        if (changed->kind == OBJECT_MAP || next > each + 1)
            write_value(json, snapshot, each->key, false);
        else if (each->key)
            write_text(json, name_of_token(each->key));
        if (next > each + 1)
            json_integer(json, next - each);
        json_close(json, ']');
    }
}

static void write_changes(json_writer *json, const snapshot *snapshot) {
    json_open(json_key(json, "changes"), '[');
    for (size_t i = 0; i < snapshot->edited_count; i++) {
        const object *changed = &snapshot->objects[snapshot->edited[i]];
        json_open(json, '{');
        json_integer(json_key(json, "object"), snapshot->edited[i]);
        json_integer(json_key(json, "at"), (int64_t)changed->last_edit.at);
        json_integer(json_key(json, "removed"), (int64_t)changed->last_edit.removed);
        json_integer(json_key(json, "length"), (int64_t)changed->length);
        json_open(json_key(json, "items"), '[');
        write_items(json, snapshot, changed);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_step(json_writer *json, traced_run *run, step_id id) {
    const step *step = &run->trace.steps[id];
    span printed = trace_printed(&run->trace, id);
    size_t first_assignment = run->snapshot.assignments_made;
    buffer test = {0};
    snapshot_seek(&run->snapshot, id + 1);
    rows_tell_test(run, id, &test);
    json_open(json, '{');
    json_integer(json_key(json, "line"), step->line);
    json_integer(json_key(json, "call"), step->call);
    if (step->resumes)
        json_integer(json_key(json, "resumes"), step->resumes);
    if (id && !step->line)
        json_bool(json_key(json, "gap"), true);
    if (printed.at < printed.end)
        json_bytes(json_key(json, "printed"), printed.at, span_length(printed));
    if (test.length > 0)
        json_text(json_key(json, "test"), buffer_text(&test));
    if (run->snapshot.edited_count > 0)
        write_changes(json, &run->snapshot);
    if (first_assignment < run->snapshot.assignments_made) {
        json_open(json_key(json, "wrote"), '[');
        for (size_t i = first_assignment; i < run->snapshot.assignments_made; i++) {
            json_open(json, '[');
            json_integer(json, run->trace.assignments[i].object);
            json_integer(json, run->trace.assignments[i].index);
            json_close(json, ']');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
    buffer_free(&test);
}

static void write_calls(json_writer *json, const trace *trace) {
    json_open(json_key(json, "calls"), '[');
    for (uint32_t id = 0; id <= trace->call_count; id++) {
        json_open(json, '{');
        write_text(json_key(json, "function"), trace->calls[id].function);
        json_integer(json_key(json, "caller"), trace->calls[id].caller);
        json_integer(json_key(json, "frame"), trace_frame(trace, id));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_objects(json_writer *json, const snapshot *snapshot) {
    json_open(json_key(json, "objects"), '[');
    for (uint32_t id = 0; id <= trace_frame(snapshot->trace, (uint32_t)snapshot->trace->call_count);
         id++) {
        object_kind kind = snapshot->objects[id].kind;
        json_open(json, '{');
        json_text(json_key(json, "kind"),
                  object_kind_names[kind == OBJECT_RECORD ? OBJECT_TUPLE : kind]);
        write_text(json_key(json, "type"), snapshot->objects[id].type);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void run_write_json(traced_run *run, step_id wrong, buffer *out) {
    json_writer json = {.out = out};
    json_open(&json, '{');
    json_open(json_key(&json, "steps"), '[');
    snapshot_seek(&run->snapshot, 0);
    for (step_id id = 0; id <= run->trace.last; id++)
        write_step(&json, run, id);
    json_close(&json, ']');
    write_calls(&json, &run->trace);
    write_objects(&json, &run->snapshot);
    json_open(json_key(&json, "loops"), '[');
    for (const statement *each = run->outline.statements;
         each <= run->outline.statements + run->outline.statement_count; each++) {
        if (!is_loop(each))
            continue;
        json_open(&json, '[');
        json_integer(&json, each->first_line);
        json_integer(&json, each->last_line);
        json_close(&json, ']');
    }
    json_close(&json, ']');
    json_integer(json_key(&json, "wrong"), wrong);
    json_bool(json_key(&json, "cut"), run->trace.first_gap);
    json_close(&json, '}');
}
