// Turns a line of a statement into rules, by way of the notation. A line is understood wholly or
// not at all, and only in a way that the examples obey.
#pragma once

#include "statement/pattern.h"
#include "statement/reading.h"
#include "statement/wording.h"

// Start from {reading, wording}.
typedef struct {
    statement_reading *reading;
    const wording *wording;
    size_t line;        // the one that gets the rules
    bool is_guess;      // as they are to be marked
    int64_t steps_used; // by the whole statement
    // If the line's formula contradicts an earlier one, or itself: that line, plus 1.
    size_t contradicted;
    int64_t steps_left;
    unsigned depth;
    key_set unread; // the parts of this line that have been tried in vain
} phrase_reader;

// How much the rules, and the line's notation, held at some time.
typedef struct {
    rule_mark rules;
    size_t notation;
} reading_mark;

reading_mark phrases_mark(const phrase_reader *in);
void phrases_return_to(phrase_reader *in, reading_mark mark);

// Adds the text, with each pattern of the table in turn replaced by its meaning.
void phrases_replace(phrase_reader *in, const phrase *table, span text, buffer *out);

// Each returns whether it was understood. Nothing changes if it was not.
bool phrases_read_sentence(phrase_reader *in, span text);
bool phrases_read_meaning(phrase_reader *in, span meaning, const captures *found);
