#include "rules/making.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "rules/arranging.h"
#include "rules/check.h"

enum { USUAL_CELLS = 400000, MOST_CELLS = 4000000 }; // of one argument; and of all

typedef struct {
    draft draft;
    const input_style *style;
    dice *dice;
    made_input *made;
    uint64_t salt;
    key_set seen; // the items that must be distinct
    size_t cells;
    bool is_redrawing; // an item came twice, so the choice is to be wider
    bool has_length;   // that the rules leave open
    bool falls_short;  // of the limits
} maker;

static value *go_to_argument(maker *at, unsigned argument) {
    at->draft.argument = argument;
    at->draft.depth = 0;
    at->draft.peers = 1;
    return &at->draft.call.arguments[argument];
}

static pick_style style_here(const maker *at) {
    const draft *draft = &at->draft;
    pick_style style = {at->style->picks[draft->argument], at->style->width, .salt = at->salt};
    if (draft->depth > 0)
        style.progress = (double)draft->path[0] /
                         (double)larger(2, draft->call.arguments[draft->argument].count);
    else if (!at->dice->counts)
        style.width += smaller(at->style->size, 100); // so that it can be a count or a sum
    if (at->is_redrawing) {
        style.kind = style.kind == PICK_SIMPLE ? PICK_SIMPLE : PICK_ANY;
        style.width += 2 * draft->peers;
    }
    return style;
}

static bool find_options(maker *at, const value *cell, bool is_length, cell_options *options) {
    const draft *draft = &at->draft;
    if (!options_find(draft, cell, is_length, options))
        return false;
    bool lacks_low = options->low < (is_length ? 0 : 1 - NO_BOUND),
         lacks_high = options->high == NO_BOUND;
    if (!options->listed && (lacks_low || lacks_high)) {
        at->made->gap =
            (rule_gap){draft->argument, draft->depth, is_length, {0}, lacks_low, lacks_high};
        memcpy(at->made->gap.path, draft->path, sizeof draft->path);
        return false;
    }
    base_type base = rules_type(draft->set, draft->argument).base;
    if (!is_length && base != TYPE_LONG && base != TYPE_FLOAT) {
        bool is_letter = rules_is_text(draft->set, draft->argument);
        int64_t least = is_letter ? FIRST_LETTER : INT32_MIN,
                most = is_letter ? LAST_LETTER : INT32_MAX;
        options->low = options->low > least ? options->low : least;
        options->high = options->high < most ? options->high : most;
    }
    return options->low <= options->high;
}

static bool is_far_below(int64_t number, int64_t limit) {
    return number < limit - llabs(limit) / 10;
}

// For a length, or a number that equals one.
static bool pick_size(maker *at, cell_options *options, int64_t *size) {
    const draft *draft = &at->draft;
    bool is_inner = draft->depth > 0;
    uint64_t most = is_inner ? USUAL_CELLS / draft->peers : MOST_MADE_LENGTH;
    uint64_t room = smaller((uint64_t)options->high - (uint64_t)options->low,
                            at->style->size + (at->is_redrawing ? 2 : 0));
    if (options->low > 0)
        room = smaller(room, most > (uint64_t)options->low ? most - (uint64_t)options->low : 0);
    room = smaller(room, most);
    bool is_full = at->style->is_full && !(is_inner && style_here(at).kind == PICK_SIMPLE &&
                                           rules_is_text(draft->set, draft->argument));
    *size = options->low + (int64_t)(is_full ? room : dice_roll(at->dice, room + 1));
    if (!options_find_nearest(options, size))
        return false;
    at->falls_short |= !is_inner && is_far_below(*size, options->high);
    at->has_length |= !is_inner && options->low < options->high;
    at->made->degenerate &= *size == options->low;
    return true;
}

static const rule *rule_here(const maker *at, rule_kind first, rule_kind last) {
    viewpoint view;
    for (const mention *each = at->draft.mentions;
         each < at->draft.mentions + at->draft.mention_count; each++)
        if (each->rule->kind >= first && each->rule->kind <= last &&
            draft_is_at(&at->draft, each, false, &view))
            return each->rule;
    return NULL;
}

static bool is_cell_here(const maker *at) {
    return at->draft.depth == rules_levels(at->draft.set, at->draft.argument);
}

// A string that is picked whole has no length of its own to decide.
static bool decide_length(maker *at, value *array) {
    cell_options options;
    int64_t length;
    if (array->kind != VALUE_NULL || is_cell_here(at) || rule_here(at, RULE_CHOICE, RULE_AMONG))
        return true;
    if (!find_options(at, array, true, &options) || !pick_size(at, &options, &length))
        return false;
    at->made->is_too_large =
        length > MOST_MADE_LENGTH || (at->cells += (size_t)length) > MOST_CELLS;
    if (!at->made->is_too_large)
        *array = (value){VALUE_ARRAY, (uint32_t)length, (uint32_t)length,
                         .items = memory_new((size_t)length, sizeof(value))};
    return !at->made->is_too_large;
}

