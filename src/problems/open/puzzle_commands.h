// A built-in puzzle as a problem for the commands.
#pragma once

#include "problems/commands.h"
#include "problems/folder/folder.h"
#include "puzzles/puzzle.h"

// NULL after a trouble: a puzzle takes no parts.
problem *puzzle_open(const puzzle *puzzle, const problem_parts *parts, trouble *why);
