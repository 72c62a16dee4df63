#include "values/agreement.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "values/notation.h"

static int by_value(const void *a, const void *b) {
    return value_compare(a, b);
}

static void sort_items(value *array) {
    if (array->kind == VALUE_ARRAY && array->count > 1)
        qsort(array->items, array->count, sizeof *array->items, by_value);
}

static bool read_in_order(span text, value_leeway leeway, value *read) {
    if (!value_read(&text, (value_type){0}, read, NULL))
        return false;
    for (size_t i = 0; leeway.any_order_in_rows && read->kind == VALUE_ARRAY && i < read->count;
         i++)
        sort_items(&read->items[i]);
    if (leeway.any_order)
        sort_items(read);
    return span_length(take_token(&text)) == 0;
}

// An integer will do for a float, but not the other way round.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_VALUE_DEPTH
static bool values_agree(const value *expected, const value *actual, double tolerance) {
    if (expected->kind == VALUE_FLOAT &&
        (actual->kind == VALUE_FLOAT || actual->kind == VALUE_INTEGER)) {
        double given = actual->kind == VALUE_FLOAT ? actual->real : (double)actual->integer;
        double error = fabs(given - expected->real);
        return error <= tolerance || error <= tolerance * fabs(expected->real);
    }
    if (expected->kind != VALUE_ARRAY || actual->kind != VALUE_ARRAY)
        return expected->kind == actual->kind && value_compare(expected, actual) == 0;
    bool agree = expected->count == actual->count;
    for (size_t i = 0; agree && i < expected->count; i++)
        agree = values_agree(&expected->items[i], &actual->items[i], tolerance);
    return agree;
}

bool written_values_agree(span expected, span actual, value_leeway leeway) {
    value right = {0}, given = {0};
    bool agree = read_in_order(expected, leeway, &right) && read_in_order(actual, leeway, &given) &&
                 values_agree(&right, &given, leeway.tolerance);
    value_free(&right);
    value_free(&given);
    return agree;
}

static bool is_between_items(char byte) {
    return byte == ',' || is_blank(byte);
}

static span take_item(span *text) {
    while (text->at < text->end && is_between_items(*text->at))
        text->at++;
    span item = {text->at, text->at + (text->at < text->end)};
    if (item.at < item.end && *item.at == '"') {
        while (item.end < text->end && *item.end != '"')
            item.end += *item.end == '\\' && item.end + 1 < text->end ? 2 : 1;
        item.end += item.end < text->end;
    } else if (item.at < item.end && *item.at != '[' && *item.at != ']') {
        while (item.end < text->end && !is_between_items(*item.end) && *item.end != ']')
            item.end++;
    }
    text->at = item.end;
    return item;
}

bool written_values_part(span *expected, span *actual, value_leeway leeway) {
    span rest[] = {*expected, *actual}, right, given;
    do {
        right = take_item(&rest[0]);
        given = take_item(&rest[1]);
        if (span_length(right) == 0 || span_length(given) == 0)
            return false;
    } while (span_equal(right, given) || written_values_agree(right, given, leeway));
    *expected = right;
    *actual = given;
    return true;
}
