#include "steps/steps.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "steps/grid.h"
#include "steps/origin.h"
#include "steps/outline/statements.h"
#include "steps/replay/replay.h"
#include "steps/rows.h"
#include "steps/run_json.h"
#include "steps/trace/reading.h"

static bool is_cut_off(traced_fate fate) {
    return fate == TRACED_ENDLESS || fate == TRACED_SLOW;
}

static void add_landmarks(span input, buffer *out) {
    enum { MOST_NUMBERS = 4, FEWEST_DIGITS = 4, MOST_DIGITS = 6 };
    bool is_short = count_tokens(input) <= MOST_NUMBERS;
    for (span token; is_short && span_length(token = take_token(&input)) > 0;) {
        size_t digits = 0;
        while (digits < span_length(token) && token.at[digits] >= '0' && token.at[digits] <= '9')
            digits++;
        if (digits == span_length(token) && digits >= FEWEST_DIGITS && digits <= MOST_DIGITS)
            buffer_printf(out, " %.*s", (int)digits, token.at);
    }
}

void trace_terms_write(const steps_question *question, buffer *out) {
    enum { TURNS = 30, LAST_STEPS = 60, TICK_MS = 10, WHOLE_STEPS = 20000, WHOLE_MS = 3000 };
    bool is_whole = question->whole_run || question->all, is_cut = is_cut_off(question->fate);
    bool slow = question->fate == TRACED_SLOW && !question->all && !question->short_input;
    // Some steps have no line of their own in the list.
    int free_steps = question->all && !question->whole_run ? 2 * MOST_LISTED_STEPS
                     : !is_cut                             ? WHOLE_STEPS
                     : is_whole                            ? 1000
                                                           : 100;
    // Long enough for a runtime to load what it needs, and for any first part of the work to end.
    size_t watch_ms = smaller(question->time_limit_ms, question->fate == TRACED_SLOW ? 3000 : 800);
    int samples = is_cut ? (int)larger(watch_ms, 400) / TICK_MS : 0;
    buffer_printf(out, "%s %d %d %d %d %d %d", question->source->facts.file_name,
                  question->function ? 4 : 1, free_steps, WHOLE_MS, slow ? 0 : TURNS, samples,
                  slow ? LAST_STEPS / 2 : LAST_STEPS);
    if (!is_cut)
        add_landmarks(question->input, out);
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

// A trace of some other run comes out empty. Returns whether that run came to its end.
static bool read_trace(traced_run *run, span text) {
    const source *source = run->question->source;
    outline_read(&run->outline, source->language, span_of(&source->text));
    trace_read(&run->trace, &run->outline, text);
    bool is_whole = run->trace.is_whole && run->trace.last;
    if (!is_same_run(run->question, &run->trace)) {
        trace_free(&run->trace);
        trace_read(&run->trace, &run->outline, span_of_text(""));
    }
    return is_whole;
}

// The part of a statement after a call is listed only if it shows something.
static bool is_listed(const traced_run *run, step_id id) {
    const step *step = &run->trace.steps[id];
    bool listed =
        !step->resumes || step->printed_to > step->printed_from || run->facts.steps[id].truth;
    for (const access *each = accesses_of(&run->facts, id); each < accesses_of(&run->facts, id + 1);
         each++)
        listed |= each->role == ROLE_WRITES;
    return listed;
}

static void list_all(traced_run *run, const place *place, shown_steps *found) {
    step_id id = 1;
    for (; id <= run->trace.last && run->trace.steps[id].line && found->count < MOST_LISTED_STEPS;
         id++)
        if (is_listed(run, id))
            rows_add(run, place, (chosen_step){id, 0}, found);
    for (size_t i = 0; i < found->count; i++)
        found->shown[i].after_gap = false;
    if (found->count > 0 && id <= run->trace.last)
        buffer_printf(
            &found->ending,
            tr(run->question->locale, "The program goes on; only its first %zu steps are shown."),
            found->count);
}

// The note stands above the whole turn that it is about.
static void add_note(const traced_run *run, place *place, shown_steps *found) {
    size_t at = 0;
    while (at < found->count && found->shown[at].step != place->noted)
        at++;
    if (!place->noted || at == found->count)
        return;
    const outline *outline = &run->outline;
    statement_id loop =
        outline_loop_around(outline, outline->lines[found->shown[at].line].statement);
    while (at > 0 && !found->shown[at].after_gap && found->shown[at - 1].step &&
           found->shown[at - 1].line >= outline->statements[loop].first_line &&
           found->shown[at - 1].line < found->shown[at].line)
        at--;
    found->shown[at].note = shown_steps_keep(found, &place->note);
}

static void list_chosen(traced_run *run, place *place, shown_steps *found) {
    locale_id locale = run->question->locale;
    choice choice;
    choice_make(run, &place->roots, &choice);
    for (size_t i = 0; i < choice.count; i++)
        rows_add(run, place, choice.steps[i], found);
    add_note(run, place, found);
    grid_add(run, place, found);
    step_id gap = run->trace.first_gap;
    if (place->stops_short)
        buffer_add_text(&found->ending,
                        tr(locale, "The steps stop short of the place where it goes wrong, since "
                                   "the run could not be followed that far."));
    else if (gap && gap < place->roots.last && !is_cut_off(run->question->fate))
        buffer_printf(&found->ending,
                      tr(locale, "The run is too long to follow whole: after its first %u steps, "
                                 "most turns are left out."),
                      gap - 1);
}

static void take_steps(traced_run *run, shown_steps *found) {
    const steps_question *question = run->question;
    place place = {0};
    if (question->fate == TRACED_WRONG && run->trace.last)
        place_find_wrong_output(run, &place);
    else if (question->fate == TRACED_CRASH)
        place_find_crash(run, &place);
    else if (is_cut_off(question->fate))
        place_find_slowness(run, &place);
    found->line = place.line;
    found->sentence = place.sentence;
    found->function = question->function;
    found->in_place = question->in_place;
    found->shown =
        memory_new(question->all ? MOST_LISTED_STEPS : MOST_CHOSEN, sizeof *found->shown);
    if (question->all)
        list_all(run, &place, found);
    else
        list_chosen(run, &place, found);
    if (question->whole_run && run->trace.last)
        run_write_json(run, place.stops_short ? 0 : place.roots.last, &found->run);
    buffer_free(&place.remark);
    buffer_free(&place.note);
}

size_t steps_line_printing(const steps_question *question, span text, size_t offset) {
    traced_run run = {.question = question};
    read_trace(&run, text);
    size_t line = run.trace.steps[origin_find_printer(&run.trace, offset)].line;
    trace_free(&run.trace);
    outline_free(&run.outline);
    return line;
}

void steps_find(const steps_question *question, span text, shown_steps *found) {
    traced_run run = {.question = question};
    found->differs = read_trace(&run, text) && !run.trace.last;
    facts_find(&run.facts, &run.trace);
    snapshot_start(&run.snapshot, &run.trace);
    take_steps(&run, found);
    snapshot_free(&run.snapshot);
    facts_free(&run.facts);
    trace_free(&run.trace);
    outline_free(&run.outline);
}
