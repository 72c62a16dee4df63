#include "steps/place.h"

#include "base/array.h"
#include "language/meaning.h"
#include "steps/origin.h"
#include "steps/shorten.h"

static void start_at(place *found, const trace *trace, step_id root) {
    found->roots.first = found->roots.last = root;
    found->line = trace->steps[root].line;
}

// The last step of a line, up to step `id`; or 0.
static step_id find_last_turn(const trace *trace, size_t line, step_id id) {
    while (id > 0 && trace->steps[id].line != line)
        id--;
    return id;
}

static void add_remark(const steps_question *question, const comparison *difference, buffer *out) {
    enum { TOKEN_ROOM = 18 };
    locale_id locale = question->locale;
    buffer actual = {0}, expected = {0};
    shorten_value(difference->actual, difference->expected, TOKEN_ROOM, &actual);
    shorten_value(difference->expected, difference->actual, TOKEN_ROOM, &expected);
    if (expected.length == 0)
        buffer_printf(out, tr(locale, "prints %s, where nothing more is expected"),
                      buffer_text(&actual));
    else
        buffer_printf(out,
                      question->has_checker ? tr(locale, "prints %s, where the reference has %s")
                      : question->function  ? tr(locale, "returns %s, where %s is expected")
                                            : tr(locale, "prints %s, where %s is expected"),
                      buffer_text(&actual), buffer_text(&expected));
    buffer_free(&actual);
    buffer_free(&expected);
}

// The last branch or loop that could have printed more; or else the last step.
static void find_missing_output(const steps_question *question, const trace *trace, place *found) {
    step_id root = trace->last;
    for (step_id id = trace->last; id > 0 && !question->function; id--) {
        const step *step = &trace->steps[id];
        const char *output = span_of(&trace->output).at;
        span printed = {output + step->printed_from, output + step->printed_to};
        bool jumps = trace->outline->lines[step->line].traits & LINE_JUMPS;
        if (outline_body_has(trace->outline, step->line, LINE_PRINTS) ||
            (jumps && id < trace->last) || span_length(take_token(&printed)) > 0) {
            root = id;
            break;
        }
    }
    start_at(found, trace, root);
    found->roots.misses_output = true;
    buffer_printf(
        &found->sentence,
        question->function
            ? tr(question->locale, "The empty answer is returned after line %zu:")
            : tr(question->locale, "After line %zu, the rest of the answer is never printed:"),
        found->line);
}

static void find_wrong_output(const steps_question *question, const trace *trace, place *found) {
    locale_id locale = question->locale;
    comparison difference = question->difference;
    if (difference.likeness == OUTPUT_STOPS_SHORT)
        find_missing_output(question, trace, found);
    if (span_length(difference.actual) == 0 || difference.likeness == OUTPUT_SAME)
        return;
    size_t offset = (size_t)(difference.actual.at - question->output.at) +
                    smaller(difference.column, span_length(difference.actual) - 1);
    step_id printer = origin_find_printer(trace, offset);
    if (!printer)
        return;
    step_id gatherer = origin_find_gatherer(trace, printer, offset);
    size_t printing_line = trace->steps[printer].line;
    start_at(found, trace, gatherer ? gatherer : printer);
    found->roots.has_wrong_value = true;
    found->roots.also = found->remarked = printer;
    add_remark(question, &difference, &found->remark);
    if (question->has_checker)
        buffer_printf(&found->sentence,
                      tr(locale, "The first difference from the reference comes from line %zu:"),
                      found->line);
    else if (found->line != printing_line)
        buffer_printf(
            &found->sentence,
            question->function
                ? tr(locale, "The wrong part is put in on line %zu, and returned on line %zu:")
                : tr(locale, "The wrong part is put in on line %zu, and printed on line %zu:"),
            found->line, printing_line);
    else
        buffer_printf(&found->sentence,
                      question->function
                          ? tr(locale, "It is returned on line %zu, and comes about like this:")
                          : tr(locale, "It is printed on line %zu, and comes about like this:"),
                      found->line);
}

static void find_crash(const steps_question *question, const trace *trace, place *found) {
    const outline *outline = trace->outline;
    size_t line = question->fault_line < outline->line_count ? question->fault_line : 0;
    found->line = line = line ? line : trace->crash_line;
    if (!line)
        return;
    span fault = question->fault;
    crash_site site = {take_line(&fault), question->errors, question->source->name, line,
                       outline->lines[line].text};
    meaning_add(&site, question->locale, &found->sentence);
    step_id root = find_last_turn(trace, outline->lines[line].head, trace->last);
    if (root == 0)
        return;
    found->roots.first = found->roots.last = root;
    if (!trace->steps[root].next_line && !trace->muted[trace->steps[root].line]) {
        found->remarked = root;
        buffer_add_text(&found->remark, tr(question->locale, "fails here"));
    }
    if (found->sentence.length == 0)
        buffer_printf(&found->sentence, tr(question->locale, "These steps lead to line %zu:"),
                      line);
}

