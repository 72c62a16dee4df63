// The jobs of a validator run backwards (src/backwards, docs/inputs.md): what to send it, and what
// its replies say. Every job takes no arguments, reads its request from standard input, and exits
// with 0 after writing its reply. Requests and replies are bytes, not text. A job is seeded, and
// stops by itself after about two seconds of processor time.
#pragma once

#include "base/messages.h"
#include "base/span.h"

// What the folder's own inputs showed. Every other job starts from it.
typedef struct {
    span bytes;         // in the reply
    size_t large_count; // of the large inputs that are worth asking for, at most 12
} backwards_knowledge;

typedef enum {
    DOUBT_NONE,
    DOUBT_VALUE,     // `value` of `name` is outside `low` to `high`, and the bound is a guess
    DOUBT_LENGTH,    // likewise for the length of a text
    DOUBT_AMOUNT,    // how many tests there may be is a guess, and these `value` are more or larger
    DOUBT_NO_TEST,   // the input ends before its first test
    DOUBT_UNCHECKED, // the validator admits that it does not check one of the statement's promises
    DOUBT_UNREAD,    // the stand-in could not follow the validator through this input
    // The folder's own inputs all avoid these, although the validator allows them.
    DOUBT_REPEAT,       // a value of `name`, or a whole line, comes twice
    DOUBT_ORDER,        // the values of `name` are not sorted
    DOUBT_EQUAL,        // `name` equals `other`
    DOUBT_SWAPPED,      // `name` and `other` are the other way round
    DOUBT_DISCONNECTED, // the edges from `other` to `name` do not join every vertex
    DOUBT_CYCLE,        // those edges form a cycle
    DOUBT_SPELLING,     // `name` has an unusual letter, space or leading zero, or is empty
    DOUBT_MISSING,      // no `name` is `other`, a value or a letter
    DOUBT_KINDS
} doubt_kind;

// Why an input may lie outside the problem, although the validator passes it.
typedef struct {
    doubt_kind kind;
    uint32_t line; // of the validator
    char name[24], other[24];
    int64_t value, low, high;
} input_doubt;

// Holds no pointer, so it can be kept in the cache as it is.
typedef struct {
    char names[96];  // of its first values, if known: "N = 1, K = 1"
    bool at_limits;  // or within a tenth of them
    bool degenerate; // a size is at its least, or a start equals an end
    input_doubt doubt;
} input_facts;

// A candidate: the real validator must still pass it.
typedef struct {
    span text; // in the reply; empty in that of backwards_ask_describe
    input_facts facts;
    uint32_t size; // its numbers and letters, as tiny_coverage counts them
} backwards_input;

// The tiny inputs hold every legal input of at most `size` numbers and letters in which each is
// among the `width` simplest for its place. This holds of a solution only if it passed them all:
// drop it if one that the real validator passes was set aside.
typedef struct {
    uint32_t size;  // 0 if nothing can be said
    uint32_t width; // 0 if any value is covered
    bool is_all;    // the problem has no other input
} tiny_coverage;

typedef struct {
    backwards_input *inputs;
    size_t count;
    tiny_coverage coverage; // only from backwards_ask_tiny
} backwards_reply;

// `inputs` are legal and the folder's own, samples first. Give all that there are, since what they
// show is what is sure; those past 4 MB in all are left out.
void backwards_ask_learn(buffer *request, span validator_source, const span *inputs, size_t count);

// The reply has the facts of each input, in order.
void backwards_ask_describe(buffer *request, const backwards_knowledge *known, const span *inputs,
                            size_t count);

// At most `most` of the tiniest inputs, smallest first. To search `briefly` makes a difference only
// where the validator refuses most attempts.
void backwards_ask_tiny(buffer *request, const backwards_knowledge *known, size_t most,
                        bool briefly);

// At most `most` short inputs with extreme values, the most telling first and those in doubt last.
// Short is not always quick: one may be "1000000000".
void backwards_ask_corners(buffer *request, const backwards_knowledge *known, size_t most);

// One large input, or none if the search fails. Numbers start at 0 with the most telling, and only
// the last ones go beyond what is sure. Two numbers may give the same input.
void backwards_ask_large(buffer *request, const backwards_knowledge *known, size_t number);

// Each is false, with nothing to free, if the reply is not whole. The results point into `reply`.
bool backwards_read_knowledge(span reply, backwards_knowledge *known);
bool backwards_read_reply(span reply, backwards_reply *read);
void backwards_reply_free(backwards_reply *read);

// One sentence: "T is 5000, but only 1 to 20 is sure: line 9 of validator.cpp guesses the limit."
void backwards_tell_doubt(const input_doubt *doubt, const char *validator_name, locale_id locale,
                          buffer *out);

// One sentence, or nothing: "Every legal input of up to 3 numbers and letters was tried."
void backwards_tell_coverage(tiny_coverage coverage, locale_id locale, buffer *out);
