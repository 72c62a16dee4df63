#include "steps/steps.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "steps/origin.h"
#include "steps/place.h"
#include "steps/reading.h"
#include "steps/shorten.h"

enum { VALUE_ROOM = 26, PRINTED_ROOM = 200, LONGEST_SCALAR = 24 };

static bool is_cut_off(traced_fate fate) {
    return fate == TRACED_ENDLESS || fate == TRACED_SLOW;
}

void trace_terms_write(const steps_question *question, buffer *out) {
    enum { TURNS = 30, LAST_STEPS = 60, TICK_MS = 10 };
    bool slow = question->fate == TRACED_SLOW && !question->all && !question->short_input;
    // Some steps have no line of their own in the list.
    int free_steps = question->all ? 2 * MOST_LISTED_STEPS : is_cut_off(question->fate) ? 100 : 600;
    // Long enough for a runtime to load what it needs, and for any first part of the work to end.
    size_t watch_ms = smaller(question->time_limit_ms, question->fate == TRACED_SLOW ? 3000 : 800);
    int samples = (int)larger(watch_ms, 400) / TICK_MS;
    buffer_printf(out, "%s %d %d %d %d %d", question->source->facts.file_name,
                  question->function ? 4 : 1, free_steps, slow ? 0 : TURNS,
                  is_cut_off(question->fate) ? samples : 0, slow ? LAST_STEPS / 2 : LAST_STEPS);
}

// A run that is cut off or crashes may not have written all that it had printed.
static bool is_same_run(const steps_question *question, const trace *trace) {
    span traced = span_of(&trace->output), untraced = question->output;
    size_t shared = smaller(span_length(traced), span_length(untraced));
    bool partial = question->cut_short || span_length(traced) == TRACE_OUTPUT_BYTES;
    return trace->is_whole && (partial || span_length(traced) == span_length(untraced)) &&
           (shared == 0 || memcmp(traced.at, untraced.at, shared) == 0) &&
           (question->cut_short || !trace->crash_line);
}

static size_t keep(shown_steps *found, span text) {
    size_t start = found->text.length;
    if (text.at)
        buffer_add(&found->text, text.at, span_length(text));
    buffer_add_char(&found->text, '\0');
    return start;
}

static bool is_scalar(span value) {
    return span_length(value) > 0 && span_length(value) <= LONGEST_SCALAR &&
           !strchr("[({", *value.at);
}

// Whether the last that was shown of the variable is this value.
static bool repeats(const shown_steps *found, const shown_value *value) {
    const char *text = found->text.bytes;
    for (size_t i = found->count - 1; i > 0 && found->count - i < 12; i--) {
        const shown_step *above = &found->shown[i - 1];
        for (const shown_value *each = above->values; each < above->values + above->value_count;
             each++)
            if (strcmp(text + each->name, text + value->name) == 0)
                return strcmp(text + each->after, text + value->after) == 0;
    }
    return false;
}

// How a test came out, where the line that ran next shows that.
static const char *tell_test(const trace *trace, step_id id) {
    const step *step = &trace->steps[id];
    const source_line *line = &trace->outline->lines[step->line];
    bool inside = outline_governs(trace->outline, step->line, step->next_line);
    if (!step->next_line || (line->traits & LINE_HOLDS_MORE) ||
        (trace->first_gap && id >= trace->first_gap && (!trace->wakes || id < trace->wakes)))
        return NULL;
    if (line->traits & LINE_LOOPS)
        return inside ? NULL : N_("loop ends");
    if (!outline_has_word(trace->outline, step->line, "if elif") || line->last == step->line ||
        !(line->traits & LINE_BRANCHES))
        return NULL;
    return inside && (!line->otherwise || step->next_line < line->otherwise) ? N_("true")
                                                                             : N_("false");
}

static void add_value(shown_steps *found, shown_step *shown, const variable_use *use, bool written,
                      bool decides) {
    if (shown->value_count == MOST_SHOWN_VALUES)
        return;
    bool tells_before = written && use_changes(use) && use->writer && is_scalar(use->before) &&
                        is_scalar(use->after) && *use->after.at != '"' &&
                        !span_equal(use->before, span_of_text("undefined"));
    shown_value *value = &shown->values[shown->value_count++];
    value->written = written;
    value->name = keep(found, use->name);
    value->before = keep(found, tells_before ? use->before : (span){0});
    value->after = found->text.length;
    shorten_value(use->after, use->before, VALUE_ROOM, &found->text);
    buffer_add_char(&found->text, '\0');
    value->repeats = !written && !decides && repeats(found, value);
}

