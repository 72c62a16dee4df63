// A C++ header that defines its functions and variables is compiled anew with each program. Split
// in two, its definitions are compiled once, and a program needs only its declarations.
#pragma once

#include "base/buffer.h"
#include "language/lexer.h"

// Each is the whole header, changed. Every line keeps its number. Starts from {0}.
typedef struct {
    buffer declarations; // without the bodies and initial values that `definitions` provides
    buffer definitions;  // in which those can be reached from another file
} header_halves;

// Templates stay in both. This is no parser, so the halves must be tried before they are relied on.
void header_split(const syntax *syntax, span header, header_halves *halves);
