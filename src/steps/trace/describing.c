#include "steps/trace/describing.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { DEEPEST = 3, LONGEST_ITEM = 24 };

static void add_character(const snapshot *snapshot, int64_t code, buffer *out) {
    char bytes[4] = {(char)code};
    bool is_byte = snapshot->trace->outline->grammar->has_pointers || code < 0 || code > 0x10FFFF;
    buffer_add(out, bytes, is_byte ? 1 : utf8_encode((uint32_t)code, bytes));
}

static bool ends_at_nul(const object *text) {
    return is_among(text->type, "array pointer");
}

bool describe_letters(const snapshot *snapshot, value value, buffer *out) {
    const object *text = snapshot_object(snapshot, value);
    if (value.kind == VALUE_CHARACTER)
        add_character(snapshot, value.number, out);
    while (value.kind == VALUE_STRING && value.text.at < value.text.end)
        buffer_add_char(out, take_text_byte(&value.text));
    if (!text || text->kind != OBJECT_TEXT)
        return value.kind == VALUE_CHARACTER || (value.kind == VALUE_STRING && !value.is_cut);
    for (size_t i = 0; i < text->count; i++) {
        int64_t code = value_of_token(text->items[i].value).number;
        if (code == 0 && ends_at_nul(text))
            return true;
        add_character(snapshot, code, out);
    }
    return text->count == text->length;
}

static void add_quoted(const snapshot *snapshot, value value, size_t room, buffer *out) {
    const grammar *grammar = snapshot->trace->outline->grammar;
    char quote =
        (char)(value.kind == VALUE_CHARACTER && grammar->has_types ? '\'' : grammar->quote);
    buffer letters = {0};
    bool is_whole = describe_letters(snapshot, value, &letters);
    const object *text = snapshot_object(snapshot, value);
    // What has just been added to a long text is at its end.
    bool shows_end = is_whole && text && text->last_edit.at > 0 && letters.length > room;
    span shown = span_of(&letters);
    if (shows_end)
        shown.at += utf8_fitting(shown.at, letters.length, letters.length - room);
    else
        shown.end = shown.at + utf8_fitting(shown.at, letters.length, room);
    buffer_printf(out, "%s%c", shows_end ? "..." : "", quote);
    for (const char *at = shown.at; at < shown.end; at++) {
        const char *escape = memchr("\n\r\t\\", *at, sizeof "\n\r\t\\");
        if (escape || *at == quote)
            buffer_add_char(out, '\\');
        buffer_add_char(out, (char)(escape ? (*at == '\n'   ? 'n'
                                              : *at == '\r' ? 'r'
                                              : *at == '\t' ? 't'
                                              : *at         ? *at
                                                            : '0')
                                           : *at));
    }
    buffer_printf(out, "%c%s", quote, is_whole && shown.end == span_of(&letters).end ? "" : "...");
    buffer_free(&letters);
}

static void add_value(const snapshot *snapshot, value value, size_t room, unsigned depth,
                      buffer *out);

static void add_item(const snapshot *snapshot, const object *owner, size_t index, size_t room,
                     unsigned depth, buffer *out) {
    const item *shown = &owner->items[index];
    span name = name_of_token(shown->key);
    if (owner->kind == OBJECT_MAP)
        add_value(snapshot, value_of_token(shown->key), LONGEST_ITEM, depth + 1, out);
    while (owner->kind != OBJECT_MAP && name.at < name.end)
        buffer_add_char(out, take_text_byte(&name));
    buffer_add_text(out, has_keys(owner) ? ": " : "");
    size_t start = out->length;
    add_value(snapshot, value_of_token(shown->value), room, depth + 1, out);
    buffer_add_text(out, out->length == start ? "?" : "");
}

// Whether all the items of a long array look the same, as they do when it is new.
static bool is_uniform(const snapshot *snapshot, const object *array, size_t room, unsigned depth) {
    enum { FEWEST = 5 };
    bool same =
        array->kind == OBJECT_ARRAY && array->count >= FEWEST && array->count == array->length;
    buffer first = {0}, other = {0};
    for (size_t i = 1; same && i < array->count; i++) {
        if (tokens_equal(array->items[i].value, array->items[0].value))
            continue;
        first.length = other.length = 0;
        add_item(snapshot, array, 0, room, depth, &first);
        add_item(snapshot, array, i, room, depth, &other);
        same = span_equal(span_of(&first), span_of(&other)) &&
               !span_holds(span_of(&first), span_of_text("..."));
    }
    buffer_free(&first);
    buffer_free(&other);
    return same;
}

// Adds items from `first` while they fit, and at least one. Returns the index after the last.
static size_t add_items(const snapshot *snapshot, const object *shown, size_t first, size_t room,
                        unsigned depth, buffer *out) {
    size_t start = out->length, index = first;
    for (; index < shown->count; index++) {
        size_t before = out->length;
        buffer_add_text(out, index > first ? ", " : "");
        add_item(snapshot, shown, index, larger(room * 2 / 3, LONGEST_ITEM), depth, out);
        if (out->length - start > room && index > first) {
            out->length = before;
            break;
        }
    }
    return index;
}

