// Picks one of a cell's options, in some style.
#pragma once

#include "base/random.h"
#include "rules/options.h"

enum { MOST_DIGITS = 40 };

// Random numbers; or, if it counts, every sequence of numbers in turn, as an odometer does.
typedef struct {
    random_source random;
    bool counts;
    uint8_t digits[MOST_DIGITS], radices[MOST_DIGITS];
    size_t used;
} dice;

// From 0 to bound - 1.
uint64_t dice_roll(dice *dice, uint64_t bound);

// Goes on to the next sequence. False after the last.
bool dice_advance(dice *dice);

typedef enum {
    PICK_SIMPLE, // among the few that are nearest to 0
    PICK_ANY,
    PICK_GREATEST,
    PICK_LEAST,
    PICK_ENDS, // at or next to either end
    PICK_SAME, // one for the whole argument
    PICK_RISING,
    PICK_FALLING,
    PICK_KINDS
} pick_kind;

typedef enum { TREES_ANY, TREES_DEEP, TREES_FLAT, TREE_FORMS } tree_form;

typedef struct {
    pick_kind kind;
    uint64_t width;  // how many are simple
    uint64_t salt;   // the same for a whole input
    double progress; // through the argument, from 0 to 1
} pick_style;

// One of what a RULE_CHOICE or RULE_AMONG allows, or NULL. `passed` moves on by so many choices.
const value *pick_listed(dice *dice, const pick_style *style, const draft *draft, const rule *rule,
                         size_t passed);

// False if none was found.
bool pick_option(dice *dice, const pick_style *style, const draft *draft, cell_options *options,
                 int64_t *picked);
