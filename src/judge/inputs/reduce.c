#include "judge/inputs/reduce.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "judge/inputs/split.h"

enum {
    FEW = 12,       // up to this many, every position is tried
    FIRST_FEW = 4,  // the numbers at the very start, which may count anything
    MOST_LINES = 8, // in which tokens and letters are dropped
    MOST_NUMBERS = 32
};

static void add(reducer *reducer, reduction step) {
    reducer->steps =
        array_grow(reducer->steps, &reducer->capacity, reducer->count + 1, sizeof step);
    reducer->steps[reducer->count++] = step;
}

// Adds the step with that token lowered by `amount`, if it is a number from `least` to `most`.
static bool add_with_counter(reducer *reducer, reduction step, size_t token, size_t least,
                             size_t most, size_t amount) {
    if (!token_is_number(reducer->layout.tokens[token], &step.value) ||
        step.value < (int64_t)least || step.value > (int64_t)most)
        return false;
    step.number = token;
    step.value -= (int64_t)amount;
    add(reducer, step);
    return true;
}

// The same for each earlier token that may be the count: the first few, and the last few.
static bool add_with_counters(reducer *reducer, reduction step, size_t before, size_t least,
                              size_t most) {
    bool any = false;
    for (size_t token = 0; token < before; token++) {
        if (token >= FIRST_FEW)
            token = larger(token, before - smaller(before, FIRST_FEW));
        any |= add_with_counter(reducer, step, token, least, most, step.count);
    }
    return any;
}

static bool is_as_wide(const reducer *reducer, const reduction *step, size_t line) {
    const text_line *model = &reducer->layout.lines[step->line],
                    *other = &reducer->layout.lines[line];
    return other->token_count == model->token_count &&
           (step->kind == DROP_TOKENS || span_length(other->text) == span_length(model->text));
}

// How many lines the step applies to.
static size_t count_rows(const reducer *reducer, const reduction *step) {
    size_t end = step->line + 1;
    while (step->reach != ALONE && end < reducer->layout.line_count &&
           is_as_wide(reducer, step, end))
        end++;
    return end - step->line;
}

static void add_line_drop(reducer *reducer, reduction step) {
    add_with_counters(reducer, step, reducer->layout.lines[step.start].first_token, step.count,
                      reducer->layout.line_count);
    add(reducer, step);
}

// `total` is the width of a line or a token. In a line, the count may be its own first token.
static void add_width_drop(reducer *reducer, reduction step, size_t total) {
    size_t before =
        step.kind == DROP_TOKENS ? reducer->layout.lines[step.line].first_token : step.token;
    bool counted = add_with_counters(reducer, step, before, total, total + (step.reach == ALONE));
    if (step.kind == DROP_TOKENS && step.start > 0 && step.reach == ALONE)
        add_with_counter(reducer, step, before, total - 1, total - 1, step.count);
    if (step.reach == ALONE || !counted)
        add(reducer, step);
}

// Drops stretches of 2^k, longest first. Those at the end amount to a binary search for the size at
// which a failure starts.
static void add_drops(reducer *reducer, reduction step, size_t total) {
    for (step.count = (size_t)1 << 30; step.count > 0; step.count /= 2) {
        if (step.count >= total)
            continue;
        size_t last = total - step.count, places = smaller(last, total <= FEW ? FEW : 3);
        for (size_t i = 0; i <= places; i++) {
            step.start = last - last * i / places;
            if (step.kind == DROP_LINES)
                add_line_drop(reducer, step);
            else
                add_width_drop(reducer, step, total);
        }
    }
}

// Lines of one width are taken as a grid from the first of them on, and then one by one.
static void add_drops_within(reducer *reducer, reduction step, size_t total) {
    step.reach = AS_COLUMN;
    size_t rows = count_rows(reducer, &step);
    bool second_row = step.line > 1 && is_as_wide(reducer, &step, step.line - 1);
    if (rows > 1 && !second_row)
        add_drops(reducer, step, total);
    step.reach = AS_SQUARE;
    if (rows >= total && !second_row)
        add_drops(reducer, step, total);
    step.reach = ALONE;
    if (rows <= 3 || step.kind == DROP_LETTERS)
        add_drops(reducer, step, total);
}

static void add_line_parts(reducer *reducer, size_t number) {
    const text_line *line = &reducer->layout.lines[number];
    add_drops_within(reducer, (reduction){DROP_TOKENS, number, .number = SIZE_MAX},
                     line->token_count);
    for (size_t i = 0; i < line->token_count && i < FIRST_FEW; i++) {
        reduction step = {DROP_LETTERS, number, line->first_token + i, .number = SIZE_MAX};
        span token = reducer->layout.tokens[step.token];
        int64_t value;
        if (line->token_count == 1)
            add_drops_within(reducer, step, span_length(token));
        else if (!token_is_number(token, &value))
            add_drops(reducer, step, span_length(token));
    }
}

