// What the parts of the replay share while they work on one step.
#pragma once

#include "steps/replay/facts.h"

// A variable or an item.
typedef struct {
    uint32_t object, index; // either may be unknown
    int64_t slot;
    span name; // of a variable or a field
    span root;
    size_t label;
    value key;        // in a map
    access_id string; // that read the string whose letter it is
    bool is_variable;
    bool is_new, keeps_value; // it is being declared; as in `node`
} location;

// What an expression comes to.
typedef struct {
    value value;
    size_t label;
    span root;
    access_id access; // that read this very value, or 0
    value within;     // the container that it points into, as a + 1 and a.begin() do
    bool is_module;   // a name that is no variable
    // For a test:
    size_t comparison;
    access_id first_decider, end_decider;
    bool compares_identity;
    bool is_borderline; // it orders two values that are equal, so < and <= would differ
} operand;

// What has been assigned in this step so far.
typedef struct {
    location location;
    operand operand;
} binding;

enum { MOST_BINDINGS = 64, MOST_OPERANDS = 8 };

// How the statements that are being read relate to what ran.
typedef enum {
    MODE_SURE,
    MODE_MAYBE,  // they may not have run, so nothing that they write is certain
    MODE_QUIET,  // only their values are wanted
    MODE_REFUSED // they were passed by, and what they would have written is noted
} replay_mode;

typedef struct {
    run_facts *facts;
    trace *trace;
    const outline *outline;
    const grammar *grammar;
    snapshot before, after;
    step_id *passes; // for each object, the last step that sorted or reset it

    // Of the step.
    step_id id, first_part;
    const step *step;
    replay_mode mode;
    binding bindings[MOST_BINDINGS];
    size_t binding_count;
    uint32_t calls_taken; // as bits: which of the calls that it has made have been matched
    bool has_effects;     // something has run that may have changed anything
    bool has_halted;      // it has come to the call that it is about to make
    bool is_doubtful;     // our reading of it does not fit the trace

    // Of the statements that it passed by.
    refusal refused;
    bool is_vague;         // they might have run on any later turn
    size_t first_argument; // of the bindings of a call that did not happen, from 1; or 0
    unsigned refused_count;
    statement_id refused_call; // the function that the last of them would have called
    value refused_arguments[MOST_OPERANDS];
    size_t refused_argument_count;
} machine;

static inline step_facts *own_facts(const machine *machine) {
    return &machine->facts->steps[machine->id];
}

static inline bool is_recording(const machine *machine) {
    return machine->mode <= MODE_MAYBE;
}

static inline access_id next_access(const machine *machine) {
    return (access_id)machine->facts->access_count;
}
