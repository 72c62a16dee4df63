// What each step of a run read and wrote, how its test came out, and which earlier steps it owes
// that to. All of it is worked out from the trace; none of the solution's code runs again.
#pragma once

#include "steps/trace/snapshot.h"

#define NO_OBJECT UINT32_MAX
#define NO_INDEX UINT32_MAX

typedef enum { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } truth;

typedef enum {
    ROLE_MINOR, // it did not decide the test, or it lost in a max()
    ROLE_PATH,  // the `a` of a[i]
    ROLE_INDEX, // the `i` of a[i]
    ROLE_VALUE,
    ROLE_DECIDES,
    ROLE_WRITES
} access_role;

// Accesses are numbered from 1, so that 0 is none.
typedef uint32_t access_id;

// One reading or writing of a variable or an item.
typedef struct {
    access_role role;
    step_id step;
    step_id writer;         // of the value that it finds
    uint32_t object, index; // either may be unknown
    size_t label; // such as "a[3]", in the text of the facts; or 0 if it is not to be shown
    span root;    // the variable that it starts from
    value value, before;
    access_id source; // the read whose value is written as it is; for a letter, its string's
    bool is_item;     // of an array or a text
    bool is_changed;  // its value is a container that this step changes
} access;

typedef enum {
    LINK_WRITER,
    LINK_PART,          // wrote some of a container that is used as a whole
    LINK_PASS,          // sorted or reset the container, whether or not that changed anything
    LINK_REFUSAL,       // kept a line from running that would have written this very item
    LINK_VAGUE_REFUSAL, // likewise, but some item of the container
    LINK_BRANCH,        // the test that let it run
    LINK_GUARD,         // a test that could have jumped past it
    LINK_LOOP,
    LINK_CALLER,
    LINK_RESULT, // returned a value to it
    LINK_KIND_COUNT
} link_kind;

// To an earlier step, or to a refusal by the step itself.
typedef struct {
    link_kind kind;
    step_id to;
    access_id access;      // that it comes through, or 0
    uint32_t refused_line; // for a refusal
} step_link;

// What each comparison in the way takes from `closeness`. Missing by a hair gives half of it back.
enum { CLOSENESS_OF_PART = 2 };

typedef struct {
    access_id first_access; // these and its links end where the next step's start
    size_t first_link;
    truth truth;
    size_t comparison; // that decided it, with values, as in "0 < 0"; or 0
    bool compares_identity;
    int closeness;     // the less it would take to turn its test the other way, the greater
    access_id outside; // that lies outside its container, or 0
    size_t outside_length;
    step_id first_part; // of its statement, before any call
    step_id control;    // the nearest test that has a say in whether it runs

    uint32_t turn; // of a loop, from 1, which it starts or finds not to come; 0 if unknown
    step_id first_turn, last_turn; // the steps of the first turn, and of the one before this
    access_id looped,
        end_looped; // the container that a first turn finds, and where finding it ends

    bool is_last_turn;

    bool returns_value;
    value result;
    access_id returned; // the read that it returns as it is

    bool is_trivial;  // as `this.x = x` is
    bool is_doubtful; // it was read by its names alone, as its statements did not fit the trace
} step_facts;

// Slots tell the items of an object apart: an index, the hash of a name or key, or one of these.
enum { SLOT_UNKNOWN = -1, SLOT_ANY = -2, SLOT_OUTPUT = -3, SLOT_RESULT = -4, SLOT_ORDER = -5 };

// A step that kept a line from writing to a slot.
typedef struct {
    uint32_t object;
    int64_t slot;
    step_id step;
    uint32_t line;
    int closeness;
    size_t earlier; // in its bucket, from 1
} refusal;

typedef struct {
    step_facts *steps; // one more follows the last
    access *accesses;
    step_link *links;
    refusal *refusals;
    size_t refusal_count, refusal_capacity, *buckets;
    buffer text; // labels and comparisons, each ending in a NUL
    step_id last_print;
    size_t access_count, access_capacity, link_count, link_capacity;
} run_facts;

static inline const char *facts_text(const run_facts *facts, size_t offset) {
    return facts->text.bytes + offset;
}

static inline const access *accesses_of(const run_facts *facts, step_id id) {
    return facts->accesses + facts->steps[id].first_access;
}

static inline const step_link *links_of(const run_facts *facts, step_id id) {
    return facts->links + facts->steps[id].first_link;
}

// How its test came out, or the truth that it returns.
static inline truth facts_outcome(const run_facts *facts, step_id id) {
    const step_facts *own = &facts->steps[id];
    if (own->truth || own->result.kind != VALUE_BOOLEAN)
        return own->truth;
    return own->result.number ? TRUTH_TRUE : TRUTH_FALSE;
}
