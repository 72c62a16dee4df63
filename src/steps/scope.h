// The variables of a run while its trace is read: their values, and which steps wrote them.
#pragma once

#include "steps/trace.h"

typedef struct variable {
    span name, value;
    span news; // its value at the stop being read, if the tracer gave one
    step_id writer;
} variable;

typedef struct {
    variable *items;
    size_t count, capacity;
} variable_list;

// Starts from {.trace}.
typedef struct {
    trace *trace;
    variable_list globals, locals; // the locals of all calls, the innermost last
    size_t first_local;            // of the innermost call
} scope;

// Takes a name and a value that a tracer has given.
void scope_note(scope *scope, bool local, span record);

// What has been noted is the doing of the trace's last step, which has now ended.
void scope_settle(scope *scope);

// What has been noted is no step's doing, but for arguments, which are the caller's.
void scope_accept(scope *scope, step_id caller);

// A declaration such as `int a[10];` runs no code. It is added as a step when `next` is about to
// read a variable that nothing has written.
void scope_declare(scope *scope, step next);

void scope_free(scope *scope);
