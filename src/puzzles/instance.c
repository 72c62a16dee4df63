#include "puzzles/instance.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

void instance_resize(instance *instance, size_t size) {
    instance->values =
        array_grow(instance->values, &instance->capacity, size, sizeof *instance->values);
    instance->size = size;
}

void instance_push(instance *instance, int32_t value) {
    instance_resize(instance, instance->size + 1);
    instance->values[instance->size - 1] = value;
}

void instance_assign(instance *instance, const int32_t *values, size_t size) {
    instance_resize(instance, size);
    if (size > 0)
        memmove(instance->values, values, size * sizeof *values);
}

bool instance_equal(const instance *a, const instance *b) {
    return a->size == b->size &&
           (a->size == 0 || memcmp(a->values, b->values, a->size * sizeof *a->values) == 0);
}

void instance_free(instance *instance) {
    free(instance->values);
    *instance = (struct instance){0};
}

void *instance_bytes(const instance *instance) {
    uint8_t *bytes = memory_new(instance->size, 1);
    for (size_t i = 0; i < instance->size; i++)
        bytes[i] = (uint8_t)instance->values[i];
    return bytes;
}

instance *instance_list_add(instance_list *list) {
    list->items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count] = (instance){0};
    return &list->items[list->count++];
}

void instance_list_add_copies(instance_list *list, const instance *instances, size_t count) {
    for (size_t i = 0; i < count; i++)
        instance_assign(instance_list_add(list), instances[i].values, instances[i].size);
}

void instance_list_add_bytes(instance_list *list, const void *bytes, size_t size) {
    instance *instance = instance_list_add(list);
    instance_resize(instance, size);
    for (size_t i = 0; i < size; i++)
        instance->values[i] = ((const uint8_t *)bytes)[i];
}

void instance_list_free(instance_list *list) {
    for (size_t i = 0; i < list->count; i++)
        instance_free(&list->items[i]);
    free(list->items);
    *list = (instance_list){0};
}
