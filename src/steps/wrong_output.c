#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "steps/origin.h"
#include "steps/place.h"
#include "steps/replay/operators.h"
#include "steps/replay/refusals.h"
#include "steps/trace/describing.h"

enum { TOKEN_ROOM = 24 };

static void add_lead(place *found, step_link lead) {
    if (lead.to && found->roots.lead_count < MOST_LEADS)
        found->roots.leads[found->roots.lead_count++] = lead;
}

// The last test or loop that could have printed more; or else the last step that printed.
static void find_missing_output(const traced_run *run, place *found) {
    const steps_question *question = run->question;
    const trace *trace = &run->trace;
    step_link missed[MOST_REFUSERS];
    step_id last_print = run->facts.last_print;
    size_t count =
        question->function
            ? 0
            : refusals_find(&run->facts, trace, (refusal){0, SLOT_OUTPUT, last_print, .line = 0},
                            trace->last + 1, missed);
    step_id root = count > 0                           ? missed[0].to
                   : last_print && !question->function ? last_print
                                                       : trace->last;
    found->stops_short = !trace->steps[root].line;
    if (found->stops_short)
        return;
    found->roots.first = found->roots.last = root;
    for (size_t i = 0; i < count; i++)
        add_lead(found, missed[i]);
    add_lead(found, (step_link){LINK_PART, last_print < root ? last_print : 0, 0, 0});
    buffer_printf(
        &found->sentence,
        question->function
            ? tr(question->locale, "The empty answer is returned after line %zu:")
            : tr(question->locale, "After line %zu, the rest of the answer is never printed:"),
        found->line = trace->steps[root].line);
}

// A long token is shown from shortly before the byte at which it differs.
static void add_token(span token, size_t column, buffer *out) {
    size_t length = span_length(token);
    size_t from =
        length <= TOKEN_ROOM
            ? 0
            : utf8_fitting(token.at, length,
                           smaller(column - smaller(column, TOKEN_ROOM / 2), length - TOKEN_ROOM));
    size_t shown = utf8_fitting(token.at + from, length - from, TOKEN_ROOM);
    buffer_printf(out, "%s%.*s%s", from ? "..." : "", (int)shown, token.at + from,
                  from + shown < length ? "..." : "");
}

// Several steps may each print some of one token. Adds this one's share, unless that is all of it.
static void add_piece(const traced_run *run, step_id printer, buffer *out) {
    const comparison *difference = &run->question->difference;
    const char *output = run->question->output.at;
    const step *step = &run->trace.steps[printer];
    size_t start = (size_t)(difference->actual.at - output),
           end = (size_t)(difference->actual.end - output);
    size_t from = larger(start, step->printed_from), to = smaller(end, step->printed_to);
    if (from < to && to - from < end - start && !run->question->function)
        add_token((span){output + from, output + to},
                  larger(start + difference->column, from) - from, out);
}

static void tell_difference(const traced_run *run, step_id printer, place *found) {
    const steps_question *question = run->question;
    locale_id locale = question->locale;
    size_t line = run->trace.steps[printer].line;
    buffer actual = {0}, expected = {0}, piece = {0};
    add_piece(run, printer, &piece);
    if (span_equal(question->difference.actual, span_of_text(" ")))
        buffer_add_text(&actual, tr(locale, "a space"));
    else
        add_token(question->difference.actual, question->difference.column, &actual);
    add_token(question->difference.expected, question->difference.column, &expected);
    if (piece.length > 0 && expected.length > 0)
        buffer_printf(
            &found->sentence,
            question->has_checker
                ? tr(locale, "Line %zu prints %s as part of %s, where the reference has %s.")
                : tr(locale, "Line %zu prints %s as part of %s, where %s is expected."),
            line, buffer_text(&piece), buffer_text(&actual), buffer_text(&expected));
    else if (expected.length == 0)
        buffer_printf(&found->sentence,
                      tr(locale, "Line %zu prints %s, where nothing more is expected."), line,
                      buffer_text(piece.length > 0 ? &piece : &actual));
    else if (question->in_place)
        buffer_printf(&found->sentence,
                      tr(locale, "After line %zu, the argument is left as %s rather than %s."),
                      line, buffer_text(&actual), buffer_text(&expected));
    else
        buffer_printf(
            &found->sentence,
            question->has_checker && question->function
                ? tr(locale, "Line %zu returns %s, where the reference has %s.")
            : question->has_checker ? tr(locale, "Line %zu prints %s, where the reference has %s.")
            : question->function    ? tr(locale, "Line %zu returns %s, where %s is expected.")
                                    : tr(locale, "Line %zu prints %s, where %s is expected."),
            line, buffer_text(&actual), buffer_text(&expected));
    buffer_printf(&found->remark,
                  question->in_place   ? tr(locale, "leaves %s")
                  : question->function ? tr(locale, "returns %s")
                                       : tr(locale, "prints %s"),
                  buffer_text(piece.length > 0 ? &piece : &actual));
    buffer_free(&piece);
    buffer_free(&actual);
    buffer_free(&expected);
}

