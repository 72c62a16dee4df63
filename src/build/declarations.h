// A header that defines its functions and variables is compiled anew with each program. Cut down to
// declarations, it can be linked against one copy of the definitions instead.
#pragma once

#include "base/buffer.h"
#include "language/lexer.h"

// Adds the C++ header without what has external linkage: bodies, initial values, and members that
// are defined outside their classes. Every line keeps its number. This reads only the outermost
// level, and is no parser, so the result must be tried before it is relied on.
void declarations_extract(const syntax *syntax, span header, buffer *out);
