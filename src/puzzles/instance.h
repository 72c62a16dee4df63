// One instance of any puzzle, held in memory: its notes, its discs or its letters.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both types start from {0}.
typedef struct instance {
    int32_t *values;
    size_t size, capacity;
} instance;

typedef struct {
    instance *items;
    size_t count, capacity;
} instance_list;

// Sets the size, keeping the values that still fit. New values are not initialised.
void instance_resize(instance *instance, size_t size);
void instance_push(instance *instance, int32_t value);
void instance_assign(instance *instance, const int32_t *values, size_t size);
bool instance_equal(const instance *a, const instance *b);
void instance_free(instance *instance);

// A copy with one byte a value, as the library takes discs and cells. free() it.
void *instance_bytes(const instance *instance);

// Adds an empty instance and returns it.
instance *instance_list_add(instance_list *list);

void instance_list_add_copies(instance_list *list, const instance *instances, size_t count);

// Adds an instance whose values are these bytes.
void instance_list_add_bytes(instance_list *list, const void *bytes, size_t size);
void instance_list_free(instance_list *list);
