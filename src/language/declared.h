// A source as a function: the signature that it declares, and how its driver is to call it.
#pragma once

#include "language/source.h"
#include "values/signature.h"

// Finds the function that a site would call in a source that has been read: `solution`, or else the
// public method of Solution, or free function, that no other one calls. `wanted` is its name if
// that is known, or NULL. Types that the source does not give are unknown; Python's `int` is
// TYPE_INT, and its `str` TYPE_STRING. The site is Programmers if the name is `solution`.
//
// False if there is no such function, or none that can be judged; `why` then says so.
bool source_declares(const source *source, const char *wanted, signature *declared,
                     locale_id locale, buffer *why);

// Whether a driver can call it as source->signature says. If not, `why` says so.
bool source_fits_signature(const source *source, locale_id locale, buffer *why);

// Adds the code that the site starts a solution from. `model` is NULL, or a solution in that
// language, which shows whether the site has a list or an array. False if the language has no
// functions.
bool signature_write_starter(const signature *signature, const language *language,
                             const source *model, buffer *out);

// Adds the call as one word, for a driver that is not written for each solution:
//
//     NAME:SITE:ANSWER:CHANGED:ANSWER_TYPE:TYPE:TYPE...
//     twoSum:leetcode:returned:0:int[]:int[]:int
//
// Without a signature it is NAME alone, and then argument and answer are each a line as it stands.
void source_describe_call(const source *source, buffer *out);

// Adds the file that its driver needs, and returns that file's name; or NULL if it needs none.
const char *source_write_driver(const source *source, buffer *out);

// If these errors of a run show that it wants a library which its site supplies, says so and
// returns true.
bool source_misses_library(const source *source, span errors, locale_id locale, buffer *why);