static void add_step(const steps_question *question, const trace *trace, const place *place,
                     chosen_step chosen, shown_steps *found) {
    const step *step = &trace->steps[chosen.id];
    shown_step *shown = &found->shown[found->count++];
    *shown = (shown_step){step->line, chosen.turns, .value_count = 0};
    shown->source = keep(found, trace->outline->lines[step->line].text);
    span printed = span_of(&trace->output);
    printed.at += step->printed_from;
    printed.end =
        printed.at + utf8_fitting(printed.at, step->printed_to - step->printed_from, PRINTED_ROOM);
    shown->printed = keep(found, printed);
    const char *test = tell_test(trace, chosen.id);
    shown->goes_wrong = chosen.id == place->remarked;
    shown->remark =
        keep(found, shown->goes_wrong ? span_of(&place->remark)
                                      : span_of_text(test ? tr(question->locale, test) : ""));
    // A step that fails has not made its assignments.
    bool finished = !shown->goes_wrong || step->printed_to > step->printed_from;
    bool decides = shown->goes_wrong || (trace->outline->lines[step->line].traits &
                                         (LINE_BRANCHES | LINE_LOOPS | LINE_RETURNS));
    for (int rank = 0; rank < 3; rank++) {
        for (size_t i = step->first_use; i < step->first_use + step->use_count; i++) {
            const variable_use *use = &trace->uses[i];
            bool written = finished ? use->writes : use_changes(use);
            if (rank == (written ? 0 : is_scalar(use->after) ? 1 : 2) && (written || use->reads))
                add_value(found, shown, use, written, decides);
        }
    }
}

// The part of a statement after a call is listed only if it shows something.
static bool is_listed(const trace *trace, const step *step) {
    bool listed = !step->resumes || step->printed_to > step->printed_from;
    for (size_t i = step->first_use; i < step->first_use + step->use_count; i++)
        listed |= trace->uses[i].writes;
    return listed;
}

static void list_all(const steps_question *question, const trace *trace, const place *place,
                     shown_steps *found) {
    step_id id = 1,
            last = trace->first_gap ? (step_id)smaller(trace->first_gap, trace->last) : trace->last;
    for (; id <= last && found->count < MOST_LISTED_STEPS; id++)
        if (is_listed(trace, &trace->steps[id]))
            add_step(question, trace, place, (chosen_step){id, 1}, found);
    if (found->count > 0 && (id <= trace->last || trace->first_gap))
        buffer_printf(
            &found->ending,
            tr(question->locale, "The program goes on; only its first %zu steps are shown."),
            found->count);
}

static void take_steps(const steps_question *question, const trace *trace, shown_steps *found) {
    place place = {0};
    choice choice;
    place_find(question, trace, &place);
    found->line = place.line;
    found->sentence = place.sentence;
    found->function = question->function;
    found->shown =
        memory_new(question->all ? MOST_LISTED_STEPS : MOST_CHOSEN, sizeof *found->shown);
    choice_make(trace, place.roots, &choice);
    if (question->all)
        list_all(question, trace, &place, found);
    for (size_t i = 0; !question->all && i < choice.count; i++)
        add_step(question, trace, &place, choice.steps[i], found);
    buffer_free(&place.remark);
}

// A trace of some other run comes out empty.
static void read_trace(const steps_question *question, span text, outline *outline, trace *trace) {
    outline_read(outline, question->source->language, span_of(&question->source->text));
    trace_read(trace, outline, text);
    if (!is_same_run(question, trace)) {
        trace_free(trace);
        trace_read(trace, outline, span_of_text(""));
    }
}

bool steps_line_printing(const steps_question *question, span text, size_t offset, size_t *line) {
    outline outline;
    trace trace;
    read_trace(question, text, &outline, &trace);
    step_id printer = origin_find_printer(&trace, offset);
    *line = printer ? trace.steps[printer].line : 0;
    trace_free(&trace);
    outline_free(&outline);
    return true;
}

bool steps_find(const steps_question *question, span text, shown_steps *found) {
    outline outline;
    trace trace;
    read_trace(question, text, &outline, &trace);
    take_steps(question, &trace, found);
    trace_free(&trace);
    outline_free(&outline);
    return true;
}
