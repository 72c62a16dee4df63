// Which of a source's functions a site would call.
#pragma once

#include "language/calls/calling.h"

// The source's functions. Release `items` with free().
definition_list definitions_of(const calling *calling, lexer text);

// The likeliest one of that name. `wanted` may be NULL, and so may the result.
const definition *choose_by_name(const calling *calling, const syntax *syntax,
                                 const definition_list *all, const char *name,
                                 const signature *wanted);

// The one named `solution`; or else the public method of Solution, or the free function, that no
// other calls. NULL if there is none, and then `rivals` has the names of those that could be meant.
const definition *choose_entry(lexer text, const definition_list *all, buffer *rivals);

// By the signature's name, or failing that the entry, if it has as many parameters.
const definition *choose_for_signature(const calling *calling, lexer text,
                                       const definition_list *all, const signature *wanted);

// Whether it can be given the arguments of `wanted`.
bool declaration_takes(const declaration *declared, const signature *wanted);
