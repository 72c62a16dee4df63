#include "rules/picking.h"

#include "base/array.h"

uint64_t dice_roll(dice *dice, uint64_t bound) {
    if (bound <= 1)
        return 0;
    if (!dice->counts)
        return random_below(&dice->random, bound);
    if (dice->used == MOST_DIGITS)
        return 0;
    dice->radices[dice->used] = (uint8_t)smaller(bound, UINT8_MAX);
    return dice->digits[dice->used++];
}

bool dice_advance(dice *dice) {
    size_t at = dice->used;
    while (at > 0 && dice->digits[at - 1] + 1 >= dice->radices[at - 1])
        dice->digits[--at] = 0;
    dice->used = 0;
    if (at > 0)
        dice->digits[at - 1]++;
    return at > 0;
}

static int64_t pick_simple(dice *dice, uint64_t width, int64_t low, int64_t high) {
    int64_t first = -(int64_t)((width - 1) / 2);
    if (first > high - (int64_t)width + 1)
        first = high - (int64_t)width + 1;
    return (first > low ? first : low) + (int64_t)dice_roll(dice, width);
}

static int64_t pick_between(dice *dice, const pick_style *style, int64_t low, int64_t high) {
    uint64_t count = (uint64_t)high - (uint64_t)low + 1;
    int64_t along = (int64_t)((quantity)style->progress * (count - 1));
    switch (style->kind) {
    case PICK_SIMPLE:
        return pick_simple(dice, style->width < count ? style->width : count, low, high);
    case PICK_GREATEST:
        return high;
    case PICK_LEAST:
        return low;
    case PICK_ENDS:
        along = count > 1 && dice_roll(dice, 3) == 0;
        return dice_roll(dice, 2) ? high - along : low + along;
    case PICK_SAME:
        return low + (int64_t)(style->salt % count);
    case PICK_RISING:
        return low + along;
    case PICK_FALLING:
        return high - along;
    default:
        return low + (int64_t)dice_roll(dice, count);
    }
}

static const value *pick_among(dice *dice, const draft *draft, const place *source) {
    const value *at = &draft->call.arguments[source->argument];
    for (unsigned i = 0; i < source->depth; i++) {
        const term *step = &draft->set->terms[source->steps[i]];
        if (at->kind != VALUE_ARRAY || step->bounds.low < 0 || step->bounds.low >= at->count)
            return NULL;
        at = &at->items[step->kind == TERM_INDEX ? dice_roll(dice, at->count)
                                                 : (size_t)step->bounds.low];
    }
    return at->kind == VALUE_NULL ? NULL : at;
}

const value *pick_listed(dice *dice, const pick_style *style, const draft *draft, const rule *rule,
                         size_t passed) {
    enum { FEW = 4 }; // choices, of which all are simple
    if (rule->kind == RULE_AMONG)
        return pick_among(dice, draft, &draft->set->terms[rule->other].place);
    size_t count = rule->choices.count;
    pick_style own = *style;
    own.width = count <= FEW ? count : style->width;
    size_t first = (size_t)pick_between(dice, &own, 0, (int64_t)count - 1);
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a choice has at least one item
    return &rule->choices.items[(first + passed) % count];
}

bool pick_option(dice *dice, const pick_style *style, const draft *draft, cell_options *options,
                 int64_t *picked) {
    enum { MOST_PASSED = 128 };
    if (!options->listed) {
        *picked = pick_between(dice, style, options->low, options->high);
        return options_find_nearest(options, picked);
    }
    for (size_t passed = 0; passed < (dice->counts ? 1 : MOST_PASSED); passed++) {
        const value *choice = pick_listed(dice, style, draft, options->listed, passed);
        if (choice && options_allow(options, *picked = choice->integer))
            return true;
    }
    return false;
}
