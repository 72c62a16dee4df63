// Output is matched with values by its letters alone, without quotes, brackets, commas or spaces:
// "1 3 2" with [1, 3, 2], and "RR.L" with ['R', 'R', '.', 'L']. Spaces count as letters only where
// one of them is what is being followed.
#include "steps/origin.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "steps/trace/describing.h"

enum { MOST_LETTERS = 1 << 13, MOST_LOOKS = 8, TOKEN_ROOM = 300 };

// The innermost item that can change and holds a letter.
typedef struct {
    uint32_t object, index;
    step_id writer;
    size_t first_letter;
} letter_place;

typedef struct {
    buffer text;
    letter_place *places; // one for each letter
    size_t capacity;
    bool has_spaces;
} letters;

static bool is_letter(char byte, bool has_spaces) {
    return (!is_blank(byte) || (has_spaces && byte == ' ')) && !strchr("[](){},'\"", byte);
}

static void add_bare(const snapshot *snapshot, value value, buffer *out) {
    if (value.kind == VALUE_STRING || value.kind == VALUE_CHARACTER)
        describe_letters(snapshot, value, out);
    else
        describe_value(snapshot, value, TOKEN_ROOM, out);
}

static void add_letters(const snapshot *snapshot, value value, letter_place place, unsigned depth,
                        letters *out) {
    const object *held = snapshot_object(snapshot, value);
    for (uint32_t i = 0; held && depth < 3 && i < held->count && out->text.length < MOST_LETTERS;
         i++) {
        letter_place inner = {(uint32_t)value.number, i, held->items[i].writer, out->text.length};
        add_letters(snapshot, value_of_token(held->items[i].value),
                    can_change(held) ? inner : place, depth + 1, out);
    }
    buffer text = {0};
    if (!held)
        add_bare(snapshot, value, &text);
    for (size_t i = 0; i < text.length; i++) {
        if (!is_letter(text.bytes[i], out->has_spaces))
            continue;
        out->places = array_grow(out->places, &out->capacity, out->text.length + 1, sizeof place);
        out->places[out->text.length] = place;
        buffer_add_char(&out->text, text.bytes[i]);
    }
    buffer_free(&text);
}

// Some letters, and the place of the one that is being followed.
typedef struct {
    buffer text;
    size_t wanted;
    bool has_spaces;
} trail;

// Where the wanted letter lies in `found`, if one of them holds the other; else SIZE_MAX.
static size_t match(const trail *trail, span found) {
    size_t length = span_length(found), whole = trail->text.length;
    for (size_t at = 0;
         length > 0 && length <= whole && at <= trail->wanted && at + length <= whole; at++)
        if (trail->wanted < at + length && !memcmp(trail->text.bytes + at, found.at, length) &&
            (length > 1 || at == 0))
            return trail->wanted - at;
    // One letter may match by chance.
    for (size_t at = 0; whole > 1 && at + whole <= length; at++)
        if (!memcmp(found.at + at, trail->text.bytes, whole))
            return at + trail->wanted;
    return SIZE_MAX;
}

// Moves the trail into the item or the string that a step reads, and gives that as an access.
static access follow_read(traced_run *run, step_id id, trail *trail, int *looks) {
    access found = {.step = 0};
    for (const access *each = accesses_of(&run->facts, id);
         !found.step && each < accesses_of(&run->facts, id + 1); each++) {
        bool is_object = each->value.kind == VALUE_OBJECT;
        bool is_flushed = each->is_changed && run->outline.lines[run->trace.steps[id].line].prints;
        if (each->role == ROLE_WRITES || (each->role < ROLE_INDEX && !is_flushed) ||
            (!is_object && each->value.kind != VALUE_STRING) ||
            (is_object && run->snapshot.next != id && (*looks)++ >= MOST_LOOKS))
            continue;
        if (is_object)
            snapshot_seek(&run->snapshot, id);
        letters all = {.has_spaces = trail->has_spaces};
        add_letters(&run->snapshot, each->value,
                    (letter_place){NO_OBJECT, NO_INDEX, each->writer, 0}, 0, &all);
        size_t at = match(trail, span_of(&all.text)), end = at;
        if (at != SIZE_MAX) {
            letter_place place = all.places[at];
            while (end < all.text.length && all.places[end].first_letter == place.first_letter)
                end++;
            found = (access){ROLE_DECIDES, id,          place.writer,
                             place.object, place.index, .root = each->root};
            trail->text.length = 0;
            trail->wanted = at - place.first_letter;
            buffer_add(&trail->text, all.text.bytes + place.first_letter, end - place.first_letter);
        }
        buffer_free(&all.text);
        free(all.places);
    }
    return found;
}

