#include "rules/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "rules/rules.h"
#include "rules/trees.h"

enum { MOST_CUTS = 32, MOST_SINGLE_CELLS = 60 }; // of one width; that are changed one by one

struct shrink_step {
    enum {
        CUT,          // some items of one array or string
        CUT_TOGETHER, // and of the arguments that are as long; a number that counts them follows
        CUT_COLUMNS,  // of every row of an argument
        CUT_NODE,
        HALVE_ALL,
        SET_NUMBER,
        SET_LETTER
    } kind;
    size_t argument, depth;
    uint32_t path[MOST_STEPS];
    size_t first, count;
    int64_t number; // what is set; or a kept_child
};

static void add(input_shrinker *shrinker, shrink_step step) {
    shrinker->steps =
        array_grow(shrinker->steps, &shrinker->capacity, shrinker->count + 1, sizeof step);
    shrinker->steps[shrinker->count++] = step;
}

static bool has_items(const value *item) {
    return item->kind == VALUE_ARRAY || item->kind == VALUE_STRING;
}

static bool is_tree(const input_shrinker *shrinker, const shrink_step *at) {
    value_type type = shrinker->signature->parameters[at->argument].type;
    return type.base == TYPE_TREE_NODE && at->depth == type.depth;
}

static bool follows_length(const value *other, size_t length) {
    return has_items(other)
               ? other->count == length
               : other->kind == VALUE_INTEGER && other->integer >= (int64_t)length - 1 &&
                     other->integer <= (int64_t)length + 1;
}

static void plan_cuts(input_shrinker *shrinker, shrink_step step, size_t length) {
    for (step.count = length; step.count > 0; step.count = step.count == 3 ? 2 : step.count / 2)
        for (size_t i = 0; i < MOST_CUTS && (i + 1) * step.count <= length; i++) {
            step.first = length - (i + 1) * step.count;
            add(shrinker, step);
        }
}

static void plan_array(input_shrinker *shrinker, shrink_step at, const value *array, size_t *room) {
    value_type type = shrinker->signature->parameters[at.argument].type;
    if (!has_items(array) || *room == 0 || (type.base == TYPE_CHARACTER && at.depth == type.depth))
        return;
    --*room;
    if (is_tree(shrinker, &at)) {
        at.kind = CUT_NODE;
        for (at.first = 0; at.first < smaller(array->count, MOST_SINGLE_CELLS); at.first++)
            for (at.number = KEEP_NEITHER;
                 array->items[at.first].kind != VALUE_NULL && at.number <= KEEP_RIGHT; at.number++)
                add(shrinker, at);
        return;
    }
    bool has_partner = false;
    for (size_t i = 0; at.depth == 0 && i < shrinker->signature->count; i++)
        has_partner |= i != at.argument && follows_length(&shrinker->arguments[i], array->count);
    at.kind = CUT_TOGETHER;
    plan_cuts(shrinker, at, has_partner ? array->count : 0);
    at.kind = CUT;
    plan_cuts(shrinker, at, array->count);
    if (array->kind == VALUE_STRING || array->count == 0)
        return;
    at.kind = CUT_COLUMNS;
    plan_cuts(shrinker, at, at.depth == 0 && has_items(array->items) ? array->items->count : 0);
    for (at.depth++; at.depth <= MOST_STEPS && at.path[at.depth - 1] < array->count;
         at.path[at.depth - 1]++)
        plan_array(shrinker, at, &array->items[at.path[at.depth - 1]], room);
}

static void plan_number(input_shrinker *shrinker, shrink_step at, int64_t number) {
    int64_t sign = number < 0 ? -1 : 1;
    const int64_t nearer[] = {
        0, sign, number / 1000, number / 10, number / 2, number - number / 8, number - sign};
    at.kind = SET_NUMBER;
    for (size_t i = 0; number != 0 && i < COUNT_OF(nearer); i++)
        if (nearer[i] != number && (i == 0 || sign * nearer[i] > sign * at.number)) {
            at.number = nearer[i];
            add(shrinker, at);
        }
}

// A letter gives way to the first or the second of its kind, wherever it is in the input.
static void plan_letters(input_shrinker *shrinker, shrink_step at, const value *string,
                         size_t *room) {
    at.kind = SET_LETTER;
    for (size_t i = 0; *room > 0 && i < string->count; i++, --*room) {
        int letter = (unsigned char)string->text[i];
        int first = letter >= 'a' && letter <= 'z'   ? 'a'
                    : letter >= 'A' && letter <= 'Z' ? 'A'
                    : letter >= '0' && letter <= '9' ? '0'
                                                     : letter;
        at.first = (size_t)letter;
        for (at.number = first;
             !memchr(string->text, letter, i) && at.number < letter && at.number < first + 3;
             at.number++)
            add(shrinker, at);
    }
}

