// What a function's inputs must be like. One set of rules checks inputs, makes them and shrinks
// them. docs/constraints.md has the notation.
#pragma once

#include "values/signature.h"
#include "values/value.h"

// It holds any 64-bit integer exactly, and also what arithmetic on them leads to.
typedef long double quantity;

#define UNBOUNDED 1e150L

// Both ends belong to it. For a truth, 0 is false and 1 is true.
typedef struct {
    quantity low, high;
} interval;

enum {
    MOST_STEPS = MOST_TYPE_DEPTH + 1, // a string or a list is one level more
    NAMED_INDICES = 2,                // i and j; each step has a nameless one too
    MOST_INDICES = NAMED_INDICES + MOST_STEPS,
    MOST_COLUMNS = 32,
    MOST_TERMS = 8000
};

typedef uint32_t term_id;

// A part of an argument, or its length: nums, grid[i][0], words[i].length.
typedef struct {
    unsigned argument; // one past the last is the answer
    unsigned depth;
    term_id steps[MOST_STEPS];
    bool is_length;
} place;

typedef enum {
    TERM_NUMBER,
    TERM_INDEX, // it stands for every position of the array in which it is first used
    TERM_PLACE,
    TERM_UNKNOWN, // a name that is not defined yet; no rule has one
    // Of `left` alone:
    TERM_ABSOLUTE,
    TERM_FLOOR,
    TERM_KEY, // a number that only equal strings share; for a single letter, its code
    // Over all that the place `left` stands for:
    TERM_SUM,
    TERM_LEAST,
    TERM_GREATEST,
    TERM_COUNT, // of those that equal `right`
    // Of `left` and `right`:
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REMAINDER,
    TERM_POWER,
    TERM_MIN,
    TERM_MAX,
    // Truths:
    TERM_LESS,
    TERM_AT_MOST,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_AND,
    TERM_OR,
    TERM_IF // `right` holds if `left` does
} term_kind;

typedef struct {
    term_kind kind;
    term_id left, right;
    unsigned index;  // which one, for TERM_INDEX
    unsigned size;   // the terms that it is made of, with itself
    place place;     // for TERM_PLACE
    interval bounds; // a number's value; or what a place may hold in any input
} term;

typedef enum {
    RULE_FORMULA,
    RULE_CHOICE, // the place holds one of `choices`
    RULE_AMONG,  // it holds something that the place `other` holds too
    RULE_DISTINCT,
    RULE_SORTED,
    RULE_REVERSED,
    // The place is edges[i], and a row starts with the two ends of an edge.
    RULE_SIMPLE, // no two edges join the same vertices
    RULE_ACYCLIC,
    RULE_CONNECTED, // the vertices are `other` to `last`
    RULE_PARENTS    // the place is parent[i], of a tree whose root is 0
} rule_kind;

typedef struct {
    rule_kind kind;
    term_id term; // the formula, or else the place
    term_id other, last;
    unsigned scope;   // the rule holds anew for each choice of so many first steps
    uint32_t columns; // a bit for each column in which distinct rows must differ; 0 for all
    value choices;    // as cells
    size_t line;      // the caller's number for where it comes from
    bool is_guess;    // our own inputs keep to it, but the user's need not
} rule;

// Such as n for nums.length, or u for edges[i][0].
typedef struct {
    char name[IDENTIFIER_ROOM];
    term_id term;
} alias;

typedef struct {
    signature signature;
    term *terms;
    rule *rules;
    alias *aliases;
    size_t term_count, rule_count, alias_count;
    size_t term_capacity, rule_capacity, alias_capacity;
} rule_set;

// One without rules.
rule_set rules_new(const signature *signature);

// How much a set held at some time.
typedef struct {
    size_t terms, rules, aliases;
} rule_mark;

rule_mark rules_mark(const rule_set *set);

// Takes out all that was added since.
void rules_return_to(rule_set *set, rule_mark mark);

void rules_free(rule_set *set);

term_id rules_add_term(rule_set *set, term added);
term_id rules_add_number(rule_set *set, quantity number);
term_id rules_add_index(rule_set *set, unsigned index);
term_id rules_add_place(rule_set *set, place place);
void rules_add(rule_set *set, rule added);

value_type rules_type(const rule_set *set, unsigned argument);

// How many steps lead from an argument to its numbers or letters.
unsigned rules_levels(const rule_set *set, unsigned argument);

// A bit for each argument that is more than one number or letter.
unsigned rules_arrays(const rule_set *set);

bool rules_is_text(const rule_set *set, unsigned argument);

// Whether its bounds give it short rows of one length, whose columns mean different things.
bool rules_have_columns(const rule_set *set, unsigned argument);

static inline bool term_is_aggregate(const term *term) {
    return term->kind >= TERM_SUM && term->kind <= TERM_COUNT;
}

static inline bool term_is_ordering(const term *term) {
    return term->kind >= TERM_LESS && term->kind <= TERM_EQUAL;
}

// Writes the terms that this one is directly made of, and returns how many: at most MOST_STEPS.
size_t term_parts(const term *whole, term_id *parts);

// Whether the term, or any that it is made of, is of that kind.
bool term_has(const rule_set *set, term_id id, term_kind kind);

// Whether `wide` stands for all that `narrow` does, as nums[i] does for nums[0].
bool place_covers(const rule_set *set, const place *wide, const place *narrow);