// Whether it still has the value that it was made with, or was given with all its neighbours.
static bool is_untouched(const traced_run *run, const access *read) {
    const object *owner = &run->snapshot.objects[read->object];
    bool is_assigned = false, is_worked_out = false;
    for (const access *each = accesses_of(&run->facts, read->writer);
         read->writer && each < accesses_of(&run->facts, read->writer + 1); each++) {
        is_assigned |=
            each->role == ROLE_WRITES && each->object == read->object && each->index == read->index;
        is_worked_out |= each->role == ROLE_VALUE || each->role == ROLE_DECIDES;
    }
    uint32_t line = run->trace.steps[read->writer].line;
    if (read->writer && !line)
        return false;
    if (!read->is_item)
        return !is_worked_out && !run->outline.lines[line].takes_input &&
               !outline_loop_around(&run->outline, run->outline.lines[line].statement);
    return read->writer <= owner->born || run->outline.lines[line].takes_input ||
           (is_assigned && !is_worked_out &&
            is_loop(statement_on(&run->outline,
                                 run->trace.steps[run->facts.steps[read->writer].control].line)));
}

// A test below the line only kept it from a further turn.
static int nearness_of(const traced_run *run, step_link refusal) {
    bool is_below = run->trace.steps[refusal.to].line > refusal.refused_line;
    return run->facts.steps[refusal.to].closeness - (is_below ? CLOSENESS_OF_PART : 0);
}

// The test that came closest to letting it be written; a loop's end only if there is no other.
static step_link find_closest_refusal(const traced_run *run, const access *read, place *found) {
    step_link refusals[2 * MOST_REFUSERS], closest = {.to = 0};
    size_t count = 0;
    if (read->is_item)
        count = refusals_find(&run->facts, &run->trace,
                              (refusal){read->object, read->index, read->writer, .line = 0},
                              read->step, refusals);
    for (const step_link *link = links_of(&run->facts, read->step);
         !read->is_item && link < links_of(&run->facts, read->step + 1); link++)
        if (link->kind == LINK_REFUSAL && &run->facts.accesses[link->access] == read &&
            count < MOST_REFUSERS)
            refusals[count++] = *link;
    if (count == 0 && read->is_item)
        count = refusals_find(&run->facts, &run->trace,
                              (refusal){read->object, SLOT_UNKNOWN, read->writer, .line = 0},
                              read->step, refusals);
    for (size_t i = 0; i < count; i++) {
        // What did write the item matters more than what did not write it again.
        step_link lead = refusals[i];
        lead.kind = is_untouched(run, read) ? lead.kind : LINK_VAGUE_REFUSAL;
        add_lead(found, lead);
        bool ends_loop =
            is_loop(statement_on(&run->outline, run->trace.steps[refusals[i].to].line));
        if (refusals[i].kind == LINK_REFUSAL && (!ends_loop || read->is_item) &&
            (!closest.to ||
             (!ends_loop && nearness_of(run, refusals[i]) > nearness_of(run, closest))))
            closest = refusals[i];
    }
    return closest;
}

// Adds the way to an object, and gives the length of the variable's name in it; or 0.
static size_t add_path(const traced_run *run, uint32_t call, uint32_t object, buffer *out) {
    return describe_path(&run->snapshot, call, object, out) ? strcspn(buffer_text(out), "[") : 0;
}

// A search that stops short never comes near the item. But somewhere it was refused another item
// of that table, which is still as the first is. Adds the name of that one.
static step_link find_frontier(const traced_run *run, const access *read, buffer *name) {
    enum { MOST_LOOKS = 200 };
    const run_facts *facts = &run->facts;
    uint32_t call = run->trace.steps[read->step].call;
    const refusal *best = NULL;
    buffer table = {0};
    size_t length = add_path(run, call, read->object, &table);
    for (size_t i = facts->refusal_count, looks = 0; length && i > 0 && looks < MOST_LOOKS; i--) {
        const refusal *each = &facts->refusals[i - 1];
        const object *row = &run->snapshot.objects[each->object];
        if (each->step >= read->step || (best && each->closeness <= best->closeness) ||
            row->kind != OBJECT_ARRAY || each->slot < 0 || (uint64_t)each->slot >= row->count ||
            row->items[each->slot].writer > each->step ||
            run->trace.steps[row->items[each->slot].writer].line == each->line ||
            statement_on(&run->outline, run->trace.steps[each->step].line)->kind != STATEMENT_IF ||
            values_equal(&run->snapshot, value_of_token(row->items[each->slot].value),
                         read->value) != TRUTH_TRUE)
            continue;
        buffer path = {0};
        looks++;
        if (add_path(run, call, each->object, &path) == length &&
            memcmp(path.bytes, table.bytes, length) == 0) {
            best = each;
            name->length = 0;
            buffer_printf(name, "%s[%u]", buffer_text(&path), (unsigned)each->slot);
        }
        buffer_free(&path);
    }
    buffer_free(&table);
    return best ? (step_link){LINK_REFUSAL, best->step, 0, best->line} : (step_link){.to = 0};
}

