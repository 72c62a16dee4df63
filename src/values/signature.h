// What a function takes, and what counts as its answer.
#pragma once

#include "base/messages.h"
#include "values/type.h"

// It decides how values are written, and how a function is called. LeetCode makes all its calls in
// one process, and Programmers each in a new one.
typedef enum { SITE_LEETCODE, SITE_PROGRAMMERS } function_site;

typedef enum {
    ANSWER_RETURNED,
    ANSWER_CHANGED, // it is what the function leaves in one argument
    ANSWER_PREFIX   // it is the start of that argument, and the function returns its length
} answer_kind;

enum { MOST_PARAMETERS = 12, IDENTIFIER_ROOM = 64 };

typedef struct {
    char name[IDENTIFIER_ROOM];
    value_type type;
} parameter;

// Plain data: copy it freely.
typedef struct signature {
    function_site site;
    char name[IDENTIFIER_ROOM];
    parameter parameters[MOST_PARAMETERS]; // without C's lengths, such as numsSize
    size_t count;                          // of them; at least 1
    value_type result;
    answer_kind answer;
    size_t changed; // which argument, unless the answer is returned
} signature;

static inline value_type signature_answer_type(const signature *signature) {
    return signature->answer == ANSWER_RETURNED ? signature->result
                                                : signature->parameters[signature->changed].type;
}

// Whether no type is unknown.
bool signature_is_complete(const signature *signature);

// Fills in its unknown types from another declaration of the same function, and takes from that
// which numbers are long or floating, and which strings are characters. False, and nothing changes,
// if the two disagree in their number of parameters or in a type.
bool signature_merge(signature *known, const signature *other);

// If the result is void, makes the first argument that may be an array, a list or a tree the
// answer. False if there is none.
bool signature_choose_changed(signature *signature);

// Adds "int[] twoSum(int[] nums, int target)".
void signature_write(buffer *out, const signature *signature);
