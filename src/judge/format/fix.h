// Undoes a program's format errors, so that what remains of its output can be judged.
#pragma once

#include "judge/format/errors.h"
#include "judge/format/extra_text.h"

// {0} changes nothing.
typedef struct {
    bool ignores_spacing;      // as any fix does; this one does nothing else
    const format_error *error; // or NULL
    text_filter filter;        // these two remove extra text
    answer_place place;
    alphabet alphabet; // of the right answers seen so far
    buffer sample;     // of the text that it removes
} format_fix;

extern const cause cause_extra_output, cause_white_space;

static inline bool fix_removes_text(const format_fix *fix) {
    return fix->filter != FILTER_NONE || fix->place != PLACE_EVERYWHERE;
}

static inline bool fix_is_empty(const format_fix *fix) {
    return !fix->ignores_spacing && !fix->error && !fix_removes_text(fix);
}

// Fills an empty buffer with the fixed output, in which every token keeps its offset. Returns
// whether that is the expected output, but for the fix's error.
bool fix_apply(const format_fix *fix, span expected, span output, bool stopped, buffer *fixed);

// Whether the right answer is in the output after all, among extra text that the fix does not know.
bool fix_loses_answer(const format_fix *fix, span expected, span output, span fixed);

// The first piece of the output, at most a line, that a fix has removed. May be empty.
span first_removed_text(span output, span fixed);
