// A source as a tree of statements, and which statement a stop on each line belongs to.
#pragma once

#include "steps/outline/expression.h"

// Statements are numbered from 1, so that 0 is none.
typedef uint32_t statement_id;

typedef enum {
    STATEMENT_BLOCK, // it is no step itself
    STATEMENT_FUNCTION,
    STATEMENT_PLAIN,
    STATEMENT_IF,
    STATEMENT_SWITCH,
    STATEMENT_WHILE,
    STATEMENT_DO,
    STATEMENT_FOR,      // with a start, a test and an update
    STATEMENT_FOR_EACH, // `start` takes each item of `value`
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_RETURN, // or a call that ends the program
} statement_kind;

typedef struct {
    statement_kind kind;
    uint32_t line;                  // of its step; a do loop has that at its end
    uint32_t first_line, last_line; // with all that it holds
    node_id start, value, update;   // the value is a branch's or a loop's test
    uint32_t name, parameters;      // the tokens of a function's name and of its bracket, or 0
    statement_id parent, next, body, otherwise;
} statement;

// A statement that spans lines is described at its first, which the others name as their `head`.
typedef struct {
    span text;
    uint32_t head;
    statement_id statement;          // the first that makes a step here, or 0
    uint32_t first_token, end_token; // of all that runs in that step
    bool holds_loop;                 // with its body, so that each stop here may be any part of it
    bool repeats;                    // two stops here in a row are two steps
    bool prints, takes_input;
} source_line;

typedef struct outline {
    const grammar *grammar;
    token_list tokens;
    expressions expressions;
    statement *statements;
    size_t statement_count, statement_capacity;
    source_line *lines; // from 1
    size_t line_count;  // with the unused line 0
} outline;

void outline_free(outline *outline);

static inline bool is_loop(const statement *statement) {
    return statement->kind >= STATEMENT_WHILE && statement->kind <= STATEMENT_FOR_EACH;
}

static inline bool is_jump(const statement *statement) {
    return statement->kind >= STATEMENT_BREAK;
}

static inline bool statement_holds(const statement *statement, size_t line) {
    return statement->first_line <= line && line <= statement->last_line;
}

static inline const statement *statement_on(const outline *outline, size_t line) {
    return &outline->statements[outline->lines[line].statement];
}

// As in `for i in range(...)`.
static inline bool loops_over_range(const outline *outline, const statement *loop) {
    const node *looped = &outline->expressions.nodes[loop->value];
    return loop->kind == STATEMENT_FOR_EACH && looped->kind == NODE_CALL &&
           outline->tokens.items[looped->first].call == CALL_RANGE;
}

// The innermost loop of its function that holds a statement, other than itself; or 0.
statement_id outline_loop_around(const outline *outline, statement_id inner);

// The function that holds a statement, or the one of that name; or 0.
statement_id outline_function_around(const outline *outline, statement_id inner);
statement_id outline_function_named(const outline *outline, span name);

bool outline_line_names(const outline *outline, size_t line, span name);

// Whether the line has something like `name[i][j] = ...`.
bool outline_line_assigns_item(const outline *outline, size_t line, span name);

// The line that declares a variable, as seen from `line`; or 0.
uint32_t outline_find_declaration(const outline *outline, size_t line, span name);

// All of a line's step as one line of text, without the comments at its ends.
// Returns its last line.
uint32_t outline_add_source(const outline *outline, size_t line, buffer *out);
