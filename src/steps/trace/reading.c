#include "steps/trace/reading.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "steps/trace/value.h"

enum { MOST_STEPS = 60000, MOST_OBJECTS = 1 << 18 }; // what lies past these is not read

// A call that has not ended.
typedef struct {
    uint64_t depth;
    span function;
    uint32_t id, first_line;
    bool has_returned;
} open_call;

typedef struct {
    trace *trace;
    open_call *stack;
    size_t depth, capacity;
    uint32_t former_call;    // of the stop before
    bool some_muted, asleep; // by `mute`, with a line and with 0
} reader;

static uint64_t take_number(span *text) {
    uint64_t number = 0;
    for (span digits = take_token(text); digits.at < digits.end; digits.at++)
        number = number * 10 + (uint8_t)(*digits.at - '0');
    return number;
}

static uint32_t take_line_number(const trace *trace, span *text) {
    uint64_t line = take_number(text);
    return line < trace->outline->line_count ? trace->outline->lines[line].head : 0;
}

static open_call *innermost(const reader *reader) {
    return reader->depth ? &reader->stack[reader->depth - 1] : NULL;
}

static step *last_step(const reader *reader) {
    return &reader->trace->steps[reader->trace->last];
}

static void add_step(reader *reader, uint32_t line, step_id resumes) {
    trace *trace = reader->trace;
    uint32_t call = innermost(reader) ? innermost(reader)->id : 0;
    trace->steps = array_grow(trace->steps, &trace->step_capacity, trace->last + 3, sizeof(step));
    trace->steps[++trace->last] = (step){line,
                                         call,
                                         trace->calls[call].last,
                                         resumes,
                                         .first_change = trace->change_count,
                                         .printed_from = trace->output.length,
                                         .printed_to = trace->output.length};
    trace->calls[call].last = trace->last;
}

static void add_gap(reader *reader) {
    trace *trace = reader->trace;
    if (trace->last == 0 || last_step(reader)->line)
        add_step(reader, 0, 0);
    trace->first_gap = trace->first_gap ? trace->first_gap : trace->last;
}

// The caller's statement goes on, unless a gap hides that.
static void leave_call(reader *reader, bool after_gap) {
    trace *trace = reader->trace;
    uint32_t call = reader->stack[--reader->depth].id;
    step_id caller = trace->calls[call].caller;
    if (trace->steps[caller].callee == call && !after_gap)
        add_step(reader, trace->steps[caller].line, caller);
}

static void enter_call(reader *reader, open_call entered) {
    trace *trace = reader->trace;
    step_id caller = innermost(reader) ? trace->calls[innermost(reader)->id].last : 0;
    entered.id = (uint32_t)++trace->call_count;
    trace->calls =
        array_grow(trace->calls, &trace->call_capacity, entered.id + 1, sizeof *trace->calls);
    trace->calls[entered.id] = (traced_call){name_of_token(entered.function.at), caller, .last = 0};
    if (caller == trace->last && trace->steps[caller].line)
        trace->steps[caller].callee = entered.id;
    reader->stack = array_grow(reader->stack, &reader->capacity, reader->depth + 1, sizeof entered);
    reader->stack[reader->depth++] = entered;
}

static void add_printed(trace *trace, span hex) {
    for (; hex.end - hex.at >= 2; hex.at += 2)
        buffer_add_char(&trace->output,
                        (char)strtoul((char[]){hex.at[0], hex.at[1], '\0'}, NULL, 16));
    trace->steps[trace->last].printed_to = trace->output.length;
}

static void add_change(trace *trace, change made) {
    span rest = made.text;
    uint64_t object = made.kind == CHANGE_OBJECT ? take_number(&rest) : 0;
    if (object >= MOST_OBJECTS)
        return;
    trace->object_count = (uint32_t)larger(trace->object_count, (size_t)object + 1);
    trace->changes =
        array_grow(trace->changes, &trace->change_capacity, trace->change_count + 1, sizeof made);
    trace->changes[trace->change_count++] = made;
}