// The step that returned a value to this one, or 0.
static step_id find_return(const run_facts *facts, step_id id) {
    for (const step_link *link = links_of(facts, id); link < links_of(facts, id + 1); link++)
        if (link->kind == LINK_RESULT)
            return link->to;
    return 0;
}

// Whether a step put one piece in, and did not make the whole at once.
static bool adds_piece(const traced_run *run, step_id id) {
    const access *first = accesses_of(&run->facts, id), *end = accesses_of(&run->facts, id + 1);
    for (const access *each = first; each < end; each++)
        if (each->is_changed ||
            (each->role == ROLE_WRITES && (each->is_item || each->before.kind == VALUE_STRING)))
            return true;
    return false;
}

gathering origin_find_gathering(traced_run *run, step_id printer, size_t offset) {
    gathering found = {0};
    trail trail = {.has_spaces = run->question->output.at[offset] == ' '};
    const step *step = &run->trace.steps[printer];
    for (size_t i = step->printed_from; i < step->printed_to && trail.wanted < MOST_LETTERS; i++) {
        if (is_letter(run->trace.output.bytes[i], trail.has_spaces)) {
            trail.wanted += i < offset;
            buffer_add_char(&trail.text, run->trace.output.bytes[i]);
        }
    }
    int looks = 0;
    for (step_id id = printer; id && trail.wanted < trail.text.length;) {
        access read = follow_read(run, id, &trail, &looks);
        if (!read.step) {
            id = find_return(&run->facts, id);
            continue;
        }
        const object *held = read.object == NO_OBJECT ? NULL : &run->snapshot.objects[read.object];
        // An array that has kept its length is a table, and no list of results.
        if (held && held->kind == OBJECT_ARRAY && held->resized == held->born) {
            read.is_item = true;
            read.value = value_of_token(held->items[read.index].value);
            found.item = read;
        }
        id = read.writer < id && run->trace.steps[read.writer].line ? read.writer : 0;
        found.gatherer = id && adds_piece(run, id) ? id : found.gatherer;
        if (held && value_of_token(held->items[read.index].value).kind != VALUE_STRING)
            break;
    }
    buffer_free(&trail.text);
    return found;
}

access_id origin_find_read(traced_run *run, step_id id, span token) {
    const run_facts *facts = &run->facts;
    access_id same = 0, last = 0;
    size_t count = 0;
    for (access_id at = facts->steps[id].first_access; at < facts->steps[id + 1].first_access;
         at++) {
        const access *each = &facts->accesses[at];
        if (each->role < ROLE_VALUE || each->role == ROLE_WRITES ||
            each->value.kind == VALUE_OBJECT)
            continue;
        buffer text = {0};
        add_bare(&run->snapshot, each->value, &text);
        same = span_equal(span_of(&text), token) && (!same || each->is_item) ? at : same;
        buffer_free(&text);
        last = count++ == 0 || each->is_item ? at : last;
    }
    if (same || count == 1 || (count > 0 && facts->steps[id].truth))
        return same ? same : last;
    step_id test = facts->steps[id].control;
    bool is_branch = statement_on(&run->outline, run->trace.steps[test].line)->kind == STATEMENT_IF;
    return count == 0 && is_branch && token.at < token.end
               ? origin_find_read(run, test, span_of_text(""))
               : 0;
}

access_id origin_follow_copies(const traced_run *run, access_id id) {
    const run_facts *facts = &run->facts;
    while (id && !facts->accesses[id].is_item) {
        const access *read = &facts->accesses[id];
        access_id source = read->object == NO_OBJECT ? facts->steps[read->writer].returned : 0;
        for (const access *each = accesses_of(facts, read->writer);
             read->writer && each < accesses_of(facts, read->writer + 1); each++)
            if (each->role == ROLE_WRITES && each->root.at && read->root.at &&
                span_equal(each->root, read->root))
                source = each->source;
        const access *copied = &facts->accesses[source];
        if (!source || source >= id || copied->value.kind != read->value.kind ||
            copied->value.number != read->value.number)
            break;
        id = source;
    }
    return id;
}

step_id origin_find_printer(const trace *trace, size_t offset) {
    step_id id = 1;
    while (id <= trace->last && trace->steps[id].printed_to <= offset)
        id++;
    if (id > trace->last || trace->steps[id].line)
        return id > trace->last ? 0 : id;
    // What a gap holds was printed by the step before it, if no muted line prints.
    for (size_t line = 1; line < trace->outline->line_count; line++)
        if (trace->muted[line] && trace->outline->lines[line].prints)
            return 0;
    return trace->outline->lines[trace->steps[id - 1].line].prints && !trace->muted[0] ? id - 1 : 0;
}