// Tries 0, 1 and 2, and then takes off a half, a quarter and so on.
static void add_lowerings(reducer *reducer, reduction step, int64_t value) {
    enum { TRIES = 10 };
    int64_t size = value < 0 ? -value : value, last = -1;
    for (int i = 0; i < TRIES; i++) {
        int64_t next = i <= 2 ? i : size - 1 - ((size - 1) >> (i - 2));
        if (next <= last || next >= size)
            continue;
        last = next;
        step.value = value < 0 ? -next : next;
        add(reducer, step);
    }
}

static void add_number_steps(reducer *reducer, size_t token) {
    size_t first_copy = SIZE_MAX, copies = 0;
    int64_t value;
    if (!token_is_number(reducer->layout.tokens[token], &value))
        return;
    for (size_t other = 0; other < reducer->layout.token_count && copies < 2; other++)
        if (span_equal(reducer->layout.tokens[other], reducer->layout.tokens[token]))
            first_copy = copies++ == 0 ? other : first_copy;
    if (copies > 1 && first_copy == token)
        add_lowerings(reducer, (reduction){LOWER_COPIES, .number = token}, value);
    add_lowerings(reducer, (reduction){LOWER_NUMBER, .number = token}, value);
}

static void add_numbered(reducer *reducer, reduction step, size_t end) {
    for (; step.start < end; step.start++)
        add(reducer, step);
}

void reducer_plan(reducer *reducer, span text) {
    layout_read(&reducer->layout, text);
    cuts_plan(&reducer->layout, &reducer->cuts);
    reducer->count = 0;
    size_t likely = split_count_likely(text);
    add_numbered(reducer, (reduction){KEEP_TESTS, .start = 0}, likely);
    add_numbered(reducer, (reduction){CUT_LISTS, .start = 0}, reducer->cuts.count);
    add_numbered(reducer, (reduction){KEEP_TESTS, .start = likely}, split_count(text));
    add_drops(reducer, (reduction){DROP_LINES, .number = SIZE_MAX}, reducer->layout.line_count);
    for (size_t line = 0; line < reducer->layout.line_count && line < MOST_LINES; line++)
        add_line_parts(reducer, line);
    for (size_t token = 0; token < reducer->layout.token_count && token < MOST_NUMBERS; token++)
        add_number_steps(reducer, token);
}

static bool is_dropped(const reduction *step, size_t position) {
    return position >= step->start && position - step->start < step->count;
}

static void write_token(const reducer *reducer, const reduction *step, size_t number,
                        bool drops_letters, buffer *out) {
    span token = reducer->layout.tokens[number];
    if (number == step->number ||
        (step->kind == LOWER_COPIES && span_equal(token, reducer->layout.tokens[step->number]))) {
        buffer_add_integer(out, step->value);
        return;
    }
    if (drops_letters && step->start + step->count <= span_length(token)) {
        buffer_add(out, token.at, step->start);
        token.at += step->start + step->count;
    }
    buffer_add(out, token.at, span_length(token));
}

// The blanks stay as they are, but for those that go with a dropped token.
static void write_line(const reducer *reducer, const reduction *step, size_t number, bool in_reach,
                       buffer *out) {
    const text_line *line = &reducer->layout.lines[number];
    const char *end = line->text.at;
    bool first = true;
    for (size_t i = 0; i < line->token_count; i++) {
        size_t token = line->first_token + i;
        const char *blanks = end;
        end = reducer->layout.tokens[token].end;
        if (in_reach && step->kind == DROP_TOKENS && is_dropped(step, i))
            continue;
        if (!first || i == 0)
            buffer_add(out, blanks, (size_t)(reducer->layout.tokens[token].at - blanks));
        first = false;
        write_token(reducer, step, token,
                    in_reach && step->kind == DROP_LETTERS &&
                        (step->reach != ALONE || token == step->token),
                    out);
    }
    buffer_add(out, end, (size_t)(line->text.end - end));
    buffer_add_char(out, '\n');
}

void reducer_apply(const reducer *reducer, size_t number, buffer *out) {
    const reduction *step = &reducer->steps[number];
    if (step->kind == CUT_LISTS) {
        cut_apply(&reducer->layout, &reducer->cuts.items[step->start], out);
        return;
    }
    if (step->kind == KEEP_TESTS) {
        buffer rest = {0};
        split_apply(reducer->layout.text, step->start, out, &rest);
        buffer_free(&rest);
        return;
    }
    size_t rows = count_rows(reducer, step);
    for (size_t line = 0; line < reducer->layout.line_count; line++) {
        bool in_reach = line >= step->line && line - step->line < rows;
        if (step->kind == DROP_LINES
                ? !is_dropped(step, line)
                : !(in_reach && step->reach == AS_SQUARE && is_dropped(step, line - step->line)))
            write_line(reducer, step, line, in_reach, out);
    }
}

void reducer_free(reducer *reducer) {
    layout_free(&reducer->layout);
    free(reducer->cuts.items);
    free(reducer->steps);
    memset(reducer, 0, sizeof *reducer);
}
