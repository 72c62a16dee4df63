#include "puzzles/cases.h"

#include <string.h>

const shape *shape_find(const puzzle *which, const char *name) {
    for (size_t i = 0; i < which->cases->shape_count; i++)
        if (strcmp(which->cases->shapes[i].name, name) == 0)
            return &which->cases->shapes[i];
    return NULL;
}

bool shape_make(const shape *kind, size_t size, uint64_t seed, instance *item) {
    if (!instance_resize(item, size))
        return false;
    for (shape_cursor at = {.size = size, .random = {seed}}; at.index < size; at.index++)
        item->values[at.index] = kind->next(&at);
    return true;
}

uint64_t small_case_count(const puzzle *which, size_t size) {
    uint64_t count = 1;
    for (size_t i = 0; i < size; i++)
        count *= which->cases->value_count(size);
    return count;
}

bool small_case_make(const puzzle *which, size_t size, uint64_t number, instance *item) {
    if (!instance_resize(item, size))
        return false;
    size_t base = which->cases->value_count(size);
    for (size_t i = 0; i < size; i++, number /= base)
        item->values[i] = which->cases->value((size_t)(number % base));
    return true;
}
