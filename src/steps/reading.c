#include "steps/reading.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "steps/scope.h"

// What lies past this is not read.
enum { MOST_STEPS = 50000 };

typedef struct {
    uint64_t depth;
    span function;
    size_t first_local;
    uint32_t id, first_line;
    step_id caller, step;
    bool may_have_returned;
} call;

typedef struct {
    trace *trace;
    scope scope;
    call *calls;
    size_t call_count, call_capacity;
    uint32_t calls_made;
    step_id open; // the step that was running when this stop came
} reader;

static uint64_t take_number(span *text) {
    uint64_t number = 0;
    for (span digits = take_token(text); digits.at < digits.end; digits.at++)
        number = number * 10 + (uint8_t)(*digits.at - '0');
    return number;
}

static uint32_t take_line_number(const trace *trace, span *text) {
    uint64_t line = take_number(text);
    return line < trace->outline->line_count ? (uint32_t)trace->outline->lines[line].head : 0;
}

static bool is_word(span text, const char *word) {
    return span_equal(text, span_of_text(word));
}

static call *innermost(const reader *reader) {
    return reader->call_count ? &reader->calls[reader->call_count - 1] : NULL;
}

static step *open_step_of(const reader *reader) {
    return reader->open ? &reader->trace->steps[reader->open] : NULL;
}

static void note_values(reader *reader, span records, bool local) {
    while (records.at < records.end) {
        span record = take_line(&records);
        if (is_word(take_token(&record), local ? "local" : "global"))
            scope_note(&reader->scope, local, record);
    }
}

// Gives the open step the changes that this stop has shown.
static void close_step(reader *reader) {
    if (reader->open)
        scope_settle(&reader->scope);
    reader->open = 0;
}

static void open_step(reader *reader, uint32_t line, step_id resumes) {
    call *call = innermost(reader);
    trace_add_step(reader->trace, (step){line, call->id, call->caller, resumes, .calls = false});
    call->step = reader->open = reader->trace->last;
}

// The caller's statement goes on.
static void leave_call(reader *reader) {
    close_step(reader);
    reader->scope.locals.count = reader->scope.first_local;
    reader->call_count--;
    const call *caller = innermost(reader);
    reader->scope.first_local = caller ? caller->first_local : 0;
    if (caller && caller->step)
        open_step(reader, reader->trace->steps[caller->step].line, caller->step);
}

static void enter_call(reader *reader, call entered) {
    step *open = open_step_of(reader);
    if (open)
        open->calls = true;
    close_step(reader);
    entered.caller = innermost(reader) ? innermost(reader)->step : 0;
    entered.first_local = reader->scope.first_local = reader->scope.locals.count;
    entered.id = ++reader->calls_made;
    reader->calls =
        array_grow(reader->calls, &reader->call_capacity, reader->call_count + 1, sizeof entered);
    reader->calls[reader->call_count++] = entered;
}

// The tracer cannot tell a new call from the last one at its depth, and so leaves out the values
// that they share.
static void repeat_call(reader *reader, call entered) {
    size_t local_count = reader->scope.locals.count;
    leave_call(reader);
    enter_call(reader, entered);
    reader->scope.locals.count = local_count;
}

static void add_printed(reader *reader, span records) {
    trace *trace = reader->trace;
    while (records.at < records.end) {
        span record = take_line(&records);
        if (!is_word(take_token(&record), "print"))
            continue;
        for (span hex = take_token(&record); hex.end - hex.at >= 2; hex.at += 2)
            buffer_add_char(&trace->output,
                            (char)strtoul((char[]){hex.at[0], hex.at[1], '\0'}, NULL, 16));
    }
    if (trace->last)
        trace->steps[trace->last].printed_to = trace->output.length;
}

// `records` are those between this stop and the next.
static void take_stop(reader *reader, span stop, span records) {
    trace *trace = reader->trace;
    uint32_t line = take_line_number(trace, &stop);
    call at = {.depth = take_number(&stop), .first_line = line};
    at.function = take_token(&stop);
    if (!trace->wakes && trace->sample_count > 0) {
        memset(trace->samples, 0, trace->outline->line_count * sizeof *trace->samples);
        trace->sample_count = 0;
    }
    const call *top;
    while ((top = innermost(reader)) &&
           (top->depth > at.depth ||
            (top->depth == at.depth && !span_equal(top->function, at.function))))
        leave_call(reader);
    add_printed(reader, records);
    note_values(reader, records, false);
    bool enters = !top || top->depth < at.depth;
    // A function within one statement, such as a lambda, is part of that statement's step.
    if (enters && (line == 0 || (open_step_of(reader) && open_step_of(reader)->line == line)))
        return;
    bool repeats = !enters && top->may_have_returned && line > 0 && line <= top->first_line;
    if (enters || repeats)
        (enters ? enter_call : repeat_call)(reader, at);
    call *call = innermost(reader);
    note_values(reader, records, true);
    unsigned traits = trace->outline->lines[line].traits;
    call->may_have_returned = line == 0 || (traits & (LINE_RETURNS | LINE_ENDS_FUNCTION));
    step *open = open_step_of(reader);
    // A statement of several lines, or one that has made a call, stops again on its way.
    bool goes_on = open && open->line == line && !(traits & LINE_LOOPS);
    if (!open)
        scope_accept(&reader->scope, call->caller);
    if ((traits & LINE_ACTS) && !goes_on) {
        if (open)
            open->next_line = line;
        close_step(reader);
        scope_declare(&reader->scope, (step){line, call->id, call->caller, .resumes = 0});
        open_step(reader, line, 0);
    }
}

static void take_record(reader *reader, span record) {
    trace *trace = reader->trace;
    span kind = take_token(&record);
    uint32_t line = take_line_number(trace, &record);
    if (is_word(kind, "mute")) {
        trace->first_gap = trace->first_gap ? trace->first_gap : (step_id)larger(trace->last, 1);
        trace->muted[line] = true;
    } else if (is_word(kind, "sample")) {
        trace->samples[line]++;
        trace->sample_count++;
    } else if (is_word(kind, "wake")) {
        // What has happened since the last stop is no one step's doing.
        close_step(reader);
        for (size_t i = 0; i < reader->call_count; i++)
            reader->calls[i].step = 0;
        trace->wakes = trace->last + 1;
    }
}

// Takes the records up to the next stop, or the end.
static span take_records(span *text) {
    span records = {text->at, text->at};
    for (span rest = *text; rest.at < rest.end; records.end = text->at = rest.at) {
        span record = take_line(&rest);
        span kind = take_token(&record);
        if (is_word(kind, "stop") || is_word(kind, "end"))
            break;
    }
    return records;
}

void trace_read(trace *trace, const outline *outline, span text) {
    *trace = (struct trace){.outline = outline};
    trace->samples = memory_new(outline->line_count, sizeof *trace->samples);
    trace->muted = memory_new(outline->line_count, sizeof *trace->muted);
    reader reader = {trace, .scope.trace = trace};
    while (text.at < text.end && !trace->is_whole && trace->last < MOST_STEPS) {
        span first = take_line(&text), rest = first, kind = take_token(&rest);
        span records = take_records(&text);
        if (is_word(kind, "stop")) {
            take_stop(&reader, rest, records);
        } else if (is_word(kind, "end")) {
            add_printed(&reader, records);
            trace->crash_line = take_line_number(trace, &rest);
            trace->is_whole = true;
        }
        for (records.at = first.at; records.at < records.end;)
            take_record(&reader, take_line(&records));
    }
    close_step(&reader);
    scope_free(&reader.scope);
    free(reader.calls);
}