// What a stop has shown is the doing of the last step. `call` is 0 if its locals are of no account.
static void add_findings(reader *reader, span records, uint32_t call) {
    trace *trace = reader->trace;
    last_step(reader)->sees_objects = true;
    while (records.at < records.end) {
        span record = take_line(&records), kind = take_token(&record);
        if (is_among(kind, "print")) {
            add_printed(trace, take_token(&record));
        } else if (is_among(kind, "object globals")) {
            add_change(trace,
                       (change){*kind.at == 'o' ? CHANGE_OBJECT : CHANGE_GLOBALS, .text = record});
        } else if (is_among(kind, "locals") && call) {
            add_change(trace, (change){CHANGE_LOCALS, call, reader->former_call, record});
            last_step(reader)->sees_locals |= last_step(reader)->call == call;
            reader->former_call = call;
        } else if (is_among(kind, "result") && call &&
                   span_length(kind = take_token(&record)) > 0) {
            trace->calls[call].result = kind.at;
        }
    }
}

static bool any_muted(const trace *trace, size_t first, size_t last) {
    while (first <= last && !trace->muted[first])
        first++;
    return first <= last;
}

static size_t count_own_calls(const outline *outline, size_t line) {
    size_t count = 0;
    for (uint32_t i = outline->lines[line].first_token; i < outline->lines[line].end_token; i++)
        count += outline_function_named(outline, outline->tokens.items[i].word) != 0;
    return count;
}

// Whether a muted line may have run between the last step and a stop on `line` of the same call.
// `seen_calls` of the calls on the step's line are known to have ended.
static bool may_hide_steps(const trace *trace, size_t from, size_t line, size_t seen_calls) {
    const outline *outline = trace->outline;
    statement_id id = outline->lines[from].statement;
    bool is_plain = outline->statements[id].kind == STATEMENT_PLAIN;
    const statement *function = &outline->statements[outline_function_around(outline, id)];
    size_t first = from + 1, last = line             ? line - 1
                                    : function->kind ? function->last_line
                                                     : outline->line_count - 1;
    for (id = is_loop(&outline->statements[id]) ? id : outline_loop_around(outline, id); id;
         id = outline_loop_around(outline, id)) {
        const statement *loop = &outline->statements[id];
        // After a test or a jump, whole turns may have gone by.
        if (statement_holds(loop, line) && line > from && is_plain)
            break;
        first = loop->first_line;
        last = larger(last, loop->last_line);
        if (statement_holds(loop, line) && is_plain)
            break;
    }
    bool leaves = line == 0 && statement_on(outline, from)->kind == STATEMENT_RETURN;
    return (!leaves && any_muted(trace, first, last)) ||
           count_own_calls(outline, from) > seen_calls ||
           (trace->muted[from] && outline->lines[from].repeats);
}

static bool follows_gap(const reader *reader, open_call at, span records) {
    const open_call *top = innermost(reader);
    if (reader->asleep)
        return true;
    if (!reader->some_muted || span_holds(records, span_of_text("unbroken\n")))
        return false;
    // The caller goes on from the step that made the call, as in print(search()).
    if (reader->depth > 1 && top->has_returned && top[-1].depth == at.depth) {
        const step *caller = &reader->trace->steps[reader->trace->calls[top->id].caller];
        return caller->callee != top->id || reader->trace->outline->lines[caller->line].repeats ||
               may_hide_steps(reader->trace, caller->line, at.first_line, 1);
    }
    return !top || top->depth != at.depth || top->has_returned || !last_step(reader)->line ||
           may_hide_steps(reader->trace, last_step(reader)->line, at.first_line, 0);
}

// Ends the calls that cannot be the one that has stopped.
static void leave_calls(reader *reader, open_call at, bool after_gap) {
    const open_call *top;
    while ((top = innermost(reader)) && top->depth >= at.depth) {
        // In a gap, one call may have ended and the next begun.
        bool starts_again =
            after_gap && at.first_line && at.first_line <= top->first_line && reader->depth > 1;
        if (top->depth == at.depth && span_equal(top->function, at.function) &&
            !(top->has_returned && at.first_line) && !starts_again)
            return;
        leave_call(reader, after_gap);
    }
}

