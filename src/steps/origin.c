// Output is matched with values by its letters alone, without quotes, brackets, commas or spaces:
// "1 3 2" with [1, 3, 2], and "RR.L" with ['R', 'R', '.', 'L'].
#include "steps/origin.h"

#include <string.h>

enum { MOST_LETTERS = 1024 };

// A cell is what a step may put in: a number, or one letter of a string.
typedef struct {
    char text[MOST_LETTERS];
    uint16_t cell[MOST_LETTERS];
    size_t length, cell_count;
} letters;

static bool is_letter(char byte) {
    return !is_blank(byte) && !strchr("[](){},'\"", byte);
}

static void read_value(span value, letters *out) {
    out->length = out->cell_count = 0;
    bool quoted = false, in_cell = false;
    for (const char *at = value.at; at < value.end && out->length < MOST_LETTERS; at++) {
        quoted ^= *at == '"' || *at == '\'';
        bool escape = *at == '\\' && at + 1 < value.end;
        bool letter = !escape && is_letter(*at) && (quoted || in_cell || *at != '.');
        at += escape;
        if (letter) {
            out->cell_count += quoted || !in_cell;
            out->cell[out->length] = (uint16_t)(out->cell_count - 1);
            out->text[out->length++] = *at;
        }
        in_cell = letter && !quoted;
    }
}

static span cell_text(const letters *value, size_t cell) {
    size_t from = 0, to;
    while (from < value->length && value->cell[from] < cell)
        from++;
    for (to = from; to < value->length && value->cell[to] == cell;)
        to++;
    return (span){value->text + from, value->text + to};
}

static bool is_container(span value) {
    return value.at < value.end && strchr("[('\"", *value.at);
}

// Some letters, and the place of the one that is being followed.
typedef struct {
    letters all;
    size_t wanted;
} trail;

// Finds the trail in a value, perhaps after an unused first item, and moves it there.
static bool move_trail(trail *trail, span value) {
    letters found;
    read_value(value, &found);
    size_t length = trail->all.length;
    for (size_t skip = 0; skip <= (length > 1) && length > 0 && is_container(value); skip++) {
        size_t from = (size_t)(cell_text(&found, skip).at - found.text);
        // One letter may match by chance, unless it is all that there is.
        bool fits = length > 1 ? from + length <= found.length : found.length == 1;
        if (fits && memcmp(found.text + from, trail->all.text, length) == 0) {
            trail->wanted += from;
            trail->all = found;
            return true;
        }
    }
    return false;
}

static const variable_use *find_use(const trace *trace, step_id id, span name) {
    const step *step = &trace->steps[id];
    for (size_t i = step->first_use; i < step->first_use + step->use_count; i++)
        if (span_equal(trace->uses[i].name, name))
            return &trace->uses[i];
    return NULL;
}

// The container that a step reads and that holds the trail, or NULL.
static const variable_use *find_holder(const trace *trace, step_id id, trail *trail) {
    const step *step = &trace->steps[id];
    if (outline_has_word(trace->outline, step->line, trace->outline->grammar->summaries))
        return NULL;
    for (size_t i = step->first_use; i < step->first_use + step->use_count; i++)
        if (trace->uses[i].reads && trace->uses[i].writer &&
            move_trail(trail, trace->uses[i].before))
            return &trace->uses[i];
    return NULL;
}

// Goes back through the steps that changed a variable, to the one that gave the cell its content.
static step_id find_cell_writer(const trace *trace, const variable_use *use, trail *trail) {
    step_id id = use->writer;
    for (; (use = find_use(trace, id, use->name)) && use->writer; id = use->writer) {
        letters before;
        read_value(use->before, &before);
        const letters *after = &trail->all;
        size_t cell = after->cell[trail->wanted], growth = after->length - before.length;
        bool grew_in_front = before.length < after->length &&
                             memcmp(before.text, after->text, before.length) != 0 &&
                             memcmp(before.text, after->text + growth, before.length) == 0;
        if (grew_in_front && trail->wanted < growth)
            break;
        size_t old_cell = grew_in_front ? before.cell[trail->wanted - growth] : cell;
        if (!span_equal(cell_text(&before, old_cell), cell_text(after, cell)))
            break;
        trail->wanted = (size_t)(cell_text(&before, old_cell).at - before.text);
        trail->all = before;
    }
    return id;
}

// Besides a step's own variables, those of the function that has just returned to it.
static const variable_use *find_source(const trace *trace, step_id id, trail *trail) {
    const variable_use *use = find_holder(trace, id, trail);
    while (!use && trace->steps[id].resumes && id > 1)
        use = find_holder(trace, --id, trail);
    return use;
}

// As `order` is in: for number in order: print(number)
static const variable_use *find_looped(const trace *trace, step_id printer, trail *trail) {
    uint32_t line = trace->steps[printer].line;
    for (step_id id = printer; id > 0 && printer - id < 3; id--)
        if (outline_governs(trace->outline, trace->steps[id].line, line) &&
            (trace->outline->lines[trace->steps[id].line].traits & LINE_LOOPS))
            return find_holder(trace, id, trail);
    return NULL;
}

// Takes what the steps from `first` to `last` print on the printer's line.
static void start_trail(const trace *trace, step_id printer, step_id first, step_id last,
                        size_t offset, trail *trail) {
    trail->all.length = trail->wanted = 0;
    for (step_id id = first; id <= last; id++) {
        const step *step = &trace->steps[id];
        for (size_t i = step->printed_from;
             step->line == trace->steps[printer].line && i < step->printed_to &&
             trail->all.length < MOST_LETTERS;
             i++) {
            if (is_letter(trace->output.bytes[i])) {
                trail->wanted += i < offset;
                trail->all.text[trail->all.length++] = trace->output.bytes[i];
            }
        }
    }
}

step_id origin_find_gatherer(const trace *trace, step_id printer, size_t offset) {
    trail trail;
    const variable_use *use = NULL;
    for (int whole = 1; whole >= 0 && !use; whole--) {
        start_trail(trace, printer, whole ? 1 : printer, whole ? trace->last : printer, offset,
                    &trail);
        // One item of an array is not gathered output: the steps lead back to it anyway.
        bool lone = !whole && trail.all.length == 1;
        if (trail.wanted >= trail.all.length || lone)
            continue;
        use = find_source(trace, printer, &trail);
        use = use ? use : find_looped(trace, printer, &trail);
    }
    step_id gatherer = 0;
    bool in_part = false;
    while (use) {
        gatherer = find_cell_writer(trace, use, &trail);
        const variable_use *written = find_use(trace, gatherer, use->name);
        in_part = written && (written->in_part || written->reads);
        use = find_source(trace, gatherer, &trail); // as in text = " ".join(order)
    }
    return in_part ? gatherer : 0; // what is assigned all at once was not gathered
}

// Whether a muted line may have printed what seems to be this step's.
static bool may_be_unseen(const trace *trace, step_id id) {
    for (size_t line = 1;
         trace->first_gap && id >= trace->first_gap && line < trace->outline->line_count; line++) {
        bool prints = trace->outline->lines[line].traits & LINE_PRINTS;
        if (line == trace->steps[id].line ? !prints : prints && trace->muted[line])
            return true;
    }
    return false;
}

step_id origin_find_printer(const trace *trace, size_t offset) {
    for (step_id id = 1; id <= trace->last; id++)
        if (trace->steps[id].printed_from <= offset && offset < trace->steps[id].printed_to)
            return may_be_unseen(trace, id) ? 0 : id;
    return 0;
}