static size_t busiest_line(const trace *trace) {
    size_t busiest = 1;
    for (size_t line = 1; line < trace->outline->line_count; line++)
        busiest = trace->samples[line] > trace->samples[busiest] ? line : busiest;
    return trace->samples[busiest] ? busiest : 0;
}

static uint32_t samples_within(const trace *trace, size_t header) {
    uint32_t count = 0;
    for (size_t line = trace->outline->lines[header].first;
         outline_governs(trace->outline, header, line); line++)
        count += trace->samples[line];
    return count;
}

// The innermost loop that holds the lines from `first` to `last`, or 0.
static size_t loop_around(const outline *outline, size_t first, size_t last) {
    size_t found = 0;
    for (size_t line = 1; line < outline->line_count; line++)
        if ((outline->lines[line].traits & LINE_LOOPS) && outline_governs(outline, line, first) &&
            outline_governs(outline, line, last) &&
            (!found || outline->lines[line].first > outline->lines[found].first))
            found = line;
    return found;
}

// The loop that the last steps go round, in the outermost call that has any of them; or 0.
static size_t find_last_loop(const trace *trace) {
    uint32_t call = UINT32_MAX;
    size_t first = SIZE_MAX, last = 0;
    for (step_id id = trace->wakes; id > 0 && id <= trace->last; id++) {
        const step *step = &trace->steps[id];
        if (step->call < call) {
            call = step->call;
            first = last = step->line;
        } else if (step->call == call) {
            first = smaller(first, step->line);
            last = larger(last, step->line);
        }
    }
    return last ? loop_around(trace->outline, first, last) : 0;
}

// Whether it reads variables, and all the steps from `first` to `last` find them as it does.
static bool is_stuck(const trace *trace, const step *test, step_id first, step_id last) {
    size_t end = trace->steps[last].first_use + trace->steps[last].use_count;
    for (size_t i = test->first_use; i < test->first_use + test->use_count; i++) {
        const variable_use *read = &trace->uses[i];
        if (span_holds(read->after, span_of_text("..."))) // which may hide a change
            return false;
        for (size_t other = trace->steps[first].first_use; other < end; other++)
            if (span_equal(trace->uses[other].name, read->name) &&
                !span_equal(trace->uses[other].after, read->after))
                return false;
    }
    return test->use_count > 0;
}

// The loop's last test, if nothing that it reads has changed since step `first`; else NULL.
static const step *find_stuck_test(const trace *trace, size_t loop, step_id first) {
    step_id id = find_last_turn(trace, loop, trace->last - 1);
    return id >= first && is_stuck(trace, &trace->steps[id], first, trace->last) ? &trace->steps[id]
                                                                                 : NULL;
}

// As in for (i = 0; i < n; i++), and unlike for (;;).
static bool counts_its_turns(const outline *outline, size_t loop) {
    const source_line *line = &outline->lines[loop];
    return !outline_has_word(outline, loop, outline->grammar->open_loops) &&
           line->mention_count > 1;
}

// Whether a loop has had all its turns or been found at work, other than within the loop `inner`.
static bool is_busy_beside(const trace *trace, size_t loop, size_t inner) {
    for (size_t line = trace->outline->lines[loop].first;
         outline_governs(trace->outline, loop, line); line++)
        if (!outline_governs(trace->outline, inner, line) &&
            (trace->muted[line] || trace->samples[line]))
            return true;
    return false;
}

// The last steps may all fall in a long `for` loop, which ends, while a loop around it or around
// its call does not. Python's `for` is sure to end; any other must be seen to. Else 0.
static size_t find_outer_loop(const trace *trace, size_t inner) {
    const outline *outline = trace->outline;
    step_id caller = trace->steps[find_last_turn(trace, inner, trace->wakes - 1)].caller;
    for (size_t first = inner, last = inner;;) {
        size_t loop = loop_around(outline, first, last);
        if (loop && !counts_its_turns(outline, loop))
            return outline_has_word(outline, inner, outline->grammar->ranges) ||
                           is_busy_beside(trace, loop, inner)
                       ? loop
                       : 0;
        if (!loop && !caller)
            return 0;
        first = loop ? outline->lines[loop].first - 1 : trace->steps[caller].line;
        last = loop ? loop : first;
        caller = loop ? caller : trace->steps[caller].caller;
    }
}

