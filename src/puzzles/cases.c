#include "puzzles/cases.h"

void shape_make(const shape *shape, size_t size, uint64_t seed, instance *instance) {
    instance_resize(instance, size);
    for (shape_cursor at = {.size = size, .random = {seed}}; at.index < size; at.index++)
        instance->values[at.index] = shape->next(&at);
}

uint64_t small_case_count(const puzzle *puzzle, size_t size) {
    uint64_t count = 1;
    for (size_t i = 0; i < size; i++)
        count *= format_value_count(puzzle->format, size);
    return count;
}

void small_case_make(const puzzle *puzzle, size_t size, uint64_t number, instance *instance) {
    instance_resize(instance, size);
    size_t base = format_value_count(puzzle->format, size);
    for (size_t i = 0; i < size; i++, number /= base)
        instance->values[i] = format_value(puzzle->format, (size_t)(number % base));
}
