// Values as the sites write them.
//
// A program's input has one argument a line, as LeetCode's box for test cases does, and its output
// is the answer on one line. Both are written as for LeetCode, whatever the site, and so are JSON.
// A driver reads only exactly what arguments_write_lines writes.
#pragma once

#include "values/signature.h"
#include "values/value.h"

enum { MOST_VALUE_DEPTH = 16, MOST_VALUE_ITEMS = 8000000 }; // the items of all its arrays

// Start from {locale}, and free `message` after a failure.
typedef struct {
    locale_id locale;
    const char *at; // where the text is wrong
    buffer message; // what is wrong there; translated, and harmless on a terminal
} notation_error;

// Takes one value off the front of `text`, after any white space. It reads JSON without objects,
// and also 'single' and “curly” quotes, True, False and None. It checks the value against `type`,
// which may be unknown, and converts it: 2 to a float, null to an empty list or tree, "ab" to an
// array of characters. `error` may be NULL.
bool value_read(span *text, value_type type, value *read, notation_error *error);

// Reads all of `text` into signature->count values. They are parted by commas or white space, and
// each may follow its name: `nums = [1,2], k = 0`. After a failure there is nothing to free.
bool arguments_read(span text, const signature *signature, value *read, notation_error *error);

// On one line: [1,2] for LeetCode, [1, 2] for Programmers. A float has the fewest digits that read
// back as it, and at least one after its point.
void value_write(buffer *out, const value *value, function_site site);

// As a program's input: each on a line.
void arguments_write_lines(buffer *out, const signature *signature, const value *arguments);

// As a report shows them, and -e takes them: `nums = [-1,0], k = 0`, or `[-1, 0], 0`.
void arguments_write(buffer *out, const signature *signature, const value *arguments);
