// What all the objects of a run hold between two steps, and which step wrote each item.
#pragma once

#include "steps/trace/trace.h"
#include "steps/trace/value.h"

typedef enum {
    OBJECT_FRAME, // the variables of a call, or the globals
    OBJECT_OBJECT,
    OBJECT_RECORD, // a struct that is held by value. It never changes, and neither does a tuple
    OBJECT_MAP,    // this and those above it have keys
    OBJECT_TUPLE,
    OBJECT_ARRAY,
    OBJECT_TEXT,
    OBJECT_QUEUE, // its front is first
    OBJECT_STACK, // its top is last
    OBJECT_HEAP,  // its top is first
    OBJECT_SET,
    OBJECT_KIND_COUNT
} object_kind;

extern const char *const object_kind_names[OBJECT_KIND_COUNT];

typedef struct {
    const char *key, *value; // tokens
    step_id writer;          // which an item keeps when it only moves
} item;

// All that one step did to an object: from `at`, it replaced `removed` items with `added` others.
typedef struct {
    step_id step;
    size_t at, removed, added;
    item taken; // the first that is gone
} edit;

typedef struct {
    object_kind kind;
    span type;
    item *items;
    size_t count, capacity; // of the items that are watched
    size_t length;
    step_id born, resized;
    edit last_edit;
} object;

typedef struct snapshot {
    const trace *trace;
    object *objects;
    step_id next;     // the steps before this one have run
    uint32_t *edited; // the objects that the last of them changed
    size_t edited_count, edited_capacity;
    size_t item_count, assignments_made;
    item *scratch;
    size_t scratch_capacity;
} snapshot;

void snapshot_start(snapshot *snapshot, const trace *trace);
void snapshot_free(snapshot *snapshot);

// Brings it to just before a step. Going back means starting again.
void snapshot_seek(snapshot *snapshot, step_id id);

// Applies any of the trace's assignments that were added after their step had run.
void snapshot_assign(snapshot *snapshot);

// NULL unless the value is an object that the tracer has described.
const object *snapshot_object(const snapshot *snapshot, value value);

// The index of a variable or field; or SIZE_MAX if there is none, or it is unclear which is meant.
size_t object_find_name(const object *object, span name, bool is_global);
size_t object_find_key(const object *object, const char *key);

static inline bool has_keys(const object *object) {
    return object->kind <= OBJECT_MAP;
}

static inline bool can_change(const object *object) {
    return object->kind != OBJECT_TUPLE && object->kind != OBJECT_RECORD;
}