// Returns how many of the items the work succeeded on, before it first failed.
static size_t for_items(maker *at, value *array, bool (*work)(maker *at, value *item)) {
    draft *draft = &at->draft;
    size_t done = 0, peers = draft->peers;
    draft->peers *= array->count;
    for (draft->depth++; done < array->count; done++) {
        draft->path[draft->depth - 1] = (uint32_t)done;
        if (!work(at, &array->items[done]))
            break;
    }
    draft->depth--;
    draft->peers = peers;
    return done;
}

static bool decide_lengths(maker *at, value *array) {
    if (!decide_length(at, array))
        return false;
    bool holds_arrays = at->draft.depth + 1 < rules_levels(at->draft.set, at->draft.argument);
    return array->kind != VALUE_ARRAY || !holds_arrays ||
           for_items(at, array, decide_lengths) == array->count;
}

static bool is_new(maker *at, const value *item) {
    const draft *draft = &at->draft;
    viewpoint view;
    for (const mention *each = draft->mentions; each < draft->mentions + draft->mention_count;
         each++) {
        const rule *rule = each->rule;
        if ((rule->kind != RULE_DISTINCT && rule->kind != RULE_SIMPLE) ||
            !draft_is_at(draft, each, false, &view))
            continue;
        uint64_t group = (uint64_t)(rule - draft->set->rules);
        for (unsigned i = 0; i < rule->scope; i++)
            group = key_mix(group, draft->path[i]);
        if (!key_set_add(&at->seen, key_mix(group, cells_key(rule, item))))
            return false;
    }
    return true;
}

// To draw the last of n distinct numbers out of n takes n tries on average.
static bool decide_cell(maker *at, value *cell) {
    cell_options options;
    if (!find_options(at, cell, false, &options))
        return false;
    bool was_redrawing = at->is_redrawing, good = false;
    size_t crowd = smaller(at->draft.peers, (uint64_t)options.high - (uint64_t)options.low);
    for (size_t tries = at->dice->counts ? 1 : 20 + 12 * crowd; !good && tries > 0; tries--) {
        pick_style style = style_here(at);
        int64_t picked;
        if (!pick_option(at->dice, &style, &at->draft, &options, &picked))
            break;
        value chosen =
            options.is_float ? value_float((double)picked / FLOAT_PARTS) : value_integer(picked);
        if ((good = is_new(at, &chosen)))
            *cell = chosen;
        at->falls_short |= !options.listed && is_far_below(picked, options.high) &&
                           rules_arrays(at->draft.set) == 0;
        at->is_redrawing = true;
    }
    at->is_redrawing = was_redrawing;
    return good;
}

static bool fill(maker *at, value *item);

// An argument that has no room for more items ends there.
static bool fill_array(maker *at, value *array) {
    if (array->kind == VALUE_NULL) {
        pick_style style = style_here(at);
        const value *choice =
            pick_listed(at->dice, &style, &at->draft, rule_here(at, RULE_CHOICE, RULE_AMONG), 0);
        *array = choice ? value_copy(choice) : *array;
        return choice;
    }
    size_t done = for_items(at, array, fill);
    if (done < array->count &&
        (at->draft.depth > 0 || at->dice->counts || gap_is_found(&at->made->gap)))
        return false;
    at->falls_short |= done < array->count;
    while (array->count > done)
        value_free(&array->items[--array->count]);
    return at->draft.depth != 1 || !rule_here(at, RULE_ACYCLIC, RULE_ACYCLIC) ||
           arrange_direction(array, at->salt);
}

static bool fill(maker *at, value *item) {
    enum { TRIES = 200 };
    if (is_cell_here(at))
        return item->kind != VALUE_NULL || decide_cell(at, item);
    bool was_redrawing = at->is_redrawing, good = false;
    bool may_redraw = !at->dice->counts && !was_redrawing && at->draft.depth > 0;
    for (size_t tries = 0; !(good = fill_array(at, item) && is_new(at, item)); tries++) {
        at->is_redrawing = true;
        at->cells -= item->count;
        value_free(item);
        if (!may_redraw || tries == TRIES || !decide_lengths(at, item))
            break;
    }
    at->is_redrawing = was_redrawing;
    return good;
}

// When a plain number is decided.
typedef enum { AS_A_LENGTH, BEFORE_LENGTHS, BEFORE_ITEMS, AFTER_ITEMS } number_turn;

static bool speaks_of(const rule_set *set, term_id id, unsigned argument, bool of_any_length) {
    const term *whole = &set->terms[id];
    bool found = whole->kind == TERM_PLACE &&
                 (of_any_length ? whole->place.is_length : whole->place.argument == argument);
    term_id parts[MOST_STEPS];
    for (size_t i = term_parts(whole, parts); !found && whole->kind != TERM_PLACE && i-- > 0;)
        found = speaks_of(set, parts[i], argument, of_any_length);
    return found;
}

