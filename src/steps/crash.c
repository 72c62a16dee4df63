#include "language/meaning.h"
#include "steps/place.h"

// A program that ends with a status other than 0 does so at its last step, if that is a return
// or an exit.
static size_t find_exit(const traced_run *run) {
    size_t line = run->trace.steps[run->trace.last].line;
    return statement_on(&run->outline, line)->kind == STATEMENT_RETURN ? line : 0;
}

void place_find_crash(traced_run *run, place *found) {
    const steps_question *question = run->question;
    const outline *outline = &run->outline;
    const trace *trace = &run->trace;
    size_t line = question->fault_line < outline->line_count ? question->fault_line : 0;
    line = line ? line : trace->crash_line ? trace->crash_line : find_exit(run);
    if (!(found->line = line))
        return;
    span fault = question->fault;
    crash_site site = {take_line(&fault), question->errors, question->source->name, line,
                       outline->lines[line].text};
    meaning_add(&site, question->locale, &found->sentence);
    step_id root = trace_last_turn(trace, outline->lines[line].head, trace->last);
    bool has_gap_after = false;
    for (step_id id = root + 1; id <= trace->last; id++)
        has_gap_after |=
            !trace->steps[id].line &&
            (id > root + 1 || trace->muted[trace->steps[root].line] || trace->muted[0]);
    // A step that the run goes on from is some earlier turn of that line.
    found->stops_short =
        trace->last > 0 && (has_gap_after || !root || trace->steps[root].next_line);
    if (root == 0)
        return;
    found->roots.first = found->roots.last = root;
    if (!found->stops_short) {
        found->remarked = root;
        buffer_add_text(&found->remark, tr(question->locale, "fails here"));
    }
    if (found->sentence.length == 0)
        buffer_printf(&found->sentence, tr(question->locale, "These steps lead to line %zu:"),
                      line);
}
