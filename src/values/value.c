#include "values/value.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

value value_string(span text) {
    size_t length = span_length(text);
    value made = {VALUE_STRING, (uint32_t)length, .text = memory_new(length + 1, 1)};
    if (length > 0)
        memcpy(made.text, text.at, length);
    return made;
}

// It starts small, since a large input may be a hundred thousand pairs.
void value_append(value *array, value item) {
    if (array->count >= array->capacity) {
        array->capacity = array->count < 2 ? 2 : 2 * array->count;
        array->items = memory_require(realloc(array->items, array->capacity * sizeof item));
    }
    array->items[array->count++] = item;
}

value value_copy(const value *original) {
    if (original->kind == VALUE_STRING)
        return value_string((span){original->text, original->text + original->count});
    if (original->kind != VALUE_ARRAY)
        return *original;
    value copy = value_array();
    for (size_t i = 0; i < original->count; i++)
        value_append(&copy, value_copy(&original->items[i]));
    return copy;
}

void value_free(value *gone) {
    if (gone->kind == VALUE_ARRAY) {
        values_free(gone->items, gone->count);
        free(gone->items);
    } else if (gone->kind == VALUE_STRING) {
        free(gone->text);
    }
    *gone = (value){0};
}

void values_free(value *gone, size_t count) {
    for (size_t i = 0; i < count; i++)
        value_free(&gone[i]);
}

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static bool is_number(const value *value) {
    return value->kind == VALUE_INTEGER || value->kind == VALUE_FLOAT;
}

static double as_real(const value *number) {
    return number->kind == VALUE_FLOAT ? number->real : (double)number->integer;
}

int value_compare(const value *a, const value *b) {
    if (a->kind == VALUE_INTEGER && b->kind == VALUE_INTEGER)
        return ORDER(a->integer, b->integer);
    if (is_number(a) && is_number(b))
        return ORDER(as_real(a), as_real(b));
    if (a->kind != b->kind || a->kind == VALUE_NULL)
        return ORDER(a->kind, b->kind);
    if (a->kind == VALUE_BOOLEAN)
        return ORDER(a->truth, b->truth);
    size_t shared = smaller(a->count, b->count);
    int order = a->kind == VALUE_STRING ? memcmp(a->text, b->text, shared) : 0;
    for (size_t i = 0; a->kind == VALUE_ARRAY && order == 0 && i < shared; i++)
        order = value_compare(&a->items[i], &b->items[i]);
    return order ? ORDER(order, 0) : ORDER(a->count, b->count);
}

static base_type base_of(const value *scalar) {
    if (scalar->kind == VALUE_INTEGER)
        return scalar->integer < INT32_MIN || scalar->integer > INT32_MAX ? TYPE_LONG : TYPE_INT;
    return scalar->kind == VALUE_FLOAT     ? TYPE_FLOAT
           : scalar->kind == VALUE_BOOLEAN ? TYPE_BOOLEAN
                                           : TYPE_STRING;
}

static bool is_tree(const value *array) {
    bool has_null = false, fits = true;
    for (size_t i = 0; i < array->count; i++) {
        has_null |= array->items[i].kind == VALUE_NULL;
        fits &= array->items[i].kind == VALUE_NULL || array->items[i].kind == VALUE_INTEGER;
    }
    return has_null && fits;
}

// `level` is the number of arrays around the example.
static bool widen(const value *example, unsigned level, value_type *type) {
    bool is_linked = type->base == TYPE_LIST_NODE || type->base == TYPE_TREE_NODE;
    if (is_linked && level == type->depth)
        return example->kind == VALUE_ARRAY || example->kind == VALUE_NULL;
    if (example->kind == VALUE_ARRAY && is_tree(example)) {
        bool fits = type->depth <= level + 1 &&
                    (!type_is_known(*type) || (type->base == TYPE_INT && type->depth > level));
        *type = fits ? (value_type){TYPE_TREE_NODE, level} : *type;
        return fits;
    }
    if (example->kind == VALUE_ARRAY) {
        if (!type_is_known(*type) && type->depth == level && level < MOST_TYPE_DEPTH)
            type->depth++;
        bool fits = type->depth > level;
        for (size_t i = 0; fits && i < example->count; i++)
            fits = widen(&example->items[i], level + 1, type);
        return fits;
    }
    value_type own = {base_of(example), level};
    if (example->kind == VALUE_NULL || !types_agree(*type, own))
        return false;
    bool is_long = type->base == TYPE_CHARACTER && type->depth == level && example->count != 1;
    if (!type_is_known(*type) || is_long || own.base == TYPE_FLOAT ||
        (own.base == TYPE_LONG && type->base == TYPE_INT))
        *type = own;
    return true;
}

bool value_widen_type(const value *example, value_type *type) {
    value_type wider = *type;
    bool fits = widen(example, 0, &wider);
    *type = fits ? wider : *type;
    return fits;
}