static number_turn turn_of(const rule_set *set, unsigned argument) {
    number_turn turn = BEFORE_ITEMS;
    for (const rule *each = set->rules; each < set->rules + set->rule_count; each++) {
        const term *formula = &set->terms[each->term];
        if (!speaks_of(set, each->term, argument, false))
            continue;
        bool needs_items = each->kind == RULE_AMONG;
        for (term_kind kind = TERM_SUM; kind <= TERM_COUNT; kind++)
            needs_items |= term_has(set, each->term, kind);
        if (needs_items)
            turn = turn == BEFORE_ITEMS ? AFTER_ITEMS : turn;
        else if (formula->kind == TERM_EQUAL && speaks_of(set, each->term, 0, true))
            return AS_A_LENGTH;
        else if (term_is_ordering(formula) && speaks_of(set, formula->left, 0, true))
            turn = BEFORE_LENGTHS;
    }
    return turn;
}

static bool decide_numbers(maker *at, number_turn turn) {
    const rule_set *set = at->draft.set;
    for (unsigned i = 0; i < set->signature.count; i++) {
        value *number = go_to_argument(at, i);
        if (!is_cell_here(at) || turn_of(set, i) != turn)
            continue;
        cell_options options;
        if (!find_options(at, number, false, &options))
            return false;
        int64_t size = 0;
        bool is_size = turn == AS_A_LENGTH && !options.is_float && !options.listed;
        if (is_size ? !pick_size(at, &options, &size) : !decide_cell(at, number))
            return false;
        if (is_size)
            *number = value_integer(size);
    }
    return true;
}

// A length that the others leave no choice for goes first, since further ones may be tied to it.
static bool decide_outer_lengths(maker *at) {
    size_t count = at->draft.set->signature.count;
    for (unsigned next = 0; next < count; next++) {
        if (!decide_length(at, go_to_argument(at, next)))
            return false;
        for (unsigned i = next + 1; i < count; i++) {
            value *array = go_to_argument(at, i);
            cell_options options;
            if (array->kind == VALUE_NULL && !is_cell_here(at) &&
                options_find(&at->draft, array, true, &options) && options.low == options.high &&
                !decide_length(at, array))
                return false;
        }
    }
    return true;
}

static bool is_taken_from_another(const rule_set *set, unsigned argument) {
    for (const rule *each = set->rules; each < set->rules + set->rule_count; each++)
        if (each->kind == RULE_AMONG && set->terms[each->term].place.argument == argument)
            return true;
    return false;
}

static bool fill_arrays(maker *at, bool of_taken) {
    for (unsigned i = 0; i < at->draft.set->signature.count; i++) {
        value *array = go_to_argument(at, i);
        if (is_cell_here(at) || is_taken_from_another(at->draft.set, i) != of_taken)
            continue;
        if (!arrange_spanning_tree(&at->draft, at->dice, at->style->trees) || !fill(at, array))
            return false;
        arrange_order(&at->draft, at->dice);
    }
    return true;
}

static bool decide_all(maker *at) {
    bool good = decide_numbers(at, AS_A_LENGTH) && decide_numbers(at, BEFORE_LENGTHS) &&
                decide_outer_lengths(at);
    for (unsigned i = 0; good && i < at->draft.set->signature.count; i++)
        good = decide_lengths(at, go_to_argument(at, i));
    return good && decide_numbers(at, BEFORE_ITEMS) && fill_arrays(at, false) &&
           fill_arrays(at, true) && decide_numbers(at, AFTER_ITEMS);
}

// The sites' own trees are seldom deeper than this.
static size_t split_tree(void *context, size_t count) {
    enum { MOST_DEPTH = 900 };
    maker *at = context;
    if (at->style->trees == TREES_FLAT)
        return count / 2;
    if (at->style->trees == TREES_DEEP && count <= MOST_DEPTH)
        return dice_roll(at->dice, 2) * (count - 1);
    return (size_t)dice_roll(at->dice, count);
}

bool input_make(const rule_set *set, const input_style *style, dice *dice, made_input *made) {
    *made = (made_input){.degenerate = true};
    maker at = {
        {.set = set}, style, dice, made, .salt = dice->counts ? 0 : random_next(&dice->random)};
    draft_start(&at.draft);
    bool good = decide_all(&at) && !(made->broken = rules_find_broken(set, &at.draft.call, true));
    for (unsigned i = 0; good && i < set->signature.count; i++)
        made->arguments[i] = cells_to_value(&at.draft.call.arguments[i], rules_type(set, i),
                                            &(tree_shaper){split_tree, &at});
    made->at_limits = !at.falls_short && (style->is_full || rules_arrays(set) == 0);
    made->degenerate &= at.has_length;
    draft_free(&at.draft);
    free(at.seen.slots);
    return good;
}
