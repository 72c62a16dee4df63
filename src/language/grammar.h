// What the steps must know of a language to read its statements, and to work out an expression
// from the values in a trace.
#pragma once

#include <stdbool.h>

typedef enum {
    KEYWORD_NONE,
    KEYWORD_IF,
    KEYWORD_ELSE_IF,
    KEYWORD_ELSE,
    KEYWORD_WHILE,
    KEYWORD_DO,
    KEYWORD_FOR,
    KEYWORD_SWITCH,
    KEYWORD_CASE,
    KEYWORD_BLOCK, // leads a block that simply runs, as `try` does
    KEYWORD_CLASS,
    KEYWORD_FUNCTION,
    KEYWORD_LAMBDA,
    KEYWORD_BREAK,
    KEYWORD_CONTINUE,
    KEYWORD_RETURN,
    KEYWORD_IDLE,    // leads a statement that is no step, as `import` does
    KEYWORD_DECLARE, // declares a variable with the type of its value
    KEYWORD_INTEGER, // a signed type of at least `integer_bits`
    KEYWORD_TRUTH,   // the type of true and false
    KEYWORD_AND,
    KEYWORD_OR,
    KEYWORD_NOT,
    KEYWORD_IN,
    KEYWORD_IS,
    KEYWORD_TRUE,
    KEYWORD_FALSE,
    KEYWORD_NULL,
    KEYWORD_OTHER,
    KEYWORD_COUNT
} keyword;

// What a function or method of the library does. Its container is the object whose method it is,
// or else its first argument.
typedef enum {
    CALL_UNKNOWN, // may change whatever it is given
    CALL_PURE,    // changes nothing
    CALL_PRINT,
    CALL_INPUT,
    CALL_EXIT,
    CALL_LENGTH,
    CALL_EMPTY,
    CALL_GET, // by index or key
    CALL_FIRST,
    CALL_LAST,
    CALL_TOP, // the item that would be taken next
    CALL_HAS,
    CALL_TAKE,      // removes an item, and gives it
    CALL_PUT,       // adds or replaces an item
    CALL_REARRANGE, // sorts or resets its container
    CALL_EQUALS,
    CALL_ABS,
    CALL_MIN,
    CALL_MAX,
    CALL_RANGE, // makes a loop sure to end
    CALL_COUNT
} library_call;

// Each text is a list of words, or NULL.
typedef struct grammar {
    const char *keywords[KEYWORD_COUNT];
    const char *calls[CALL_COUNT];
    const char *self;          // the object whose method is running
    const char *pair_fields;   // the names of a pair's two items
    const char *string_prefix; // that lets a string hold expressions in braces; or its quote
    const char *truth[2];      // how it writes false and true
    char quote;                // around a string that is shown

    bool has_types;         // in declarations; and 'a' is a number
    bool has_pointers;      // and macros, and lengths are unsigned
    bool has_bare_fields;   // a method may name its object's fields alone
    bool compares_identity; // with ==, even of strings and boxed numbers
    bool orders_operands;   // from left to right

    unsigned integer_bits; // within which arithmetic is sure to be exact, with the sign
    bool divides_exactly;  // 7 / 2 is 3.5
    bool rounds_down;      // -7 % 2 is 1
    bool counts_from_end;  // a[-1] is the last item, and an empty container is false
    bool grows_arrays;     // a[n] = 1 is no fault
} grammar;

extern const grammar native_grammar, java_grammar, python_grammar, javascript_grammar;
