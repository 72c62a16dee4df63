// What each line of a solution does, as far as its words show: the names that it reads and sets,
// and the branch or loop that decides whether it runs. It only guides the choice of steps; every
// value that is shown comes from the trace.
#pragma once

#include "base/span.h"
#include "language/grammar.h"
#include "language/language.h"
#include "steps/roles.h"

typedef struct {
    span name;
    name_role role;
    bool outermost; // in no function
} mention;

enum {
    LINE_BRANCHES = 1,
    LINE_LOOPS = 2,
    LINE_PRINTS = 4,
    LINE_JUMPS = 8, // break, continue, return or exit
    LINE_RETURNS = 16,
    LINE_ACTS = 32, // it has more than closing brackets
    LINE_ENDS_FUNCTION = 64,
    LINE_HOLDS_MORE = 128, // another statement follows on it
    LINE_TAKES_INPUT = 256,
};

// A statement that spans lines is described at its first, which the others name as their `head`.
typedef struct {
    span text; // without the space around it
    size_t head;
    size_t first, last; // the lines that it governs, itself included
    size_t otherwise;   // the line of its else, or 0
    size_t first_mention, mention_count;
    unsigned traits;
} source_line;

typedef struct outline {
    source_line *lines; // from 1
    size_t line_count;  // with the unused line 0
    const grammar *grammar;
    bool leaves_unset;
    mention *mentions;
    size_t mention_count, mention_capacity;
} outline;

// Points into `source`.
void outline_read(outline *outline, const language *language, span source);
void outline_free(outline *outline);

// Whether the branch or loop on line `header` decides if `line` runs.
bool outline_governs(const outline *outline, size_t header, size_t line);

// Whether any line that `header` governs has one of these traits.
bool outline_body_has(const outline *outline, size_t header, unsigned traits);

// The name's roles on a line, as a set of 1 << role; 0 if it is not there.
unsigned outline_roles(const outline *outline, size_t line, span name);

// Whether a line looks as if it could change the variable.
bool outline_may_change(const outline *outline, size_t line, span name);

// The line above `line` that declares a variable, or 0.
size_t outline_find_declaration(const outline *outline, size_t line, span name, bool global);

// Whether a line has one of `words`, which spaces separate.
bool outline_has_word(const outline *outline, size_t line, const char *words);
