// Expressions as trees. One parser serves every language: it splits a range of tokens at its
// loosest operator, and whatever fits no form that it knows becomes a node with no value.
#pragma once

#include "steps/outline/tokens.h"

// Nodes are numbered from 1, so that 0 is none.
typedef uint32_t node_id;

typedef enum {
    NODE_UNKNOWN,  // `left` lists the parts of it that are understood
    NODE_DEFERRED, // a lambda or a comprehension, whose names may be its own
    NODE_NAME,
    NODE_LITERAL,
    NODE_LIST,   // `left` lists its items
    NODE_INDEX,  // left[right]
    NODE_MEMBER, // left.token
    NODE_CALL,   // left(right, ...)
    NODE_UNARY,
    NODE_NOT,
    NODE_BINARY,
    NODE_COMPARE,
    NODE_AND,
    NODE_OR,
    NODE_CHOICE,  // left ? right : the one after right
    NODE_ASSIGN,  // with = or an operator such as +=
    NODE_COUNT,   // ++ or --
    NODE_DECLARE, // left = right, or left alone
} node_kind;

typedef struct {
    node_kind kind;
    uint32_t token;      // its operator, name or literal
    uint32_t first, end; // all its tokens
    node_id left, right;
    node_id next; // in a list
    unsigned height;
    bool is_grouped;  // in parentheses
    bool keeps_value; // a declaration whose type takes an integer as it is
} node;

// `nodes` starts with an empty one.
typedef struct {
    const grammar *grammar;
    const source_token *tokens;
    bool indents; // as Python does, whose operators are ranked in its own way
    node *nodes;
    size_t count, capacity;
    unsigned depth;
} expressions;

// Each reads the tokens from `first` up to `end`, and gives 0 if there are none.
node_id expression_read(expressions *all, uint32_t first, uint32_t end);
node_id expression_read_statement(expressions *all, uint32_t first, uint32_t end);

// The first of these marks outside any brackets, or `end`.
uint32_t find_mark(const source_token *tokens, uint32_t first, uint32_t end, const char *marks);
uint32_t find_keyword(const source_token *tokens, uint32_t first, uint32_t end, keyword keyword);