static void add_stuck_values(const trace *trace, const step *test, locale_id locale, buffer *out) {
    enum { VALUE_ROOM = 20, MOST_VALUES = 3 };
    buffer values = {0};
    for (size_t i = 0; i < smaller(test->use_count, MOST_VALUES); i++) {
        const variable_use *use = &trace->uses[test->first_use + i];
        buffer_printf(&values, "%s%.*s = ", i ? ", " : "", (int)span_length(use->name),
                      use->name.at);
        shorten_value(use->after, use->after, VALUE_ROOM, &values);
    }
    buffer_add_char(out, ' ');
    buffer_printf(out, tr(locale, "Every turn finds %s."), buffer_text(&values));
    buffer_free(&values);
}

// The last step may have been cut off in the middle.
static void start_at_last_steps(const trace *trace, place *found) {
    if (trace->wakes && trace->wakes <= trace->last)
        found->roots = (choice_roots){trace->wakes, trace->last - (trace->last > trace->wakes),
                                      .goes_round = true};
}

static void find_slow_line(const steps_question *question, const trace *trace, place *found) {
    size_t line = busiest_line(trace), loop = line ? loop_around(trace->outline, line, line) : 0;
    uint32_t most = trace->sample_count / 2 + 1;
    while (loop && samples_within(trace, loop) < most)
        loop = loop_around(trace->outline, trace->outline->lines[loop].first - 1, line);
    if (line && trace->samples[line] >= most && loop != line)
        buffer_printf(&found->sentence, tr(question->locale, "Most of the time goes to line %zu."),
                      found->line = line);
    else if (loop)
        buffer_printf(&found->sentence,
                      tr(question->locale, "Most of the time goes to the loop on line %zu."),
                      found->line = loop);
    else if (line)
        buffer_printf(&found->sentence,
                      tr(question->locale, "More time goes to line %zu than to any other."),
                      found->line = line);
    step_id root = trace->wakes && trace->last ? find_last_turn(trace, line, trace->last - 1) : 0;
    if (root >= trace->wakes)
        found->roots = (choice_roots){root, root, .goes_round = true};
}

// For a loop whose turns were last recorded before the tracer woke. Returns its test if that was
// stuck through several of them.
static const step *start_at_earlier_turns(const trace *trace, size_t loop, place *found) {
    enum { TELLING_TURNS = 10 };
    step_id last = find_last_turn(trace, loop, trace->wakes - 1), first = last;
    if (!last) {
        start_at_last_steps(trace, found);
        return NULL;
    }
    step_id before = find_last_turn(trace, loop, last - 1);
    found->roots = (choice_roots){before ? before : last, last, .goes_round = true};
    for (int turn = 1; first && turn < TELLING_TURNS; turn++)
        first = find_last_turn(trace, loop, first - 1);
    return first ? find_stuck_test(trace, loop, first) : NULL;
}

// On a large input, only a loop that is stuck is more than slow.
static void find_endless_loop(const steps_question *question, const trace *trace, place *found) {
    size_t loop = find_last_loop(trace);
    const step *stuck = loop ? find_stuck_test(trace, loop, trace->wakes) : NULL;
    if (!loop || (question->fate == TRACED_SLOW && !stuck)) {
        find_slow_line(question, trace, found);
        return;
    }
    size_t outer =
        !stuck && counts_its_turns(trace->outline, loop) ? find_outer_loop(trace, loop) : 0;
    if (outer)
        stuck = start_at_earlier_turns(trace, outer, found);
    else
        start_at_last_steps(trace, found);
    found->line = outer ? outer : loop;
    buffer_printf(&found->sentence,
                  tr(question->locale,
                     "The loop on line %zu is still going round when the program is stopped."),
                  found->line);
    if (stuck)
        add_stuck_values(trace, stuck, question->locale, &found->sentence);
}

void place_find(const steps_question *question, const trace *trace, place *found) {
    if (question->fate == TRACED_WRONG && trace->last)
        find_wrong_output(question, trace, found);
    else if (question->fate == TRACED_CRASH)
        find_crash(question, trace, found);
    else if (question->fate == TRACED_ENDLESS || question->fate == TRACED_SLOW)
        find_endless_loop(question, trace, found);
    found->roots.is_returned = question->function;
}
