#include "puzzles/instance.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

bool instance_resize(instance *item, size_t size) {
    int32_t *values = array_grow(item->values, &item->capacity, size, sizeof *values);
    if (!values)
        return false;
    item->values = values;
    item->size = size;
    return true;
}

bool instance_push(instance *item, int32_t value) {
    if (!instance_resize(item, item->size + 1))
        return false;
    item->values[item->size - 1] = value;
    return true;
}

bool instance_assign(instance *item, const int32_t *values, size_t size) {
    if (!instance_resize(item, size))
        return false;
    if (size > 0)
        memmove(item->values, values, size * sizeof *values);
    return true;
}

bool instance_equal(const instance *a, const instance *b) {
    return a->size == b->size &&
           (a->size == 0 || memcmp(a->values, b->values, a->size * sizeof *a->values) == 0);
}

void instance_free(instance *item) {
    free(item->values);
    *item = (instance){0};
}

void *instance_bytes(const instance *item) {
    uint8_t *bytes = malloc(larger(item->size, 1));
    for (size_t i = 0; bytes && i < item->size; i++)
        bytes[i] = (uint8_t)item->values[i];
    return bytes;
}

instance *instance_list_add(instance_list *list) {
    instance *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return NULL;
    list->items = items;
    items[list->count] = (instance){0};
    return &items[list->count++];
}

bool instance_list_add_bytes(instance_list *list, const void *bytes, size_t size) {
    instance *item = instance_list_add(list);
    if (!item || !instance_resize(item, size))
        return false;
    for (size_t i = 0; i < size; i++)
        item->values[i] = ((const uint8_t *)bytes)[i];
    return true;
}

void instance_list_free(instance_list *list) {
    for (size_t i = 0; i < list->count; i++)
        instance_free(&list->items[i]);
    free(list->items);
    *list = (instance_list){0};
}