static void add_object(const snapshot *snapshot, const object *shown, size_t room, unsigned depth,
                       buffer *out) {
    const char *brackets = shown->kind == OBJECT_TUPLE                    ? "()"
                           : has_keys(shown) || shown->kind == OBJECT_SET ? "{}"
                                                                          : "[]";
    buffer_add_char(out, brackets[0]);
    if (depth > DEEPEST) {
        buffer_add_text(out, shown->length ? "..." : "");
    } else if (is_uniform(snapshot, shown, room, depth)) {
        add_item(snapshot, shown, 0, room, depth, out);
        buffer_printf(out, " x %zu", shown->length);
    } else {
        size_t start = out->length, end = add_items(snapshot, shown, 0, room, depth, out);
        size_t changed = smaller(shown->last_edit.at, shown->count - 1);
        if (changed >= end && shown->count > 0) {
            out->length = start;
            buffer_add_text(out, "..., ");
            size_t first = changed - smaller(changed - 1, 2);
            end = add_items(snapshot, shown, first, room, depth, out);
            if (end <= changed) {
                out->length = start + strlen("..., ");
                end = add_items(snapshot, shown, changed, room, depth, out);
            }
        }
        bool goes_on = end < shown->length || is_among(shown->type, "pointer");
        buffer_add_text(out, !goes_on ? "" : end ? ", ..." : "...");
    }
    buffer_add_char(out, brackets[1]);
}

// A char that holds a small number is no text, and neither is an array of them.
static bool is_text(const object *text) {
    for (size_t i = 0; i < text->count && ends_at_nul(text); i++) {
        int64_t code = value_of_token(text->items[i].value).number;
        if (code >= 0 && code < '\t')
            return code == 0 &&
                   (i > 0 || text->count < 2 || !value_of_token(text->items[1].value).number);
    }
    return true;
}

static void add_value(const snapshot *snapshot, value value, size_t room, unsigned depth,
                      buffer *out) {
    const object *shown = snapshot_object(snapshot, value);
    bool is_number = value.kind == VALUE_CHARACTER &&
                     (value.number < '\t' ||
                      (value.number > '~' && snapshot->trace->outline->grammar->has_pointers));
    if (value.kind == VALUE_INTEGER || is_number)
        buffer_add_integer(out, value.number);
    else if (value.kind == VALUE_BOOLEAN)
        buffer_add_text(out, snapshot->trace->outline->grammar->truth[value.number != 0]);
    else if (value.kind == VALUE_CHARACTER || value.kind == VALUE_STRING ||
             (shown && shown->kind == OBJECT_TEXT && is_text(shown)))
        add_quoted(snapshot, value, room, out);
    else if (shown)
        add_object(snapshot, shown, room, depth, out);
    else
        while (value.kind != VALUE_UNKNOWN && value.kind != VALUE_OBJECT &&
               value.text.at < value.text.end)
            buffer_add_char(out, take_text_byte(&value.text));
}

void describe_value(const snapshot *snapshot, value value, size_t room, buffer *out) {
    add_value(snapshot, value, room, 0, out);
}

// Looks just `depth` levels down.
static bool add_way(const snapshot *snapshot, const object *from, uint32_t wanted, unsigned depth,
                    buffer *out) {
    size_t start = out->length;
    for (size_t i = 0; i < from->count; i++) {
        value held = from->items[i].value && *from->items[i].value == '@'
                         ? value_of_token(from->items[i].value)
                         : (value){0};
        const object *inner = snapshot_object(snapshot, held);
        if (!inner || (depth == 0 && held.number != wanted))
            continue;
        span name = name_of_token(from->items[i].key);
        if (from->kind < OBJECT_MAP)
            buffer_printf(out, "%s%.*s", from->kind == OBJECT_FRAME ? "" : ".",
                          (int)span_length(name), name.at);
        else if (from->kind == OBJECT_ARRAY)
            buffer_printf(out, "[%zu]", i);
        if (out->length > start && (depth == 0 || add_way(snapshot, inner, wanted, depth - 1, out)))
            return true;
        out->length = start;
    }
    return false;
}

bool describe_path(const snapshot *snapshot, uint32_t call, uint32_t object, buffer *out) {
    const struct trace *trace = snapshot->trace;
    // A row is better named by its table than by a variable that holds it for a while.
    for (unsigned depth = 3; depth-- > 0;)
        if (add_way(snapshot, &snapshot->objects[trace_frame(trace, call)], object, depth, out) ||
            add_way(snapshot, &snapshot->objects[0], object, depth, out))
            return true;
    return false;
}