// `records` are those between this stop and the next.
static void take_stop(reader *reader, span stop, span records) {
    trace *trace = reader->trace;
    uint32_t line = take_line_number(trace, &stop);
    open_call at = {.depth = take_number(&stop), .first_line = line};
    at.function = take_token(&stop);
    if (!trace->wakes && trace->sample_count > 0) {
        memset(trace->samples, 0, trace->outline->line_count * sizeof *trace->samples);
        trace->sample_count = 0;
    }
    bool after_gap = follows_gap(reader, at, records);
    reader->asleep = false;
    if (after_gap)
        add_gap(reader);
    leave_calls(reader, at, after_gap);
    bool enters = !innermost(reader) || innermost(reader)->depth < at.depth;
    // A function within one statement, such as a lambda, is part of that statement's step.
    const statement *defined =
        &trace->outline
             ->statements[outline_function_named(trace->outline, name_of_token(at.function.at))];
    if (enters && (line == 0 || (last_step(reader)->line == line && !defined->name))) {
        add_findings(reader, records, 0);
        return;
    }
    if (enters)
        enter_call(reader, at);
    open_call *call = innermost(reader);
    add_findings(reader, records, call->id);
    step *open = last_step(reader)->call == call->id ? last_step(reader) : NULL;
    const source_line *described = &trace->outline->lines[line];
    call->has_returned = line == 0;
    if (open)
        open->returns = line == 0;
    // A statement of several lines, or one that has made a call, stops again on its way.
    if (!described->statement || (open && open->line == line && !described->repeats))
        return;
    if (open)
        open->next_line = line;
    add_step(reader, line, 0);
}

static void take_end(reader *reader, span end, span records) {
    trace *trace = reader->trace;
    uint32_t line = last_step(reader)->line;
    bool has_ended = !innermost(reader) || (reader->depth == 1 && innermost(reader)->has_returned);
    if (reader->asleep || (reader->some_muted && !has_ended &&
                           (!line || (!is_jump(statement_on(trace->outline, line)) &&
                                      may_hide_steps(trace, line, 0, 0)))))
        add_gap(reader);
    bool sees_objects = last_step(reader)->sees_objects;
    add_findings(reader, records, 0);
    last_step(reader)->sees_objects = sees_objects;
    trace->crash_line = take_line_number(trace, &end);
    trace->is_whole = true;
}

static void take_record(reader *reader, span record) {
    trace *trace = reader->trace;
    span kind = take_token(&record);
    if (is_among(kind, "mute")) {
        uint32_t line = take_line_number(trace, &record);
        trace->muted[line] = true;
        *(line ? &reader->some_muted : &reader->asleep) = true;
    } else if (is_among(kind, "sample")) {
        trace->samples[take_line_number(trace, &record)]++;
        trace->sample_count++;
    } else if (is_among(kind, "wake")) {
        add_gap(reader);
        reader->some_muted = false;
        reader->asleep = true; // up to the next stop
        trace->wakes = trace->last + 1;
    }
}

// Takes the records up to the next stop, or the end.
static span take_records(span *text) {
    span records = {text->at, text->at};
    for (span rest = *text; rest.at < rest.end; records.end = text->at = rest.at) {
        span record = take_line(&rest);
        if (is_among(take_token(&record), "stop end"))
            break;
    }
    return records;
}

void trace_read(trace *trace, const outline *outline, span text) {
    *trace = (struct trace){outline, .object_count = 1};
    trace->steps = memory_new(trace->step_capacity = 2, sizeof *trace->steps);
    trace->calls = memory_new(trace->call_capacity = 1, sizeof *trace->calls);
    trace->samples = memory_new(outline->line_count, sizeof *trace->samples);
    trace->muted = memory_new(outline->line_count, sizeof *trace->muted);
    while (text.at < text.end && text.end[-1] != '\n') // so that a blank ends every token
        text.end--;
    reader reader = {trace, .depth = 0};
    while (text.at < text.end && !trace->is_whole && trace->last < MOST_STEPS) {
        span first = take_line(&text), rest = first, kind = take_token(&rest);
        span records = take_records(&text);
        if (is_among(kind, "stop"))
            take_stop(&reader, rest, records);
        else if (is_among(kind, "end"))
            take_end(&reader, rest, records);
        for (records.at = first.at; records.at < records.end;)
            take_record(&reader, take_line(&records));
    }
    trace->steps[trace->last + 1] = (step){.first_change = trace->change_count};
    free(reader.stack);
}