static void tell_subject(traced_run *run, const access *read, place *found) {
    locale_id locale = run->question->locale;
    buffer name = {0}, held = {0}, other = {0};
    if (read->object == NO_OBJECT || read->index == NO_INDEX)
        return;
    snapshot_seek(&run->snapshot, read->step);
    if (read->is_item &&
        describe_path(&run->snapshot, run->trace.steps[read->step].call, read->object, &name))
        buffer_printf(&name, "[%u]", read->index);
    else
        buffer_add_text(&name, facts_text(&run->facts, read->label));
    describe_value(&run->snapshot, read->value, TOKEN_ROOM, &held);
    step_link closest = find_closest_refusal(run, read, found);
    if (!closest.to && read->is_item && is_untouched(run, read))
        add_lead(found, closest = find_frontier(run, read, &other));
    bool is_still = is_untouched(run, read) && (closest.to || found->roots.lead_count > 0);
    if (name.length > 0 && held.length > 0 && (is_still || read->is_item)) {
        buffer_add_char(&found->sentence, ' ');
        buffer_printf(&found->sentence,
                      is_still ? tr(locale, "That is because %s is still %s.")
                               : tr(locale, "That comes from %s, which is %s."),
                      buffer_text(&name), buffer_text(&held));
        found->subject = *read;
        // The end of a loop with no test has no row, and its last turn stands for it.
        const step_facts *refuser = &run->facts.steps[closest.to];
        bool has_no_row =
            refuser->truth == TRUTH_FALSE && refuser->last_turn && !refuser->comparison;
        if (is_still && (found->noted = has_no_row ? refuser->last_turn : closest.to))
            buffer_printf(&found->note,
                          other.length > 0
                              ? tr(locale, "Line %u never set %s either. It came closest here:")
                              : tr(locale, "Line %u could have set %s. It came closest here:"),
                          closest.refused_line, buffer_text(other.length > 0 ? &other : &name));
    }
    if (!is_still && read->is_item)
        add_lead(found, (step_link){LINK_WRITER,
                                    run->trace.steps[read->writer].line ? read->writer : 0, 0, 0});
    buffer_free(&name);
    buffer_free(&held);
    buffer_free(&other);
}

void place_find_wrong_output(traced_run *run, place *found) {
    const steps_question *question = run->question;
    comparison difference = question->difference;
    if (difference.likeness == OUTPUT_STOPS_SHORT)
        find_missing_output(run, found);
    if (span_length(difference.actual) == 0 || difference.likeness == OUTPUT_SAME)
        return;
    size_t offset = (size_t)(difference.actual.at - question->output.at) +
                    smaller(difference.column, span_length(difference.actual) - 1);
    step_id printer = origin_find_printer(&run->trace, offset);
    found->stops_short = !printer && run->trace.first_gap;
    if (!printer)
        return;
    gathering gathered = origin_find_gathering(run, printer, offset);
    step_id origin = gathered.gatherer ? gathered.gatherer : printer;
    access_id read = gathered.item.step ? 0 : origin_find_read(run, origin, difference.actual);
    found->line = run->trace.steps[origin].line;
    found->remarked = printer;
    found->roots =
        (choice_roots){printer, printer, origin == printer ? read : 0, .has_wrong_value = true};
    tell_difference(run, printer, found);
    if (found->line != run->trace.steps[printer].line && !gathered.item.step) {
        buffer_add_char(&found->sentence, ' ');
        buffer_printf(&found->sentence, tr(question->locale, "Line %zu puts that part in."),
                      found->line);
    }
    if (gathered.item.step || read)
        tell_subject(run,
                     read ? &run->facts.accesses[origin_follow_copies(run, read)] : &gathered.item,
                     found);
    add_lead(found, (step_link){LINK_WRITER, gathered.gatherer, 0, 0});
}
