#include "rules/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "values/notation.h"

static bool write_input(const rule_set *set, const input_style *style, dice *dice,
                        written_input *out) {
    made_input made;
    if (!input_make(set, style, dice, &made))
        return false;
    arguments_write_lines(&out->text, &set->signature, made.arguments);
    values_free(made.arguments, set->signature.count);
    out->at_limits = made.at_limits;
    out->degenerate = made.degenerate;
    return true;
}

// Takes the input over.
static void add_if_new(input_list *list, written_input input) {
    if (!key_set_add(&list->seen, key_of_text(span_of(&input.text)))) {
        buffer_free(&input.text);
        return;
    }
    list->inputs = array_grow(list->inputs, &list->capacity, list->count + 1, sizeof input);
    list->inputs[list->count++] = input;
}

void input_list_free(input_list *list) {
    for (size_t i = 0; i < list->count; i++)
        buffer_free(&list->inputs[i].text);
    free(list->inputs);
    free(list->seen.slots);
    *list = (input_list){0};
}

static int by_length(const void *first, const void *second) {
    const buffer *a = &((const written_input *)first)->text;
    const buffer *b = &((const written_input *)second)->text;
    return a->length != b->length ? (a->length < b->length ? -1 : 1)
                                  : memcmp(a->bytes, b->bytes, a->length);
}

// Returns how many attempts it takes to go through all of a style, if that is at most `most`.
static size_t add_all(const rule_set *set, const input_style *style, size_t most,
                      input_list *list) {
    dice odometer = {.counts = true};
    size_t attempts = 0;
    do {
        written_input input = {.kind = INPUTS_TINY};
        if (write_input(set, style, &odometer, &input))
            add_if_new(list, input);
    } while (++attempts <= most && dice_advance(&odometer));
    return attempts;
}

void inputs_add_tiny(const rule_set *set, size_t most, input_list *list) {
    enum { LEVELS = 60, ATTEMPTS_EACH = 4 };
    size_t first = list->count, level = 0;
    input_style style = {0};
    for (; level < LEVELS; level++) {
        style = (input_style){.size = (level + 1) / 2, .width = 2 + level / 2};
        input_list trial = {0};
        bool fits = add_all(set, &style, ATTEMPTS_EACH * most, &trial) <= ATTEMPTS_EACH * most &&
                    trial.count <= most;
        for (size_t i = 0; fits && i < trial.count; i++) {
            add_if_new(list, trial.inputs[i]);
            trial.inputs[i].text = (buffer){0};
        }
        input_list_free(&trial);
        if (!fits)
            break;
    }
    dice dice = {0};
    for (size_t i = 0; level < LEVELS && i < ATTEMPTS_EACH * most && list->count - first < most;
         i++) {
        written_input input = {.kind = INPUTS_TINY};
        if (write_input(set, &style, &dice, &input))
            add_if_new(list, input);
    }
    if (list->count > first)
        qsort(list->inputs + first, list->count - first, sizeof *list->inputs, by_length);
}

static input_style draw_style(input_kind kind, size_t size, dice *dice) {
    input_style style = {.size = size};
    style.is_full = dice_roll(dice, 3) == 0;
    style.width = 2 + dice_roll(dice, dice_roll(dice, 3) == 0 ? 4 * smaller(size, 1000) + 20
                                                              : smaller(size, 1000) + 2);
    style.trees = dice_roll(dice, 2) ? TREES_ANY : (tree_form)dice_roll(dice, TREE_FORMS);
    bool is_wide = dice_roll(dice, 6) == 0;
    for (size_t i = 0; i < MOST_PARAMETERS; i++)
        style.picks[i] = kind == INPUTS_CORNER ? (pick_kind)dice_roll(dice, PICK_KINDS)
                         : is_wide             ? (pick_kind)dice_roll(dice, 2)
                                               : PICK_SIMPLE;
    return style;
}

static input_style large_style(const rule_set *set, size_t size, uint64_t number) {
    static const struct {
        pick_kind items, numbers;
        tree_form trees;
    } styles[LARGE_INPUTS] = {{PICK_ANY, PICK_GREATEST, TREES_ANY},
                              {PICK_SIMPLE, PICK_ANY, TREES_FLAT},
                              {PICK_GREATEST, PICK_GREATEST, TREES_DEEP},
                              {PICK_RISING, PICK_ANY, TREES_ANY},
                              {PICK_FALLING, PICK_SIMPLE, TREES_ANY}};
    number %= LARGE_INPUTS;
    input_style style = {size, true, 3, .trees = styles[number].trees};
    for (unsigned i = 0; i < set->signature.count; i++)
        style.picks[i] = rules_levels(set, i) > 0 ? styles[number].items : styles[number].numbers;
    return style;
}

// To fail is dear only while the input is large, so each style is first tried at a middling size.
// What cannot be made even then is tried ever smaller.
static bool write_large(const rule_set *set, size_t size, uint64_t number, dice *dice,
                        written_input *out) {
    enum { ATTEMPTS = 24, AT_EACH_SIZE = 3, MIDDLING_SIZE = 1000 };
    for (size_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        size_t most = (size_t)MIDDLING_SIZE >> attempt / AT_EACH_SIZE;
        input_style style = large_style(set, smaller(size, most), number);
        for (size_t i = 0; attempt % 2 == 1 && i < MOST_PARAMETERS; i++)
            style.picks[i] = PICK_ANY;
        if (!write_input(set, &style, dice, out))
            continue;
        written_input full = {.kind = INPUTS_LARGE};
        style.size = size;
        if (most == MIDDLING_SIZE && size > most && write_input(set, &style, dice, &full)) {
            buffer_free(&out->text);
            *out = full;
        }
        return true;
    }
    return false;
}

bool inputs_write_one(const rule_set *set, input_kind kind, size_t size, uint64_t seed,
                      written_input *out) {
    enum { ATTEMPTS = 12 };
    dice dice = {.random = {key_mix(seed, kind)}};
    *out = (written_input){.kind = kind};
    if (kind == INPUTS_LARGE)
        return write_large(set, size, seed, &dice, out);
    for (size_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        input_style style = draw_style(kind, attempt < ATTEMPTS / 2 ? size : size / 2 + 1, &dice);
        if (write_input(set, &style, &dice, out)) {
            out->at_limits &= rules_arrays(set) == 0;
            return true;
        }
    }
    return false;
}

void inputs_add_short(const rule_set *set, input_kind kind, uint64_t seed, size_t most,
                      input_list *list) {
    for (size_t i = 0; i < most; i++) {
        size_t size = kind == INPUTS_CORNER ? 1 + i % 8
                      : i < most - most / 8 ? 3 + 9 * i / most
                                            : 30;
        written_input input;
        if (inputs_write_one(set, kind, size, key_mix(seed, i), &input))
            add_if_new(list, input);
    }
}

bool inputs_try(rule_set *set, size_t attempts, made_input *failure) {
    enum { ENOUGH = 8 };
    dice dice = {0};
    size_t made = 0;
    rules_find_bounds(set);
    for (size_t i = 0; i < attempts && made < ENOUGH; i++) {
        input_style style = draw_style(INPUTS_RANDOM, 2 + i % 5, &dice);
        if (input_make(set, &style, &dice, failure)) {
            values_free(failure->arguments, set->signature.count);
            made++;
        }
        if (gap_is_found(&failure->gap) || failure->is_too_large)
            return false;
    }
    return made > 0;
}
