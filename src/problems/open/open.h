// Opens a problem of any kind by its name.
#pragma once

#include "problems/commands.h"
#include "problems/folder/folder.h"
#include "problems/open/guess.h"

// A built-in puzzle, a folder, or a number in a collection. If `name` is NULL, the problem is made
// of `parts` alone. Returns NULL after a trouble, or without one if nothing has that name.
problem *problem_open(const char *name, const problem_parts *parts, trouble *why);

// The same for a guess, which must outlive the problem. A solution that fails all the samples of a
// folder is then VERDICT_UNSURE, unless the guess is sure.
problem *problem_open_guessed(const problem_guess *guess, const problem_parts *given, trouble *why);

// Adds the problem's name if this is its address, and else the text as it is.
void problem_name_add(const char *name, buffer *out);