static void plan_cells(input_shrinker *shrinker, shrink_step at, const value *item, size_t *room) {
    if (item->kind == VALUE_STRING) {
        plan_letters(shrinker, at, item, room);
    } else if (item->kind == VALUE_INTEGER && *room > 0) {
        plan_number(shrinker, at, item->integer);
        --*room;
    }
    for (at.depth++; item->kind == VALUE_ARRAY && *room > 0 && at.path[at.depth - 1] < item->count;
         at.path[at.depth - 1]++)
        plan_cells(shrinker, at, &item->items[at.path[at.depth - 1]], room);
}

// Returns whether any number was beyond -1 to 1. Without `changes` it only looks.
static bool halve_all(value *item, bool changes) {
    bool found = item->kind == VALUE_INTEGER && item->integer / 2 != 0;
    if (found && changes)
        item->integer /= 2;
    for (size_t i = 0; item->kind == VALUE_ARRAY && i < item->count; i++)
        found |= halve_all(&item->items[i], changes);
    return found;
}

void shrinker_plan(input_shrinker *shrinker, const signature *signature, span input) {
    enum { MOST_ARRAYS = 12 };
    shrinker_free(shrinker);
    shrinker->signature = signature;
    if (!arguments_read(input, signature, shrinker->arguments, NULL)) {
        *shrinker = (input_shrinker){.signature = signature};
        return;
    }
    for (size_t i = 0, room; room = MOST_ARRAYS, i < signature->count; i++)
        plan_array(shrinker, (shrink_step){.argument = i}, &shrinker->arguments[i], &room);
    for (size_t i = 0; i < signature->count; i++)
        if (shrinker->arguments[i].kind == VALUE_ARRAY && halve_all(&shrinker->arguments[i], false))
            add(shrinker, (shrink_step){HALVE_ALL, .argument = i});
    for (size_t i = 0, room; room = MOST_SINGLE_CELLS, i < signature->count; i++)
        plan_cells(shrinker, (shrink_step){.argument = i}, &shrinker->arguments[i], &room);
}

static bool is_within_character(const value *item, size_t at) {
    return item->kind == VALUE_STRING && (item->text[at] & 0xC0) == 0x80;
}

static void cut(value *item, size_t first, size_t count) {
    if (!has_items(item) || first + count > item->count)
        return;
    for (; is_within_character(item, first); first--)
        count++;
    while (is_within_character(item, first + count))
        count++;
    size_t after = item->count - first - count;
    if (item->kind == VALUE_STRING) {
        memmove(item->text + first, item->text + first + count, after + 1);
    } else {
        values_free(item->items + first, count);
        memmove(item->items + first, item->items + first + count, after * sizeof *item);
    }
    item->count -= (uint32_t)count;
}

static void set_letter(value *item, char old, char new) {
    for (size_t i = 0; has_items(item) && i < item->count; i++) {
        if (item->kind == VALUE_ARRAY)
            set_letter(&item->items[i], old, new);
        else if (item->text[i] == old)
            item->text[i] = new;
    }
}

static void cut_together(const input_shrinker *shrinker, const shrink_step *step,
                         value *arguments) {
    size_t length = arguments[step->argument].count;
    for (size_t i = 0; i < shrinker->signature->count; i++) {
        if (!follows_length(&arguments[i], length) ||
            is_tree(shrinker, &(shrink_step){.argument = i}))
            continue;
        if (arguments[i].kind == VALUE_INTEGER)
            arguments[i].integer -= (int64_t)step->count;
        cut(&arguments[i], step->first, step->count);
    }
}

static void take_step(const input_shrinker *shrinker, const shrink_step *step, value *arguments) {
    value *item = &arguments[step->argument];
    for (size_t i = 0; i < step->depth; i++)
        item = &item->items[step->path[i]];
    switch (step->kind) {
    case CUT:
        cut(item, step->first, step->count);
        break;
    case CUT_TOGETHER:
        cut_together(shrinker, step, arguments);
        break;
    case CUT_COLUMNS:
        for (size_t i = 0; i < item->count; i++)
            cut(&item->items[i], step->first, step->count);
        break;
    case CUT_NODE: {
        value rest = tree_without_node(item, step->first, (kept_child)step->number);
        value_free(item);
        *item = rest;
        break;
    }
    case HALVE_ALL:
        halve_all(item, true);
        break;
    case SET_NUMBER:
        item->integer = step->number;
        break;
    default:
        for (size_t i = 0; i < shrinker->signature->count; i++)
            set_letter(&arguments[i], (char)step->first, (char)step->number);
    }
}

void shrinker_apply(const input_shrinker *shrinker, size_t number, buffer *out) {
    value arguments[MOST_PARAMETERS];
    size_t count = shrinker->signature->count;
    for (size_t i = 0; i < count; i++)
        arguments[i] = value_copy(&shrinker->arguments[i]);
    take_step(shrinker, &shrinker->steps[number], arguments);
    arguments_write_lines(out, shrinker->signature, arguments);
    values_free(arguments, count);
}

void shrinker_free(input_shrinker *shrinker) {
    values_free(shrinker->arguments, MOST_PARAMETERS);
    free(shrinker->steps);
    *shrinker = (input_shrinker){0};
}
